import { shortId } from '@carryover/shared'
import { liveTurns, type Conversation } from '../../conversation/conversation'
import type { FullManifest, StoredComposition, StoredKeepit } from '../../store/manifest'
import { entryOf } from '../../system/json'
import { markerIdOf } from './markers'

function keepitsHandedOver(source: string, manifests: FullManifest[]): StoredComposition['keepits'] {
  const [kind, id = '', versionId] = source.split(/[=/]/)
  if (kind === 'composition') return manifests.flatMap(({ compositions }) => entryOf(compositions, id)?.keepits ?? [])
  const sessions = manifests
    .flatMap(({ sessions }) => Object.values(sessions))
    .filter(({ sessionId }) => shortId(sessionId) === id)
  if (kind !== 'version' || sessions.length !== 1) return []
  return sessions.flatMap(({ keepitMarkers, compressions }) => {
    const outcomes = compressions.find((version) => version.versionId === versionId)?.keepits ?? []
    const given = new Set(outcomes.filter(({ status }) => status !== 'dropped').map(({ markerId }) => markerId))
    return keepitMarkers
      .filter(({ markerId }) => given.has(markerId))
      .map((keepit) => ({ ...keepit, weight: keepit.chosenWeight ?? keepit.weight }))
  })
}

/** The keepits of what a session was handed. They come from the store's record, never from the pasted text. */
export function inheritedKeepits(
  sessionId: string,
  conversation: Conversation,
  manifests: FullManifest[],
): StoredKeepit[] {
  const inherited = new Map<string, StoredKeepit>()
  for (const turn of liveTurns(conversation)) {
    for (const entry of turn.entries) {
      if (entry.kind !== 'handover') continue
      for (const { content, weight, author, confirmed } of keepitsHandedOver(entry.source, manifests)) {
        const markerId = markerIdOf(sessionId, 'inherited', content)
        inherited.set(markerId, {
          markerId,
          turn: turn.number,
          line: entry.line,
          messageUuid: entry.uuid,
          content,
          context: `From ${entry.source.replace('=', ' ')}`,
          position: { start: 0, end: 0 },
          weight,
          author,
          origin: 'inherited',
          markerDigits: null,
          confirmed,
          createdAt: turn.timestamp ?? new Date(0).toISOString(),
        })
      }
    }
  }
  return [...inherited.values()]
}
