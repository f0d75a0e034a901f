import { CarryoverError, type Config, type ProjectId, type SessionId } from '@carryover/shared'
import type { FullManifest, Manifest, SessionEntry, StoredSession } from '../../store/manifest'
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

export interface Held {
  manifest: Manifest
  entry: SessionEntry
}

/** The session's entry, in whatever state. Where it is in the `likely` project, no other is looked at. */
export async function findHeld(
  { store }: Catalog,
  sessionId: SessionId,
  likely?: ProjectId,
): Promise<Held | undefined> {
  const heldBy = (manifest?: Manifest): Held[] => {
    const entry = manifest && store.manifests.entry(manifest, sessionId)
    return entry ? [{ manifest, entry }] : []
  }
  // A project that cannot be read is dealt with below.
  const [first] = heldBy(likely && (await store.manifests.project(likely).catch(() => undefined)))
  if (first?.entry.state === 'registered') return first
  const { manifests, damaged } = await store.manifests.projects()
  const all = manifests.flatMap(heldBy)
  const [found] = ['registered', 'trashed', 'purged'].flatMap((state) =>
    all.filter(({ entry }) => entry.state === state),
  )
  if (found) return found
  for (const { projectId, error } of damaged) if (store.holdsArchive(projectId, sessionId)) throw error
  return undefined
}

export async function registeredOf({ store }: Catalog, held?: Held): Promise<Registered | undefined> {
  if (held?.entry.state !== 'registered') return undefined
  const { manifest, entry } = held
  return { config: configFor(await store.config.read(), manifest), manifest, session: entry.session }
}

export const findRegistered = async (
  catalog: Catalog,
  sessionId: SessionId,
  likely?: ProjectId,
): Promise<Registered | undefined> => registeredOf(catalog, await findHeld(catalog, sessionId, likely))

export async function findSession(catalog: Catalog, sessionId: SessionId): Promise<Located | undefined> {
  const registered = await findRegistered(catalog, sessionId)
  return registered && { ...registered, manifests: (await catalog.store.manifests.projects()).manifests }
}

/** A session that is in the trash, or was purged. */
export async function findRemoved(catalog: Catalog, sessionId: SessionId): Promise<Held | undefined> {
  const held = await findHeld(catalog, sessionId)
  return held?.entry.state === 'registered' ? undefined : held
}

export async function getLocated(catalog: Catalog, sessionId: SessionId): Promise<Located> {
  const located = await findSession(catalog, sessionId)
  if (located) return located
  const isInTrash = (await findRemoved(catalog, sessionId))?.entry.state === 'trashed'
  const next = isInTrash
    ? `It is in the trash: restore it, with "carryover trash restore ${sessionId}".`
    : 'If its client has it, add it to memory first.'
  throw sessionNotFound(sessionId, next)
}

/** Inside a manifest's update, where the session may have gone since it was looked up. */
export function sessionIn(manifest: FullManifest, sessionId: SessionId): StoredSession {
  const session = entryOf(manifest.sessions, sessionId)
  if (!session) throw sessionNotFound(sessionId, 'It was removed meanwhile.')
  return session
}

export const dateOf = (session: StoredSession): string => session.lastTimestamp ?? session.registeredAt

/** 1 for the project's newest session. */
export async function distanceOf({ store }: Catalog, { manifest, session }: Registered): Promise<number> {
  const { sessions } = await store.manifests.withSessions(manifest)
  return 1 + Object.values(sessions).filter((other) => dateOf(other) > dateOf(session)).length
}

export const startsWithTyped = (id: string, typed: string): boolean =>
  typed !== '' && id.toLowerCase().startsWith(typed.toLowerCase())

/** The one id that is `typed` or starts with it. */
export function matchId<Id extends string>(typed: string, ids: Id[], what: string): Id | undefined {
  const candidates = [...new Set(ids)].filter((id) => startsWithTyped(id, typed)).sort()
  const exact = candidates.find((id) => id === typed)
  if (exact || candidates.length < 2) return exact ?? candidates[0]
  const message = `"${typed}" starts ${candidates.length} ${what}. Type more of one: ${candidates.slice(0, 10).join(', ')}`
  throw new CarryoverError('AMBIGUOUS_ID', message, { candidates })
}

export const newestFirst = (a: Registered, b: Registered): number =>
  Number(dateOf(a.session) < dateOf(b.session)) - Number(dateOf(a.session) > dateOf(b.session))
