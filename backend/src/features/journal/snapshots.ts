import { isDeepStrictEqual } from 'node:util'
import {
  IntentStatus,
  SessionStatus,
  ShortName,
  SnapshotHead,
  type JournalRequest,
  type JournalResult,
  type JournalSnapshot,
} from '@carryover/shared'
import type { Db } from '../../db/tables'
import { isObject, objectOf, objectsOf, type Json } from '../../system/json'
import type { Context } from '../context'
import { cleaned, inSession } from './caller-writes'
import { appendContext, latestContexts } from './contexts'
import { getEntry, insertEntry, listEntries, pageOfEntries, updateEntry } from './entries'
import { statusChange } from './intents'
import { statusFields } from './sessions'

/** Call it under the session's lock, so that the parts agree. Without data of its own, it captures the present state. */
export async function takeSnapshot(db: Db, session_id: string, fields: Json): Promise<SnapshotHead> {
  const where = { session_id }
  const snapshot_data = fields.snapshot_data ?? {
    session: { id: session_id, ...(await getEntry(db, 'sessions', session_id)) },
    intents: await listEntries(db, 'intents', { where }),
    resonances: await listEntries(db, 'resonances', { where }),
    agent_contexts: await latestContexts(db, session_id),
    choice_points: await listEntries(db, 'choice_points', { where }),
    breathing_cycles: await listEntries(db, 'breathing_cycles', { where }),
  }
  return SnapshotHead.parse(await insertEntry(db, 'snapshots', { ...fields, session_id, snapshot_data }))
}

export async function createSnapshot(
  context: Context,
  { body }: JournalRequest<'createSnapshot'>,
): JournalResult<'createSnapshot'> {
  const fields = await cleaned(context, body)
  return inSession(context, body, (db) => takeSnapshot(db, body.session_id, fields))
}

export async function listSnapshots(
  { database }: Context,
  { query: { limit, offset, tags = [], ...where } }: JournalRequest<'listSnapshots'>,
): JournalResult<'listSnapshots'> {
  const wanted = [tags]
    .flat()
    .flatMap((some) => some.split(','))
    .filter(Boolean)
  const [snapshots, total] = await database.read((db) =>
    pageOfEntries(db, 'snapshots', { where, tags: wanted, limit, offset }),
  )
  return { snapshots, total }
}

export const getSnapshot = (
  { database }: Context,
  { snapshot_id }: JournalRequest<'getSnapshot'>,
): JournalResult<'getSnapshot'> => database.read((db) => getEntry(db, 'snapshots', snapshot_id))

/** The data may be a caller's own, so what has not the right shape is passed over. A context comes back as a new version. */
async function applySnapshot(db: Db, { session_id, snapshot_id, snapshot_data: data }: JournalSnapshot): Promise<void> {
  const status = SessionStatus.safeParse(objectOf(data.session).status).data
  if (status) await updateEntry(db, 'sessions', session_id, statusFields(status))

  const then = new Map(
    objectsOf(data.intents).map((intent) => [intent.intent_id, IntentStatus.safeParse(intent.status).data]),
  )
  for (const intent of await listEntries(db, 'intents', { where: { session_id } })) {
    const earlier = then.get(intent.intent_id)
    if (earlier && earlier !== intent.status)
      await updateEntry(db, 'intents', intent.intent_id, { ...statusChange(intent, earlier), edited: 1 })
  }

  const latest = await latestContexts(db, session_id)
  for (const { agent_type: named, context_data } of objectsOf(data.agent_contexts ?? data.contexts)) {
    const agent_type = ShortName.safeParse(named).data
    if (
      !agent_type ||
      !isObject(context_data) ||
      latest.some((now) => now.agent_type === agent_type && isDeepStrictEqual(now.context_data, context_data))
    )
      continue
    await appendContext(db, { session_id, agent_type, context_data, metadata: { restored_from: snapshot_id } })
  }
}

export async function restoreSnapshot(
  context: Context,
  { snapshot_id, body }: JournalRequest<'restoreSnapshot'>,
): JournalResult<'restoreSnapshot'> {
  const snapshot = await getSnapshot(context, { snapshot_id })
  if (!body.apply) return { ...snapshot, applied: false, previous_snapshot_id: null }
  const { session_id } = snapshot
  return inSession(context, { session_id }, async (db) => {
    const present = await takeSnapshot(db, session_id, {
      snapshot_type: 'pre_major_change',
      description: 'Before a restore',
      tags: ['before-restore'],
    })
    await applySnapshot(db, snapshot)
    return { ...snapshot, applied: true, previous_snapshot_id: present.snapshot_id }
  })
}
