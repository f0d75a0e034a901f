import { invalidField, type Intent, type JournalRequest, type JournalResult } from '@carryover/shared'
import type { Db } from '../../db/tables'
import type { Json } from '../../system/json'
import type { Context } from '../context'
import { addEntry, changeEntry, cleaned, inSession } from './caller-writes'
import { findEntry, getEntry, listEntries, pageOfEntries } from './entries'

export function createIntent(
  context: Context,
  { body }: JournalRequest<'createIntent'>,
): JournalResult<'createIntent'> {
  const now = new Date().toISOString()
  return addEntry(context, 'intents', body, { created_at: now, updated_at: now })
}

export async function listIntents(
  { database }: Context,
  { query: { q: text, limit, offset, ...where } }: JournalRequest<'listIntents'>,
): JournalResult<'listIntents'> {
  const [intents, total] = await database.read((db) => pageOfEntries(db, 'intents', { where, text, limit, offset }))
  return { intents, total }
}

export const getIntent = (
  { database }: Context,
  { intent_id }: JournalRequest<'getIntent'>,
): JournalResult<'getIntent'> =>
  database.read(async (db) => ({
    ...(await getEntry(db, 'intents', intent_id)),
    sub_intents: await listEntries(db, 'intents', { where: { parent_intent_id: intent_id } }),
  }))

async function checkParent(db: Db, intentId: string, parentId: string | null | undefined): Promise<void> {
  const seen = new Set([intentId])
  for (let id = parentId; id;) {
    const parent = await findEntry(db, 'intents', id)
    if (!parent || seen.has(id))
      throw invalidField('parent_intent_id', 'Give an intent that exists, and is not this one or below it.')
    seen.add(id)
    id = parent.parent_intent_id
  }
}

export function statusChange(intent: Pick<Intent, 'completed_at'>, status: Intent['status'] | undefined): Json {
  const now = new Date().toISOString()
  return {
    status,
    updated_at: now,
    completed_at: status && (status === 'completed' ? (intent.completed_at ?? now) : null),
  }
}

export async function updateIntent(
  context: Context,
  { intent_id, body }: JournalRequest<'updateIntent'>,
): JournalResult<'updateIntent'> {
  const change = await cleaned(context, body)
  return changeEntry(context, 'intents', intent_id, async (intent, db) => {
    await checkParent(db, intent_id, change.parent_intent_id)
    return { ...change, metadata: { ...intent.metadata, ...change.metadata }, ...statusChange(intent, change.status) }
  })
}

export const completeIntent = (
  context: Context,
  { intent_id, body }: JournalRequest<'completeIntent'>,
): JournalResult<'completeIntent'> => updateIntent(context, { intent_id, body: { ...body, status: 'completed' } })

export async function deleteIntent(
  context: Context,
  { intent_id: id }: JournalRequest<'deleteIntent'>,
): JournalResult<'deleteIntent'> {
  const { session_id, derived } = await context.database.read((db) => getEntry(db, 'intents', id))
  await inSession(context, { session_id }, async (db) => {
    await db.deleteFrom('intents').where('id', '=', id).execute()
    // The next sync would otherwise derive it again.
    if (derived)
      await db
        .insertInto('deleted_entries')
        .values({ id, session_id })
        .onConflict((clash) => clash.doNothing())
        .execute()
  })
  return { success: true }
}
