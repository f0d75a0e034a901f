import { CarryoverError, type Config, type ProjectId, type SessionId } from '@carryover/shared'
import { isRemovedFrom, type Manifest, type StoredSession } from '../../store/manifest'
import { entryOf } from '../../system/json'
import type { Catalog } from '../catalog'
import { configFor } from '../projects/overrides'

export interface Registered {
  /** With its project's overrides. */
  config: Config
  manifest: Manifest
  session: StoredSession
}

/** A registered session, with all that is needed to present it. */
export interface Located extends Registered {
  /** Every project's, since compositions may draw on several. */
  manifests: Manifest[]
}

export const sessionNotFound = (
  sessionId: string,
  next = 'See them all with "carryover sessions --all".',
): CarryoverError =>
  new CarryoverError('SESSION_NOT_FOUND', `No session "${sessionId}" was found. ${next}`, { sessionId })

export async function findSession({ store }: Catalog, sessionId: SessionId): Promise<Located | undefined> {
  const { manifests, damaged } = await store.manifests.all()
  for (const manifest of manifests) {
    const session = entryOf(manifest.sessions, sessionId)
    if (session) return { config: configFor(await store.config.read(), manifest), manifest, session, manifests }
  }
  for (const { projectId, error } of damaged) if (await store.holdsArchive(projectId, sessionId)) throw error
  return undefined
}

/** The project that has the session in its trash, or has purged it. */
export const findRemoved = async ({ store }: Catalog, sessionId: SessionId): Promise<Manifest | undefined> =>
  (await store.manifests.all()).manifests.find((manifest) => isRemovedFrom(manifest, sessionId))

export async function getLocated(catalog: Catalog, sessionId: SessionId): Promise<Located> {
  const located = await findSession(catalog, sessionId)
  if (located) return located
  const removedFrom = await findRemoved(catalog, sessionId)
  const isInTrash = entryOf(removedFrom?.trash, sessionId) !== undefined
  const next = isInTrash
    ? `It is in the trash: restore it, with "carryover trash restore ${sessionId}".`
    : 'If its client has it, add it to memory first.'
  throw sessionNotFound(sessionId, next)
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

/** The one id that is `typed` or starts with it. */
export function matchId<Id extends string>(typed: string, ids: Id[], what: string): Id | undefined {
  const candidates = [...new Set(ids)]
    .filter((id) => typed !== '' && id.toLowerCase().startsWith(typed.toLowerCase()))
    .sort()
  const exact = candidates.find((id) => id === typed)
  if (exact || candidates.length < 2) return exact ?? candidates[0]
  const message = `"${typed}" starts ${candidates.length} ${what}. Type more of one: ${candidates.slice(0, 10).join(', ')}`
  throw new CarryoverError('AMBIGUOUS_ID', message, { candidates })
}

export const findRegistered = (
  catalog: Catalog,
  sessionId: SessionId,
  _likely?: ProjectId,
): Promise<Registered | undefined> => findSession(catalog, sessionId)

export const newestFirst = (a: Registered, b: Registered): number =>
  Number(dateOf(a.session) < dateOf(b.session)) - Number(dateOf(a.session) > dateOf(b.session))
