import { SessionFacts, type Session, type SessionId } from '@carryover/shared'
import { keepitView } from '../keepits/view'
import { versionView } from '../versions/view'
import type { Context } from '../context'
import { getLocated, type Located } from './lookup'
import { maskOf } from './reading'

export function sessionView(located: Located): Session {
  const { manifest, session, config } = located
  const { sessionId, originalFile, archive, registeredAt, lastAccessed } = session
  return {
    sessionId,
    projectId: manifest.projectId,
    ...SessionFacts.parse(session),
    title: maskOf(config)(session.title),
    originalFile,
    originalBytes: archive.bytes,
    archivedBytes: archive.gzipBytes,
    generation: archive.generation,
    registeredAt,
    lastAccessed,
    versionCount: session.compressions.length,
    keepitMarkers: session.keepitMarkers.map((keepit) => keepitView(located, keepit)),
    compressions: session.compressions.map((version) => versionView(located, version)),
  }
}

export const getSession = async (context: Context, sessionId: SessionId): Promise<Session> =>
  sessionView(await getLocated(context, sessionId))
