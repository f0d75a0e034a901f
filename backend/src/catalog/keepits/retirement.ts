import { keepitKey } from '@carryover/shared'
import type { Manifest, StoredKeepit } from '../../store/manifest'
import { fingerprint } from '../../system/hash'
import { entryOf } from '../../system/json'
import { siblingsOf } from '../projects/siblings'

export const retirementKey = ({ content }: { content: string }): string => fingerprint(keepitKey(content))

/** Under any of these it may have been retired. */
export const retirementKeys = (keepit: StoredKeepit): string[] => [
  retirementKey(keepit),
  ...(keepit.formerKey ? [keepit.formerKey] : []),
]

/** The project and its siblings, since their sessions are composed together. */
export function familyOf(manifest: Manifest, manifests: Manifest[]): Manifest[] {
  const ids = siblingsOf(manifest, manifests)
  return manifests.filter(({ projectId }) => ids.includes(projectId))
}

/** Retiring ends a keepit with all its copies. The same words, typed or marked afterwards, are a new keepit. */
export function retiredAtIn(manifest: Manifest, manifests: Manifest[]): (keepit: StoredKeepit) => string | undefined {
  if (manifests.every(({ retiredKeepits }) => Object.keys(retiredKeepits).length === 0)) return () => undefined
  const family = familyOf(manifest, manifests)
  return (keepit) =>
    retirementKeys(keepit)
      .flatMap((key) => family.flatMap(({ retiredKeepits }) => entryOf(retiredKeepits, key) ?? []))
      .find((retiredAt) => keepit.origin === 'inherited' || keepit.createdAt <= retiredAt)
}

export function retirementIn(manifest: Manifest, manifests: Manifest[]): (keepit: StoredKeepit) => boolean {
  const retiredAtOf = retiredAtIn(manifest, manifests)
  return (keepit) => retiredAtOf(keepit) !== undefined
}
