// The agent's part of a turn, step by step: what it found, and what it then did.
import { hasFailed } from '../conversation/checks'
import type { Call, Entry } from '../conversation/conversation'
import { readingOf } from '../conversation/failures'
import { baseName } from '../conversation/paths'
import type { Block } from './blocks'
import { callRow, editRow, lookRow, type CallOptions } from './call-rows'
import { explains, isAnnouncement, isDiagnosis, isHedged, purposeOf, reportsChecks } from '../conversation/cues'
import { lastLines } from './cutting'
import { entryText, outcomeNote, speakerOf } from './full-text'
import { lineRow, pieceOf } from './outline'
import { messageRow, type MessageRow } from './prose-rows'
import type { Scene } from './scene'
import { sentencesOf, withoutBold } from '../conversation/sentences'
import { summaryParts } from './summaries'
import { FORM, WORTH } from './value'

/** Entries that are told together: a message, a call, edits of one file, or reads and searches. */
export interface Step {
  entries: [Entry, ...Entry[]]
  /** For an edit, what the agent announced it as. */
  purpose: string
  /** The last call before it that did more than look. */
  follows?: Call
}

export interface StepOptions extends CallOptions {
  /** Nothing has been changed or said since, so what it announces is still to come. */
  isCurrent?: boolean
}

const SEARCHES = /^(?:grep|rg|find|fd|ls|cat|head|wc) [^>;&\n]*$/
/** A reply on the way that is longer is an account of something, and no passing remark. */
const REMARK_LENGTH = 400
const RESTATES = /^The user \w+/
/** Some records of thinking have lost their line ends. */
const RUNS_TOGETHER = /[a-z)](?:\.[A-Z][a-z]+ |:- |\d\. [A-Z])/
const PURPOSE_LENGTH = 200
/** "Fix it" or "check the tests" says nothing of an edit. */
const SAYS_NO_CHANGE = /^(?:check|read|look|see|find|search|verify|run)\b|^\w+ (?:it|them|this|that)\b/i

const isEdit = (entry: Entry): boolean => entry.kind === 'call' && entry.action === 'change' && entry.outcome === 'ok'
export const isLook = (entry: Entry): boolean =>
  entry.kind === 'call' &&
  (entry.action === 'read' || entry.action === 'search' || (entry.action === 'command' && SEARCHES.test(entry.target)))

const belongTogether = (one: Entry, next: Entry): boolean =>
  isLook(one) ? isLook(next) : isEdit(one) && isEdit(next) && (one as Call).target === (next as Call).target

/**
 * What is said of a failing test tells why an attempt failed. What is said of a wrong path, or of a slip that the
 * compiler caught, is of no use once that is mended, and other short remarks are mostly guesses on the way.
 */
function occasionOf({ entries: [entry], follows }: Step, isUnfinished: boolean): number {
  const mayFail =
    follows && (follows.outcome === 'failed' || (follows.action === 'command' && follows.target.includes('|')))
  if (mayFail && hasFailed(follows))
    return readingOf(follows).tests.failing.length > 0 ? FORM.afterFailure : FORM.progress
  const isRemark = entry.kind !== 'reply' || entry.text.length < REMARK_LENGTH
  return isRemark && !isUnfinished ? FORM.overtaken : 1
}

function announcedIn(text: string): string {
  const announced = sentencesOf(lastLines(text, 1)[0]?.trim() ?? '')
    .filter(isAnnouncement)
    .map(purposeOf)
  const saysWhat = (purpose: string): boolean =>
    purpose.length >= 20 && purpose.length <= PURPOSE_LENGTH && !SAYS_NO_CHANGE.test(purpose)
  return withoutBold(announced.find(saysWhat) ?? '')
}

/** An agent may announce more than it then does. Whatever code the announcement names must be in the edits. */
const isCarriedOut = (purpose: string, calls: Call[]): boolean =>
  (purpose.match(/(?<=`)[A-Za-z_]\w{3,}(?=[`(/])/g) ?? []).every((name) =>
    calls.some(
      ({ target, edits = [] }) =>
        target.includes(name) || edits.some(({ before, after }) => (before + after).includes(name)),
    ),
  )

export function stepsIn(entries: Entry[]): Step[] {
  const steps: Step[] = []
  let announcing = ''
  let lastCall: Call | undefined
  for (const entry of entries) {
    const last = steps.at(-1)?.entries
    if (last && belongTogether(last[0], entry)) last.push(entry)
    else steps.push({ entries: [entry], purpose: isEdit(entry) ? announcedIn(announcing) : '', follows: lastCall })
    if (entry.kind === 'call' && !isLook(entry)) lastCall = entry
    if (entry.kind === 'reply' || entry.kind === 'thinking') announcing = entry.text
    else if (entry.kind !== 'call' || isEdit(entry) || entry.action === 'command') announcing = ''
  }
  return steps
}

