import { CarryoverError, type AgentContext, type JournalRequest, type JournalResult } from '@carryover/shared'
import type { Db } from '../../db/tables'
import { merged, type Json } from '../../system/json'
import type { Context } from '../context'
import { cleaned, inSession } from './caller-writes'
import { entryFrom, insertEntry, listEntries, pageOfEntries, updateEntry } from './entries'

export async function latestContexts(db: Db, sessionId: string, agentType?: string): Promise<AgentContext[]> {
  const query = db
    .selectFrom('latest_agent_contexts')
    .selectAll()
    .where('session_id', '=', sessionId)
    .orderBy('agent_type')
  return (await (agentType ? query.where('agent_type', '=', agentType) : query).execute()).map((row) =>
    entryFrom('agent_contexts', row),
  )
}

/** Call it under the session's lock, which is what keeps versions gapless. */
export async function appendContext(
  db: Db,
  fields: Json & Pick<AgentContext, 'session_id' | 'agent_type' | 'context_data'>,
  merges = false,
): Promise<AgentContext> {
  const [latest] = await listEntries(db, 'agent_contexts', {
    where: { session_id: fields.session_id, agent_type: fields.agent_type },
    narrow: (query) => query.orderBy('version', 'desc'),
    limit: 1,
  })
  const context_data = merges ? merged(latest?.context_data ?? {}, fields.context_data) : fields.context_data
  const added = await insertEntry(db, 'agent_contexts', {
    ...fields,
    context_data,
    version: (latest?.version ?? 0) + 1,
  })
  if (latest) await updateEntry(db, 'agent_contexts', latest.context_id, { superseded_by: added.context_id })
  return added
}

const saving =
  (merges: boolean) =>
  async (context: Context, { body }: JournalRequest<'createContext'>): JournalResult<'createContext'> => {
    const fields = await cleaned(context, body)
    return inSession(context, body, (db) => appendContext(db, fields, merges))
  }

export const createContext = saving(false)
export const mergeContext = saving(true)

export async function latestContext(
  { database }: Context,
  { query: { session_id, agent_type } }: JournalRequest<'latestContext'>,
): JournalResult<'latestContext'> {
  const [latest] = await database.read((db) => latestContexts(db, session_id, agent_type))
  if (latest) return latest
  throw new CarryoverError(
    'ENTRY_NOT_FOUND',
    `That session has no context of "${agent_type}". Save one with POST /contexts.`,
    { session_id, agent_type },
  )
}

export async function listContexts(
  { database }: Context,
  { query: { limit, offset, ...where } }: JournalRequest<'listContexts'>,
): JournalResult<'listContexts'> {
  const [contexts, total] = await database.read((db) => pageOfEntries(db, 'agent_contexts', { where, limit, offset }))
  return { contexts, total }
}
