// Entries as lines of text.
import { chosenIn, type ChoicePoint, type Intent } from '@carryover/shared'
import { clip } from '../../compress/cutting'
import type { OpenWork } from './overview'

const at = ({ reference }: { reference: string | null }): string => (reference ? ` [${reference}]` : '')

export const intentLine = (intent: Intent, length = 160): string =>
  `- (${intent.status.replace('_', ' ')}) ${clip(intent.intent_text, length)}${at(intent)}`

export function decisionLine(point: ChoicePoint, length = 140): string {
  const [question, chosen] = [clip(point.question, length), chosenIn(point, point.selected_choice_id)]
  if (chosen === undefined) return `- (undecided) ${question}${at(point)}`
  const why = point.decision_rationale ? ` (${clip(point.decision_rationale, length)})` : ''
  return `- ${question} → ${clip(chosen, length)}${why}${point.metadata.author === 'agent' ? ', by an agent' : ''}${at(point)}`
}

export const openLines = ({ intents, undecided }: OpenWork): string[] => [
  ...intents.map((intent) => intentLine(intent)),
  ...undecided.map((point) => decisionLine(point)),
]

export function openWorkText(work: OpenWork): string {
  const sections = {
    'Open work': openLines(work),
    'Recent decisions': work.decisions.map((point) => decisionLine(point)),
  }
  return Object.entries(sections)
    .map(([heading, lines]) => `## ${heading}\n${lines.join('\n') || 'None.'}`)
    .join('\n\n')
}
