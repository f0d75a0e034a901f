// Knows which projection is behind on which session, catches it up, and says what failed.
import type { Config, ErrorBody, SessionId } from '@carryover/shared'
import { describerOf } from '../catalog/masking'
import { conversationOf } from '../catalog/sessions/load-conversation'
import { findRegistered, newestFirst, type Registered } from '../catalog/sessions/lookup'
import type { Conversation } from '../conversation/conversation'
import { withSessionLock } from '../store/locks'
import type { StoredSession } from '../store/manifest'
import { explain } from '../system/errors'
import { infoOf } from '../system/files'
import { fingerprint } from '../system/hash'
import type { Work } from '../system/work'
import type { Ingest, Projection } from './ingest'

export interface ProjectionFailure {
  projection: string
  sessionId?: SessionId
  /** Plain data, which can cross between threads. */
  error: ErrorBody['error']
}

/** What has just been read of a session, masked. With `earlier`, it is only the end, and follows on from that entry. */
export interface Fresh {
  conversation: Conversation
  earlier?: StoredSession
}

export interface CatchUpOptions extends Work {
  /** Failures of this same run, which are not tried again. */
  failed?: ProjectionFailure[]
  /** The time after which no further session is begun. */
  deadline?: number
}

/** A projection is behind on a session unless it holds this for it. */
const basisFor = ({ version }: Projection, config: Config, { contentHash, title }: StoredSession): string =>
  fingerprint(...(version ? [version] : []), describerOf(config), contentHash, title)

const covers = (projection: Projection, registered: Registered): boolean => projection.covers?.(registered) ?? true

/** Call it under the session's lock. One projection's failure stops no other. */
export async function project(
  ingest: Ingest,
  registered: Registered,
  fresh?: Fresh,
  only?: Projection[],
): Promise<ProjectionFailure[]> {
  const { config, manifest, session } = registered
  const { sessionId } = session
  const failures: ProjectionFailure[] = []
  const projections = only ?? (await ingest.projections())
  for (const projection of projections.filter((one) => covers(one, registered))) {
    try {
      const basis = basisFor(projection, config, session)
      const held = (await projection.held(manifest.projectId, sessionId)).get(sessionId)
      if (held === basis) continue
      const usable = fresh?.earlier && held !== basisFor(projection, config, fresh.earlier) ? undefined : fresh
      const conversation = usable?.conversation ?? (await conversationOf(ingest, registered))
      const fromTurn = usable?.earlier ? (conversation.turns[0]?.number ?? 0) : 0
      await projection.apply({ config, manifest, session, conversation, fromTurn, basis })
    } catch (error) {
      failures.push({ projection: projection.name, sessionId, error: explain(error).toBody().error })
    }
  }
  return failures
}

/** An archive that is missing or torn is for sync to mend and for `check` to report. */
const isReadable = ({ store }: Ingest, { manifest, session }: Registered): boolean =>
  infoOf(store.paths.session(manifest.projectId, session.sessionId).archive)?.size === session.archive.gzipBytes

/** Brings projections up to date with these sessions of one project, newest first. It `isDone` if none is left behind. */
export async function catchUpProjections(
  ingest: Ingest,
  sessions: Registered[],
  projections: Projection[],
  { failed = [], deadline = Infinity, signal, onProgress }: CatchUpOptions = {},
): Promise<{ failures: ProjectionFailure[]; isDone: boolean }> {
  const failures: ProjectionFailure[] = []
  const behind = new Map<Registered, Projection[]>()
  for (const projection of projections) {
    const given = new Set(failed.filter((one) => one.projection === projection.name).map(({ sessionId }) => sessionId))
    const covered = sessions.filter((one) => covers(projection, one) && !given.has(one.session.sessionId))
    if (!covered[0]) continue
    try {
      const held = await projection.held(covered[0].manifest.projectId)
      for (const one of covered)
        if (
          held.get(one.session.sessionId) !== basisFor(projection, one.config, one.session) &&
          isReadable(ingest, one)
        )
          behind.set(one, [...(behind.get(one) ?? []), projection])
    } catch (error) {
      failures.push({ projection: projection.name, error: explain(error).toBody().error })
    }
  }
  for (const [i, [{ manifest, session }, own]] of [...behind].sort(([a], [b]) => newestFirst(a, b)).entries()) {
    signal?.throwIfAborted()
    if (Date.now() > deadline) return { failures, isDone: false }
    await withSessionLock(ingest, session.sessionId, async () => {
      const registered = await findRegistered(ingest, session.sessionId, manifest.projectId)
      if (registered) failures.push(...(await project(ingest, registered, undefined, own)))
    })
    onProgress?.({ done: i + 1, total: behind.size, label: 'Indexing' })
  }
  return { failures, isDone: failures.length + failed.length === 0 }
}

/** Call it under the session's lock. It stops at the first that fails. */
export async function forgetEverywhere({ projections }: Ingest, sessionId: SessionId): Promise<void> {
  for (const projection of await projections()) await projection.forget(sessionId)
}

/** For a session that goes to the trash. */
export async function hideEverywhere({ projections }: Ingest, sessionId: SessionId): Promise<void> {
  for (const projection of await projections()) if (projection.forgetsTrashed) await projection.forget(sessionId)
}
