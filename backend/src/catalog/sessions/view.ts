import { SessionFacts, type Session, type SessionId } from '@carryover/shared'
import type { Context } from '../../features/context'
import { keepitView } from '../keepits/view'
import { maskOf } from './load-conversation'
import { getLocated, type Located } from './lookup'
import { versionView } from './versions'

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
