import { CarryoverError, type Config, type SessionId } from '@carryover/shared'
import type { Context } from '../context'
import { entryOf, type Manifest, type StoredSession } from '../store/manifest'

/** A registered session, with all that is needed to present it. */
export interface Located {
  config: Config
  manifest: Manifest
  session: StoredSession
  /** Every project's, since compositions may draw on several. */
  manifests: Manifest[]
}

export const sessionNotFound = (
  sessionId: string,
  next = 'See them all with "carryover sessions --all".',
): CarryoverError =>
  new CarryoverError('SESSION_NOT_FOUND', `No session "${sessionId}" was found. ${next}`, { sessionId })

export async function findSession({ store }: Context, sessionId: SessionId): Promise<Located | undefined> {
  const { manifests, damaged } = await store.manifests.all()
  for (const manifest of manifests) {
    const session = entryOf(manifest.sessions, sessionId)
    if (session) return { config: await store.config.read(), manifest, session, manifests }
  }
  for (const { projectId, error } of damaged) if (await store.holdsArchive(projectId, sessionId)) throw error
  return undefined
}

export async function getLocated(context: Context, sessionId: SessionId): Promise<Located> {
  const located = await findSession(context, sessionId)
  if (!located) throw sessionNotFound(sessionId, 'If Claude Code has it, add it to memory first.')
  return located
}

/** Inside a manifest's update, where the session may have gone since it was looked up. */
export function sessionIn(manifest: Manifest, sessionId: SessionId): StoredSession {
  const session = entryOf(manifest.sessions, sessionId)
  if (!session) throw sessionNotFound(sessionId, 'It was removed meanwhile.')
  return session
}

export const dateOf = (session: StoredSession): string => session.lastTimestamp ?? session.registeredAt

/** 1 for the project's newest session. */
export const distanceOf = ({ manifest, session }: Located): number =>
  1 + Object.values(manifest.sessions).filter((other) => dateOf(other) > dateOf(session)).length
