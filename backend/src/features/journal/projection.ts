// Puts what a transcript states into the journal, beside what callers wrote and without undoing what people changed.
import { isDeepStrictEqual } from 'node:util'
import { sql } from 'kysely'
import type { AgentContext, Config, ProjectId, SessionId } from '@carryover/shared'
import { locatedIn } from '../../catalog/projects/lookup'
import { conversationOf, describerOf, maskOf } from '../../catalog/sessions/load-conversation'
import { dateOf, findSession, type Located } from '../../catalog/sessions/lookup'
import { maskValue } from '../../compress/masking'
import type { Conversation } from '../../conversation/conversation'
import { upsertRows } from '../../db/batches'
import { Database } from '../../db/database'
import type { Db } from '../../db/tables'
import { withSessionLock } from '../../store/locks'
import type { Manifest, StoredSession } from '../../store/manifest'
import { infoOf } from '../../system/files'
import { fingerprint } from '../../system/hash'
import type { Context } from '../context'
import { addSessionRow, lockSession, projectOf } from './caller-writes'
import { appendContext } from './contexts'
import { derive, type Derived, type DerivedRow } from './derive'
import { entryFrom, findEntry, rowFrom, updateEntry } from './entries'
import { IDLE_MS } from './sessions'

/** Raise it when deriving changes, and the next sync derives every session anew. */
const DERIVER_VERSION = 1

const basisFor = (config: Config, { contentHash, title }: StoredSession): string =>
  fingerprint(DERIVER_VERSION, describerOf(config), contentHash, title)

/** What a transcript says goes to a database that others read only where the project has opted in. */
export const mayDerive = ({ database }: Context, { settings }: Manifest): boolean =>
  !database.isShared || settings.shareJournal === true

const turnOf = (reference: unknown): number => Number(String(reference).split(':').at(-1))

const upsert = (db: Db, kind: 'intents' | 'choice_points' | 'snapshots', entries: DerivedRow[]): Promise<void> =>
  upsertRows(db, kind, [...new Map(entries.map((entry) => [entry.id, rowFrom(entry)])).values()], `${kind}.edited = 0`)

/**
 * What the transcript no longer states, as after a rewind: its intents count as cancelled, and its choices go. So does
 * all that dates from when masking was off, and holds a secret.
 */
async function retract(db: Db, { session, config }: Located, derived: Derived, fromTurn: number): Promise<void> {
  for (const kind of ['intents', 'choice_points', 'snapshots'] as const) {
    const stated = new Set(derived[kind].map(({ id }) => id))
    const stored = await db
      .selectFrom(kind)
      .select(['id', 'reference'])
      .where('session_id', '=', session.sessionId)
      .where('derived', '=', 1)
      .where('edited', '=', 0)
      .execute()
    for (const { id } of stored.filter((row) => !stated.has(String(row.id)) && turnOf(row.reference) >= fromTurn)) {
      const entry = await findEntry(db, kind, String(id))
      if (kind === 'choice_points' || !isDeepStrictEqual(maskValue(entry, maskOf(config)), entry))
        await db.deleteFrom(kind).where('id', '=', id).execute()
      else if (kind === 'intents') await updateEntry(db, kind, String(id), { status: 'cancelled' })
    }
  }
}

