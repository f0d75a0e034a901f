import { formatReference, type Keepit } from '@carryover/shared'
import type { Kept } from '../../compress/keep'
import type { StoredKeepit } from '../../store/manifest'
import { maskOf } from '../masking'
import type { Located } from '../sessions/lookup'
import { retirementIn } from './retirement'
import { weighed } from './weights'

export function keepitView({ session, config, manifest, manifests }: Located, stored: StoredKeepit): Keepit {
  const {
    line: _line,
    chosenWeight: _chosenWeight,
    formerKey: _formerKey,
    ...keepit
  } = weighed(stored, config.keepitDecay)
  const mask = maskOf(config)
  const versionsWhere = (isPreserved: boolean): string[] =>
    session.compressions
      .filter(({ keepits }) =>
        keepits.some(
          ({ markerId, status }) => markerId === keepit.markerId && (status === 'preserved') === isPreserved,
        ),
      )
      .map(({ versionId }) => versionId)
  return {
    ...keepit,
    sessionId: session.sessionId,
    reference: formatReference(session.sessionId, keepit.turn),
    content: mask(keepit.content),
    context: mask(keepit.context),
    retired: retirementIn(manifest, manifests)(stored),
    survivedIn: versionsWhere(true),
    summarizedIn: versionsWhere(false),
  }
}

/** The keepits that compression has to place. */
export function activeKeepits({ session, config, manifest, manifests }: Located): (StoredKeepit & Kept)[] {
  if (session.keepitMarkers.length === 0) return []
  const isRetired = retirementIn(manifest, manifests)
  return session.keepitMarkers
    .filter((keepit) => !isRetired(keepit))
    .map((keepit) => ({ ...weighed(keepit, config.keepitDecay), content: maskOf(config)(keepit.content) }))
}
