import { API_BASE, type Version } from '@carryover/shared'
import type { StoredVersion } from '../../store/manifest'
import { fingerprint } from '../../system/hash'
import { activeKeepits } from '../keepits/view'
import type { Located } from './lookup'

/** Changes with the conversation, its keepits or masking, and not with the client's bookkeeping. */
export function basisOf(located: Located): string {
  const keepits = activeKeepits(located).map(({ markerId, weight, pinned }) => [markerId, weight, pinned])
  return fingerprint(located.session.contentHash, keepits, located.config.redactSecrets)
}

export function compositionsUsing({ session, manifests }: Located, versionId: string): Version['usedInCompositions'] {
  return manifests
    .flatMap(({ compositions }) => Object.values(compositions))
    .filter(({ components }) =>
      components.some((part) => part.sessionId === session.sessionId && part.versionId === versionId),
    )
    .map(({ compositionId, name }) => ({ compositionId, name }))
}

export function versionView(
  located: Located,
  { basis, ...version }: Omit<StoredVersion, 'settings'> & Pick<Version, 'settings'>,
): Version {
  const { sessionId } = located.session
  const { versionId } = version
  const urlFor = (format: 'md' | 'jsonl'): string =>
    `${API_BASE}/sessions/${sessionId}/versions/${versionId}/download?format=${format}`
  return {
    ...version,
    sessionId,
    stale: basis !== basisOf(located),
    usedInCompositions: compositionsUsing(located, versionId),
    downloadUrls: { md: urlFor('md'), jsonl: urlFor('jsonl') },
  }
}

export const versionNumberOf = ({ versionId }: { versionId: string }): number => Number(versionId.slice(1))

export const versionIdOf = (number: number): string => `v${String(number).padStart(3, '0')}`
