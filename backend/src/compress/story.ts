// "What happened": every entry in order, under its turn's number.
import { formatTurns } from '@carryover/shared'
import { isMessage, type Entry, type Turn } from '../conversation/conversation'
import { callPromise, callRow } from './call-rows'
import { clip, ELLIPSIS } from './cutting'
import { entryText, outcomeNote, speakerOf, turnText } from './full-text'
import { lineRow, pieceOf, type Row, type Section } from './outline'
import { agentRow, userRow } from './prose-rows'
import { entryTokens, tokensOf } from './sizes'
import { REACH, SENTENCE, WORTH } from './value'

export const STORY_HEADING = 'What happened'
const QUESTION_LENGTH = 200

export interface StoryOptions {
  cwd: string | null
  /** Opening messages that stay whole. */
  whole: Set<Entry>
  /** Entries that another section shows. */
  shownElsewhere: Set<Entry>
  /** How much to make rows of. */
  reachTokens: number
  relevance?: Record<number, number>
}

export const userLabel = (entry: Entry & { kind: 'user' }): string =>
  entry.question ? `${speakerOf(entry)} "${clip(entry.question, QUESTION_LENGTH)}"` : speakerOf(entry)

export const openingMessages = (entries: Entry[], count: number): Set<Entry> =>
  new Set(entries.filter(isMessage).slice(0, count))

interface Candidate {
  entry: Entry
  turn: number
  /** How far into the session it lies, from 0 to 1. */
  position: number
  /** Whether the user speaks next. */
  isAnswered: boolean
  /** Before its sentences are looked at. */
  worth: number
}

/** `hasPast` says whether the file holds anything from before the entry. */
function worthOf(entry: Entry, isAnswered: boolean, hasPast: boolean): number {
  if (entry.kind === 'user') return WORTH.userOpening
  if (entry.kind === 'reply') return isAnswered ? WORTH.closingReply : WORTH.passingReply
  if (entry.kind === 'summary') return hasPast ? WORTH.summary : WORTH.onlySummary
  if (entry.kind !== 'call') return WORTH[entry.kind]
  if (entry.action !== 'plan') return callPromise(entry)
  return entry.outcome === 'refused' ? WORTH.summary : WORTH.plan
}

function candidatesOf(turns: Turn[], relevance: StoryOptions['relevance']): Candidate[] {
  const total = tokensOf(turns)
  const candidates: Candidate[] = []
  let passed = 0
  let hasPast = false
  for (const { number: turn, entries } of turns) {
    const favour = 1 + SENTENCE.onTopic * (relevance?.[turn] ?? 0)
    entries.forEach((entry, i) => {
      const next = entries[i + 1]
      const isAnswered =
        entry.kind === 'reply' &&
        (next === undefined || (next.kind === 'call' ? next.action === 'question' : next.kind !== 'thinking'))
      candidates.push({
        entry,
        turn,
        position: (passed + entryTokens(entry) / 2) / total,
        isAnswered,
        worth: worthOf(entry, isAnswered, hasPast) * favour,
      })
      passed += entryTokens(entry)
      hasPast ||= entry.kind === 'reply'
    })
  }
  return candidates
}

/** The most promising entries that make up `tokens`. Undefined where that is all of them. */
function withinReach(candidates: Candidate[], tokens: number): Set<Candidate> | undefined {
  const lastTurn = candidates.at(-1)?.turn ?? 0
  const promiseOf = ({ worth, turn }: Candidate): number => worth / (1 + (lastTurn - turn) / REACH.halfLifeTurns)
  const reached = new Set<Candidate>()
  let left = tokens
  for (const one of candidates.toReversed().sort((a, b) => promiseOf(b) - promiseOf(a))) {
    if (left < 0) return reached
    const { entry } = one
    reached.add(one)
    left -= Math.min(
      entryTokens(entry),
      entry.kind === 'call' && entry.action !== 'plan' ? REACH.lineTokens : REACH.entryTokens,
    )
  }
  return undefined
}

/** `lastPlan` is the last that was not refused. */
function rowOf(
  { entry, position, isAnswered, worth }: Candidate,
  cwd: string | null,
  hasOutput: boolean,
  lastPlan?: Entry,
): Row {
  if (entry.kind === 'user') return userRow(entry.text, userLabel(entry), false, worth / WORTH.userOpening)
  if (entry.kind === 'handover') return lineRow(pieceOf(entryText(entry), worth))
  const lateWorth = worth * (SENTENCE.oldest + (1 - SENTENCE.oldest) * position)
  if (entry.kind !== 'call') return agentRow(entry.text, speakerOf(entry), lateWorth, isAnswered)
  if (entry.action !== 'plan') return callRow(entry, cwd, hasOutput)
  return agentRow(
    entry.target,
    `Plan${outcomeNote(entry) || (entry === lastPlan ? '' : ' (a later one followed)')}`,
    lateWorth,
  )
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

export function storySection(
  turns: Turn[],
  { cwd, whole, shownElsewhere, reachTokens, relevance }: StoryOptions,
): { story: Section; isComplete: boolean } {
  const candidates = candidatesOf(turns, relevance)
  const reached = withinReach(candidates, reachTokens)
  // Tool output is worth the least, so it is offered only where all else might not fill the budget twice.
  const isComplete = !reached && !withinReach(candidates, (2 * reachTokens) / REACH.budgets)
  const lastPlan = candidates.findLast(
    ({ entry }) => entry.kind === 'call' && entry.action === 'plan' && entry.outcome !== 'refused',
  )?.entry
  const rows: Row[] = []
  for (const one of candidates) {
    const { entry, turn, position } = one
    if (whole.has(entry)) rows.push(lineRow(pieceOf(entryText(entry), 0, { required: true }), turn))
    else if (shownElsewhere.has(entry) && entry.kind === 'user')
      rows.push(lineRow(pieceOf('User: (the last request, above)', WORTH.userBrief), turn))
    else if (!shownElsewhere.has(entry) && (reached?.has(one) ?? true))
      rows.push(Object.assign(rowOf(one, cwd, isComplete, lastPlan), { turn, position }))
  }
  const numbers = turns.map(({ number }) => number)
  return { story: { heading: STORY_HEADING, rows, join: (filled) => joinTurns(numbers, filled) }, isComplete }
}
