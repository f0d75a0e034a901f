import { formatReference, type Keepit } from '@carryover/shared'
import type { Kept } from '../compress/keep'
import { maskOf } from '../sessions/reading'
import type { Located } from '../sessions/lookup'
import type { StoredKeepit } from '../store/manifest'
import { weighed } from './weights'

export function keepitView({ session, config }: Located, stored: StoredKeepit): Keepit {
  const {
    markerId,
    turn,
    messageUuid,
    content,
    context,
    position,
    weight,
    pinned,
    author,
    origin,
    confirmed,
    createdAt,
  } = weighed(stored, config.keepitDecay)
  const mask = maskOf(config)
  const versionsWhere = (isPreserved: boolean): string[] =>
    session.compressions
      .filter(({ keepits }) =>
        keepits.some((outcome) => outcome.markerId === markerId && (outcome.status === 'preserved') === isPreserved),
      )
      .map(({ versionId }) => versionId)
  return {
    markerId,
    sessionId: session.sessionId,
    turn,
    reference: formatReference(session.sessionId, turn),
    messageUuid,
    content: mask(content),
    context: mask(context),
    position,
    weight,
    pinned,
    author,
    origin,
    confirmed,
    retired: false,
    createdAt,
    survivedIn: versionsWhere(true),
    summarizedIn: versionsWhere(false),
  }
}

/** The keepits that compression has to place. */
export const activeKeepits = ({ session, config }: Located): (StoredKeepit & Kept)[] =>
  session.keepitMarkers.map((keepit) => ({
    ...weighed(keepit, config.keepitDecay),
    content: maskOf(config)(keepit.content),
  }))
