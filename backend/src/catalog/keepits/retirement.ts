import { keepitKey } from '@carryover/shared'
import type { Manifest, StoredKeepit } from '../../store/manifest'
import { fingerprint } from '../../system/hash'
import { entryOf } from '../../system/json'
import { siblingsOf } from '../projects/siblings'

export const retirementKey = ({ content }: { content: string }): string => fingerprint(keepitKey(content))

/** The project and its siblings, since their sessions are composed together. */
export function familyOf(manifest: Manifest, manifests: Manifest[]): Manifest[] {
  const ids = siblingsOf(manifest, manifests)
  return manifests.filter(({ projectId }) => ids.includes(projectId))
}

/** Retiring ends a keepit with all its copies. The same words, typed or marked afterwards, are a new keepit. */
export function retirementIn(manifest: Manifest, manifests: Manifest[]): (keepit: StoredKeepit) => boolean {
  if (manifests.every(({ retiredKeepits }) => Object.keys(retiredKeepits).length === 0)) return () => false
  const family = familyOf(manifest, manifests)
  return (keepit) =>
    family.some(({ retiredKeepits }) => {
      const retiredAt = entryOf(retiredKeepits, retirementKey(keepit))
      return retiredAt !== undefined && (keepit.origin === 'inherited' || keepit.createdAt <= retiredAt)
    })
}
