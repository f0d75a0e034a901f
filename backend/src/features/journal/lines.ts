// Entries as lines of text.
import { chosenIn, type ChoicePoint, type Intent } from '@carryover/shared'
import { clip } from '../../compress/cutting'
import type { OpenWork } from './overview'

const at = ({ reference }: { reference: string | null }): string => (reference ? ` [${reference}]` : '')

export const intentText = ({ status, intent_text }: Intent, length: number): string =>
  `(${status.replace('_', ' ')}) ${clip(intent_text, length)}`

export const intentLine = (intent: Intent, length = 160): string => `- ${intentText(intent, length)}${at(intent)}`

export function decisionText(point: ChoicePoint, length: number): string {
  const [question, chosen] = [clip(point.question, length), chosenIn(point, point.selected_choice_id)]
  if (chosen === undefined) return `(undecided) ${question}`
  const why = point.decision_rationale ? ` (${clip(point.decision_rationale, length)})` : ''
  return `${question} → ${clip(chosen, length)}${why}${point.metadata.author === 'agent' ? ', by an agent' : ''}`
}

export const decisionLine = (point: ChoicePoint, length = 140): string => `- ${decisionText(point, length)}${at(point)}`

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
