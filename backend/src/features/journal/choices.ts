import { invalidField, type ChoicePoint, type JournalRequest, type JournalResult } from '@carryover/shared'
import { projectColumns } from '../../catalog/projects/rows'
import type { Scope } from '../../catalog/projects/scope'
import { findSources } from '../../catalog/sessions/sources'
import { clip } from '../../compress/cutting'
import { infoOf } from '../../system/files'
import { uuidFrom } from '../../system/hash'
import type { Context } from '../context'
import { addEntry, addSessionRow, changeEntry, cleaned, touchSession } from './caller-writes'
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

export async function decide(
  context: Context,
  { choice_point_id, body }: JournalRequest<'decide'>,
): JournalResult<'decide'> {
  const decision = await cleaned(context, body)
  return changeEntry(
    context,
    'choice_points',
    choice_point_id,
    ({ choices, history, selected_choice_id, decision_rationale, decided_at }) => {
      if (!choices.some(({ id }) => id === decision.selected_choice_id))
        throw invalidField(
          'selected_choice_id',
          `That was not offered. Choose from: ${choices.map(({ id, description }) => `${id} (${clip(description, 60)})`).join(', ')}.`,
        )
      const earlier = selected_choice_id === null ? [] : [{ selected_choice_id, decision_rationale, decided_at }]
      return {
        decision_rationale: null,
        ...decision,
        decided_at: new Date().toISOString(),
        history: [...history, ...earlier],
      }
    },
  )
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
    id: `choice_${i + 1}`,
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