async function write(db: Db, located: Located, conversation: Conversation, fromTurn: number): Promise<void> {
  const { manifest, session, config } = located
  const { sessionId } = session
  const idsIn = async (table: 'deleted_entries' | 'agent_contexts'): Promise<Set<unknown>> =>
    new Set((await db.selectFrom(table).select('id').where('session_id', '=', sessionId).execute()).map(({ id }) => id))
  const tasks =
    fromTurn === 0
      ? []
      : await db
          .selectFrom('intents')
          .selectAll()
          .where('session_id', '=', sessionId)
          .where('derived', '=', 1)
          .where('intent_type', '=', 'task')
          .orderBy('position')
          .execute()
  const earlierTasks = tasks
    .filter(({ reference }) => turnOf(reference) < fromTurn)
    .map((row): DerivedRow => {
      const { intent_id: id, priority: _priority, ...task } = entryFrom('intents', row)
      return { ...task, id, derived: 1, position: row.position }
    })
  const derived = derive(sessionId, conversation, earlierTasks, dateOf(session))
  const deleted = await idsIn('deleted_entries')
  const orphaned = (row: DerivedRow, field: string): DerivedRow =>
    deleted.has(row[field]) ? { ...row, [field]: null } : row

  await upsert(
    db,
    'intents',
    derived.intents.filter(({ id }) => !deleted.has(id)).map((row) => orphaned(row, 'parent_intent_id')),
  )
  await upsert(
    db,
    'choice_points',
    derived.choice_points.filter(({ intent_id }) => !deleted.has(intent_id)),
  )
  await upsert(db, 'snapshots', derived.snapshots)
  const contexts = await idsIn('agent_contexts')
  for (const row of derived.agent_contexts) {
    if (contexts.size < contexts.add(row.id).size)
      await appendContext(db, orphaned(row, 'intent_id') as DerivedRow & AgentContext)
    else await updateEntry(db, 'agent_contexts', row.id, { context_data: row.context_data })
  }
  await retract(db, located, derived, fromTurn)

  const {
    status,
    edited,
    last_active: before,
  } = await db.selectFrom('sessions').selectAll().where('id', '=', sessionId).executeTakeFirstOrThrow()
  const last_active = [dateOf(session), String(before)].sort()[1] ?? ''
  const idle = Date.now() - Date.parse(last_active) > IDLE_MS ? 'paused' : 'active'
  await updateEntry(db, 'sessions', sessionId, {
    ...projectOf(manifest),
    title: maskOf(config)(session.title),
    last_active,
    status: edited ? status : idle,
    derived_from: basisFor(config, session),
    changed_at: new Date().toISOString(),
  })
}

/** `conversation` is masked. With `earlier`, it is only the session's end, and is of use only if the rest is there. */
export async function fillJournal(
  context: Context,
  located: Located,
  conversation: Conversation,
  earlier?: StoredSession,
): Promise<void> {
  const { manifest, session, config } = located
  if (!mayDerive(context, manifest)) return
  await context.database.write(async (db) => {
    await addSessionRow(db, session.sessionId, projectOf(manifest), {
      started_at: session.firstTimestamp ?? dateOf(session),
      last_active: dateOf(session),
    })
    const { derived_from } = (await lockSession(db, session.sessionId)) ?? {}
    if (derived_from === basisFor(config, session) || (earlier && derived_from !== basisFor(config, earlier))) return
    await write(db, located, conversation, earlier ? (conversation.turns[0]?.number ?? 0) : 0)
  })
}

/** Fills in, from the archive, what a database that was down, new or not yet opted into has missed. */
export async function catchUpJournal(context: Context, projectId: ProjectId): Promise<void> {
  const manifest = await context.store.manifests.read(projectId)
  if (!manifest || !mayDerive(context, manifest) || Object.keys(manifest.sessions).length === 0) return
  const rows = await context.database.read((db) =>
    db.selectFrom('sessions').select(['id', 'derived_from']).where('project_id', '=', projectId).execute(),
  )
  const bases = new Map(rows.map(({ id, derived_from }) => [id, derived_from]))
  for (const { session, config } of await locatedIn(context, [manifest])) {
    const { sessionId, archive } = session
    if (
      bases.get(sessionId) === basisFor(config, session) ||
      infoOf(context.store.paths.session(projectId, sessionId).archive)?.size !== archive.gzipBytes
    )
      continue
    await withSessionLock(context, sessionId, async () => {
      const located = await findSession(context, sessionId)
      if (located) await fillJournal(context, located, await conversationOf(context, located))
    })
  }
}

/** From this machine's own database too, where a shared one has taken its place. */
export async function purgeFromJournal({ database, store }: Context, sessionId: SessionId): Promise<void> {
  const local = database.isShared ? new Database(store.paths) : undefined
  for (const one of [database, local]) {
    if (!one?.exists) continue
    await one.write(async (db) => {
      await db.deleteFrom('memory_queries').where('session_id', '=', sessionId).execute()
      await db.deleteFrom('sessions').where('id', '=', sessionId).execute()
    })
    if (!one.isShared) await one.read((db) => sql`pragma wal_checkpoint(truncate)`.execute(db))
  }
  await local?.close()
}
