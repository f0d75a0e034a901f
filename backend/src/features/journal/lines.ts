// Entries as lines of text.
import { chosenIn, isByAgent, shortId, type ChoicePoint, type Intent } from '@carryover/shared'
import { clip } from '../../compress/cutting'
import type { OpenWork } from './overview'

const at = ({ reference }: { reference: string | null }): string => (reference ? ` [${reference}]` : '')

export const intentText = ({ status, intent_text }: Intent, length: number): string =>
  `(${status.replace('_', ' ')}) ${clip(intent_text, length)}`

export const intentLine = (intent: Intent, length = 160): string => `- ${intentText(intent, length)}${at(intent)}`

export function decisionText(point: ChoicePoint, length: number): string {
  const [question, chosen] = [clip(point.question, length), chosenIn(point, point.selected_choice_id)]
  if (chosen === undefined) return `(${point.status === 'pending' ? 'undecided' : point.status}) ${question}`
  const why = point.decision_rationale ? ` (${clip(point.decision_rationale, length)})` : ''
  return `${question} → ${clip(chosen, length)}${why}${isByAgent(point) ? ', by an agent' : ''}`
}

export const decisionLine = (point: ChoicePoint, length = 140): string => `- ${decisionText(point, length)}${at(point)}`

export const openLines = ({ intents, undecided }: OpenWork): string[] => [
  ...intents.map((intent) => intentLine(intent)),
  ...undecided.map((point) => decisionLine(point)),
]

/** For an agent. Each question has the id by which it is settled. */
export function openWorkText({ intents, undecided, decisions, closed }: OpenWork): string {
  const withIds = (points: ChoicePoint[]): string[] =>
    points.map((point) => `${decisionLine(point)} (id ${shortId(point.choice_point_id)})`)
  const dismissed = closed.filter(({ status }) => status === 'dismissed')
  const sections = {
    'Open work': [...intents.map((intent) => intentLine(intent)), ...withIds(undecided)],
    'Recent decisions': withIds(decisions),
    ...(dismissed.length > 0 && { 'Dismissed questions': withIds(dismissed) }),
  }
  return Object.entries(sections)
    .map(([heading, lines]) => `## ${heading}\n${lines.join('\n') || 'None.'}`)
    .join('\n\n')
}
