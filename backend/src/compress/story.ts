// "What happened": every entry in order, under its turn's number.
import { formatTurns, tokenCost } from '@carryover/shared'
import { isMessage, type Entry, type Turn } from '../transcript/conversation'
import { callRow } from './call-rows'
import { clip, ELLIPSIS } from './cutting'
import { entryText, outcomeNote, speakerOf, turnText } from './full-text'
import { lineRow, pieceOf, type Row, type Section } from './outline'
import { agentRow, userRow } from './prose-rows'
import { SENTENCE, WORTH } from './value'

export const STORY_HEADING = 'What happened'
const QUESTION_LENGTH = 200

export interface StoryOptions {
  cwd: string | null
  /** Opening messages that stay whole. */
  whole: Set<Entry>
  /** Entries that another section shows. */
  shownElsewhere: Set<Entry>
}

export const userLabel = (entry: Entry & { kind: 'user' }): string =>
  entry.question ? `${speakerOf(entry)} "${clip(entry.question, QUESTION_LENGTH)}"` : speakerOf(entry)

export const openingMessages = (entries: Entry[], count: number): Set<Entry> =>
  new Set(entries.filter(isMessage).slice(0, count))

interface Setting {
  cwd: string | null
  tokens: number
  position: number
  next?: Entry
  /** Whether the file holds anything from before this entry. */
  hasPast: boolean
}

function rowOf(entry: Entry, { cwd, tokens, position, next, hasPast }: Setting): Row {
  const lateness = SENTENCE.oldest + (1 - SENTENCE.oldest) * position
  switch (entry.kind) {
    case 'user':
      return userRow(entry.text, userLabel(entry), false)
    case 'call':
      if (entry.action !== 'plan') return callRow(entry, cwd, tokens)
      return agentRow(
        entry.target,
        `Plan${outcomeNote(entry)}`,
        entry.outcome === 'refused' ? WORTH.summary : WORTH.plan * lateness,
      )
    case 'reply': {
      const closes =
        next === undefined || (next.kind === 'call' ? next.action === 'question' : next.kind !== 'thinking')
      return agentRow(
        entry.text,
        speakerOf(entry),
        (closes ? WORTH.closingReply : WORTH.passingReply) * lateness,
        closes,
      )
    }
    case 'summary':
      return agentRow(entry.text, speakerOf(entry), hasPast ? WORTH.summary : WORTH.onlySummary)
    case 'handover':
      return lineRow(pieceOf(entryText(entry), WORTH.handover))
    default:
      return agentRow(entry.text, speakerOf(entry), WORTH[entry.kind] * lateness)
  }
}

/** Each turn that has anything, and a mark for each run of turns that has nothing. */
function joinTurns(numbers: number[], rows: { row: Row; text: string }[]): string {
  const texts = new Map<number | undefined, string[]>(numbers.map((number) => [number, []]))
  for (const { row, text } of rows) texts.get(row.turn)?.push(text)
  const blocks: string[] = []
  let first: number | undefined
  numbers.forEach((number, i) => {
    const own = texts.get(number) ?? []
    if (own.length > 0) return void blocks.push(turnText(String(number), own))
    first ??= number
    if (texts.get(numbers[i + 1])?.length === 0) return
    blocks.push(turnText(formatTurns({ first, last: number }), [ELLIPSIS]))
    first = undefined
  })
  return blocks.join('\n\n')
}

export function storySection(turns: Turn[], { cwd, whole, shownElsewhere }: StoryOptions): Section {
  const sized = turns.flatMap(({ number, entries }) =>
    entries.map((entry, i) => ({ entry, turn: number, next: entries[i + 1], tokens: tokenCost(entryText(entry)) })),
  )
  const total = sized.reduce((sum, { tokens }) => sum + tokens, 0)
  const rows: Row[] = []
  let passed = 0
  let hasPast = false
  for (const { entry, turn, next, tokens } of sized) {
    const position = (passed + tokens / 2) / total
    if (whole.has(entry)) rows.push(lineRow(pieceOf(entryText(entry), 0, { required: true }), turn))
    else if (shownElsewhere.has(entry) && entry.kind === 'user')
      rows.push(lineRow(pieceOf('User: (the last request, above)', WORTH.userBrief), turn))
    else if (!shownElsewhere.has(entry))
      rows.push({ ...rowOf(entry, { cwd, tokens, position, next, hasPast }), turn, position })
    passed += tokens
    hasPast ||= entry.kind === 'reply'
  }
  const numbers = turns.map(({ number }) => number)
  return { heading: STORY_HEADING, rows, join: (filled) => joinTurns(numbers, filled) }
}
