// What a caller says of a question: decided, answered in other words, dismissed or open again. Sync never undoes it.
import {
  invalidField,
  OwnAnswer,
  validate,
  type ChoicePoint,
  type JournalRequest,
  type JournalResult,
} from '@carryover/shared'
import { clip } from '../../compress/cutting'
import type { Json } from '../../system/json'
import type { Context } from '../context'
import { withOwnAnswer } from './answers'
import { changeEntry, cleaned } from './caller-writes'

/** A verdict is a person's, unless its door says otherwise. */
interface ByWhom {
  isByAgent?: boolean
}

const UNDECIDED = { selected_choice_id: null, decision_rationale: null, decided_at: null, closed_as: null }

/** The decision that a verdict replaces stays as history. */
const giveVerdict = (
  context: Context,
  { choice_point_id, isByAgent }: ByWhom & { choice_point_id: string },
  verdictOn: (point: ChoicePoint, now: string) => Json,
): Promise<ChoicePoint> =>
  changeEntry(context, 'choice_points', choice_point_id, (point) => {
    const { history, metadata, selected_choice_id, decision_rationale, decided_at } = point
    const earlier = selected_choice_id === null ? [] : [{ selected_choice_id, decision_rationale, decided_at }]
    const now = new Date().toISOString()
    const isAuthorStated = isByAgent === true || metadata.author === 'agent' || 'settled_by' in metadata
    return {
      ...UNDECIDED,
      ...verdictOn(point, now),
      history: [...history, ...earlier],
      metadata: isAuthorStated ? { ...metadata, settled_by: isByAgent ? 'agent' : 'user' } : metadata,
      changed_at: now,
    }
  })

export async function decide(context: Context, request: JournalRequest<'decide'>): JournalResult<'decide'> {
  const decision = await cleaned(context, request.body)
  return giveVerdict(context, request, ({ choices }, decided_at) => {
    if (choices.some(({ id }) => id === decision.selected_choice_id)) return { ...decision, decided_at }
    const offered = choices.map(({ id, description }) => `${id} (${clip(description, 60)})`).join(', ')
    throw invalidField(
      'selected_choice_id',
      `That was not offered. Choose from: ${offered}. Or answer in your own words.`,
    )
  })
}

/** Words that are an option's own choose that option. */
export async function answerQuestion(
  context: Context,
  request: JournalRequest<'answerQuestion'> & ByWhom,
): JournalResult<'answerQuestion'> {
  const { answer: words, decision_rationale = null } = await cleaned(context, validate(OwnAnswer, request.body))
  return giveVerdict(context, request, ({ choices }, decided_at) => {
    const offered = choices.find(({ description }) => description.toLowerCase() === words.toLowerCase())
    const answered = offered ? { selected_choice_id: offered.id } : withOwnAnswer(choices, words)
    return { ...answered, decision_rationale, decided_at }
  })
}

export const dismissQuestion = (
  context: Context,
  request: JournalRequest<'dismissQuestion'> & ByWhom,
): JournalResult<'dismissQuestion'> => giveVerdict(context, request, () => ({ closed_as: 'dismissed' }))

export const reopenQuestion = (
  context: Context,
  request: JournalRequest<'reopenQuestion'> & ByWhom,
): JournalResult<'reopenQuestion'> => giveVerdict(context, request, () => ({}))