/** On the way, the agent mostly reports progress. What counts is what it found out. */
function findings({ forms: [text = ''], kind }: Block): number {
  if (kind === 'prose' && isHedged(text)) return FORM.remark / 2
  if (kind !== 'prose') return 1
  if (isDiagnosis(text)) return FORM.remark
  return text.length < 60 || reportsChecks(text) ? FORM.progress : explains(text) ? 1 : FORM.aside
}

/** Thinking tries ideas out, so only a diagnosis is told of it, and how the latest ended. */
const conclusions =
  (isUrgent: boolean) =>
  ({ kind, forms: [text = ''] }: Block, index: number, count: number): number => {
    if (RESTATES.test(text) || RUNS_TOGETHER.test(text) || isHedged(text) || reportsChecks(text)) return 0
    return (kind === 'prose' && isDiagnosis(text)) || (isUrgent && index >= count - 3) ? 1 : 0
  }

function reportRow(entry: Entry & { kind: 'report' }, turn: number, scene: Scene, worth: number): MessageRow {
  const own = scene.state.calls.find(({ call, turn: at }) => at === turn && call.target === entry.subject)
  const since = (own?.order ?? Infinity) + (own?.call.delegated?.length ?? 0)
  const changed = scene.state.files
    .filter(({ last }) => last.turn > turn || last.order > since)
    .map(({ path }) => baseName(path))
  // A survey of code that has changed since is out of date, and so is all that stands under such a heading.
  let isStale = false
  const weigh = ({ kind, forms }: Block, index: number, count: number): number => {
    const text = forms.at(-1) ?? ''
    const names = changed.some((name) => text.includes(name))
    if (kind === 'heading') isStale = names
    else isStale ||= names && text.length < 200 && !/[.。]$/.test(text)
    return names || isStale || kind === 'code'
      ? 0
      : index < 3 || index >= count - 3 || isDiagnosis(text)
        ? 1
        : FORM.remark
  }
  const row = messageRow(entry.text, { label: speakerOf(entry), worth, isPassing: true, weigh })
  return { ...row, pool: 'reports' }
}

function summaryRow(entry: Entry & { kind: 'summary' }, turn: number, { turns }: Scene, favour: number): MessageRow {
  const { account, standing } = summaryParts(entry.text)
  const all = turns.flatMap(({ entries, number }) => (number >= turn ? entries : []))
  const later = all.slice(all.indexOf(entry) + 1)
  const hasPast = turns.some(
    ({ entries, number }) => number <= turn && entries.some(({ kind, line }) => kind === 'reply' && line < entry.line),
  )
  const isLatest = !later.some(({ kind }) => kind === 'summary')
  const worth = !isLatest ? WORTH.olderSummary : hasPast ? WORTH.summary : WORTH.onlySummary
  const isCurrent = !later.some(({ kind }) => kind === 'reply')
  return messageRow(isCurrent ? account + standing : account, { label: speakerOf(entry), worth: worth * favour })
}

/** The row of any step but the user's words and the reply that closes a turn. */
export function stepRow(step: Step, turn: number, scene: Scene, options: StepOptions): MessageRow {
  const { entries, purpose } = step
  const [entry] = entries
  const { favour, urgency = 0, isCurrent } = options
  const calls = entries as (Call & Entry)[]
  if (entry.kind === 'call') {
    if (isEdit(entry)) return editRow(calls, isCarriedOut(purpose, calls) ? purpose : '', scene, options)
    if (isLook(entry)) return lookRow(calls, scene, options)
    if (entry.action !== 'plan') return callRow(entry, scene, options)
    const label = `Plan${outcomeNote(entry) || ' (a later one followed)'}`
    return messageRow(entry.target, { label, worth: 0.05, opening: { words: 1, worth: (WORTH.exchange * favour) / 2 } })
  }
  if (entry.kind === 'report') return reportRow(entry, turn, scene, Math.max(WORTH.report * favour, urgency / 3))
  if (entry.kind === 'summary') return summaryRow(entry as Entry & { kind: 'summary' }, turn, scene, favour)
  if (entry.kind === 'handover') return lineRow(pieceOf(entryText(entry), WORTH.handover))
  const isThought = entry.kind === 'thinking'
  const own = isThought ? WORTH.thinking : entry.kind === 'reply' ? WORTH.passingReply : WORTH.notice
  return messageRow(entry.text, {
    label: speakerOf(entry),
    worth: Math.max(own * favour * occasionOf(step, options.isUnfinished === true), isThought ? urgency / 2 : urgency),
    isPassing: !isCurrent,
    isCurrent,
    weigh: isThought ? conclusions(urgency > 0) : urgency > 0 ? undefined : findings,
  })
}
