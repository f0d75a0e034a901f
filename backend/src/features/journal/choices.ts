import type { ChoicePoint, JournalRequest, JournalResult } from '@carryover/shared'
import { projectColumns } from '../../catalog/projects/rows'
import type { Scope } from '../../catalog/projects/scope'
import { findSources } from '../../catalog/sessions/sources'
import { infoOf } from '../../system/files'
import { uuidFrom } from '../../system/hash'
import type { Context } from '../context'
import { optionId } from './answers'
import { addEntry, addSessionRow, cleaned, touchSession } from './caller-writes'
import { insertEntry, pageOfEntries } from './entries'
import { statusChange } from './intents'
import { IDLE_MS } from './sessions'

export const createChoicePoint = (
  context: Context,
  { body }: JournalRequest<'createChoicePoint'>,
): JournalResult<'createChoicePoint'> => addEntry(context, 'choice_points', body)

export async function listChoicePoints(
  { database }: Context,
  { query: { limit, offset, ...where } }: JournalRequest<'listChoicePoints'>,
): JournalResult<'listChoicePoints'> {
  const [choice_points, total] = await database.read((db) =>
    pageOfEntries(db, 'choice_points', { where, limit, offset }),
  )
  return { choice_points, total }
}

export interface Decided {
  question: string
  decision: string
  rationale?: string
  alternatives?: string[]
}

/** The client does not tell a server which session calls, but it has just written to that one's transcript. */
async function callingSession(context: Context, scope: Scope): Promise<string> {
  const sources = (await findSources(context, [scope.projectId])).map(({ sessionId, path }) => ({
    sessionId,
    time: infoOf(path)?.mtimeMs ?? 0,
  }))
  const [latest] = sources.filter(({ time }) => Date.now() - time < IDLE_MS).sort((a, b) => b.time - a.time)
  return latest?.sessionId ?? uuidFrom(`decisions of ${scope.remote ?? scope.projectId}`)
}

/** A decision that an agent reports in one call. */
export async function recordDecision(context: Context, scope: Scope, given: Decided): Promise<ChoicePoint> {
  const { question, decision, rationale, alternatives = [] } = await cleaned(context, given)
  const session_id = await callingSession(context, scope)
  const choices = [decision, ...alternatives].map((description, i) => ({
    id: optionId(i),
    description,
    implications: {},
  }))
  const now = new Date().toISOString()
  return context.database.write(async (db) => {
    await addSessionRow(db, session_id, projectColumns(scope))
    await touchSession(db, session_id)
    const common = { session_id, metadata: { author: 'agent' } }
    const { intent_id } = await insertEntry(db, 'intents', {
      ...common,
      intent_text: question,
      intent_type: 'decision',
      ...statusChange({ completed_at: null }, 'completed'),
    })
    return insertEntry(db, 'choice_points', {
      ...common,
      intent_id,
      question,
      choices,
      selected_choice_id: 'choice_1',
      decision_rationale: rationale,
      decided_at: now,
    })
  })
}
