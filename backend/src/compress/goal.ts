// "Goal": what the work is for, in the user's or the plan's words, and the rules that still hold.
import { tokenCost } from '@carryover/shared'
import type { Call, Entry, Turn } from '../conversation/conversation'
import { baseName, isDocument, relativePath } from '../conversation/paths'
import { commandLine } from './call-lines'
import { isRule } from './cues'
import { clip, inlineCode } from './cutting'
import { pieceOf, type Row, type Section } from './outline'
import { messageRow } from './prose-rows'
import { requestRow } from './requests'
import { entriesOfKind, type InTurn, type Scene } from './scene'
import { countWords, sentencesOf } from './sentences'
import { summaryParts } from './summaries'
import { OPENING_WORDS, recency, WORTH } from './value'

export const GOAL_HEADING = 'Goal'
/** A longer prompt says itself what it wants, and a longer message than `TYPED_LENGTH` is mostly pasted. */
const [POINTER_LENGTH, TYPED_LENGTH] = [300, 900]
const [FIRST_CALLS, MOST_RULES, RULE_LENGTH] = [8, 8, 300]
const READS_A_TICKET = /\b(?:(?:gh|glab|jira|linear) issue view|bd show) /
const NEEDS_CONTEXT = /\b(?:don'?t|do not) \w+ (?:it|this|that|them|those)\b/i
const TICKET_TOOL = /(?:get|read|view|fetch)[_ ]?(?:jira)?(?:issue|ticket)$/i

const isTicket = (call: Call): boolean =>
  call.outcome === 'ok' && (call.action === 'command' ? READS_A_TICKET.test(call.target) : TICKET_TOOL.test(call.name))

const turnsSince = (turn: number, { turns }: Scene): number => turns.filter(({ number }) => number > turn).length

/** A plan or a ticket says first what it is for. Its details count while the work on it is recent. */
function documentRow(label: string, text: string, turn: number, scene: Scene, share = 1): Row {
  const worth = share * (WORTH.oldPlan + WORTH.plan * recency(turnsSince(turn, scene)))
  const titled = text.replace(/^#+ +(?:Plan: )?/, '')
  const row = messageRow(scene.lift(titled), {
    label,
    worth,
    opening: { words: OPENING_WORDS.goal, worth: WORTH.goal * share },
  })
  return { ...row, turn }
}

/** A file as it was read has numbered lines, and a tracker may answer in JSON. */
function textOf({ action, output }: Call): string {
  if (action === 'read') return output.replace(/^ *\d+(?:[→\t]|$)/gm, '')
  if (!output.startsWith('{'))
    return output.replace(
      /^(?:(?:Owner|Created|Updated|author|labels|assignees|comments|projects|milestone|number|state):.*\n)+/gm,
      '',
    )
  const field = (name: string): string => new RegExp(`"(?:${name})": ?"((?:[^"\\\\]|\\\\.)*)"`).exec(output)?.[1] ?? ''
  return `${field('title|summary')}\n\n${field('description|body')}`.replaceAll('\\n', '\n').replace(/\\(.)/g, '$1')
}

/** The document or ticket that a short prompt points to. */
function pointedAt({ entries }: Turn): Call | undefined {
  const prompt = entries.find((entry) => entry.kind === 'user')?.text ?? ''
  if (prompt === '' || prompt.length > POINTER_LENGTH) return undefined
  const isNamed = ({ action, target, outcome }: Call): boolean =>
    action === 'read' &&
    outcome === 'ok' &&
    isDocument(target) &&
    prompt.includes(baseName(target)) &&
    !/^(?:README|CHANGELOG|CLAUDE|AGENTS)/.test(baseName(target))
  const calls = entries.filter((entry) => entry.kind === 'call').slice(0, FIRST_CALLS)
  const ids = prompt.match(/[\w.]+-[\w.-]*\w|\d{2,}|(?<=#)\d/g) ?? []
  return calls.find(
    (call) => isNamed(call) || (isTicket(call) && ids.some((id) => `${call.target} ${call.input}`.includes(id))),
  )
}

function sourceRows(scene: Scene): Row[] {
  const { turns, cwd, state } = scene
  const pointed = turns.flatMap((turn) => {
    const call = pointedAt(turn)
    return call ? [{ call, turn: turn.number }] : []
  })
  // The work goes from ticket to ticket, so the last one that was opened is the one in hand.
  const inHand = state.calls.findLast(({ call }) => isTicket(call))
  const sources = [pointed.at(-1), inHand].filter((source) => source !== undefined)
  return sources
    .filter(({ call }, i) => sources.findLastIndex((other) => other.call.target === call.target) === i)
    .map(({ call, turn }, i, { length }) => {
      const path = relativePath(call.target, cwd)
      const isEdited = call.action === 'read' && state.files.some((file) => file.path === path)
      const name = call.action === 'read' ? clip(path, 200) : inlineCode(clip(commandLine(call.target, cwd), 60))
      const label = `From ${name}, as read in [${turn}]${isEdited ? ' and edited since' : ''}`
      return documentRow(label, textOf(call), turn, scene, isEdited ? 0.15 : i < length - 1 ? 0.5 : 1)
    })
}

const keyWords = (text: string): string[] => text.toLowerCase().match(/[a-z_]{4,}|[^\x20-\x7e]{2}/g) ?? []

/** A later rule on the same matter replaces a rule, and a later request for what it forbade ends it. */
function isOverruled(rule: string, later: string[]): boolean {
  const words = keyWords(rule)
  const [, forbidden] = /\b(?:don'?t|do not) (\w+)/i.exec(rule) ?? []
  const asksForIt =
    forbidden && new RegExp(`(?:^|\\b(?:please|now|and|then|ok|can you|let's|go ahead and),? )${forbidden}\\b`, 'i')
  return later.some((sentence) => {
    const shared = words.filter((word) => sentence.toLowerCase().includes(word)).length
    if (isRule(sentence)) return shared >= 0.6 * words.length
    return asksForIt && asksForIt.test(sentence) && (words.length <= 3 || shared >= 2)
  })
}

function ruleRow(said: InTurn<'user'>[], scene: Scene): Row {
  const sentences = said
    .filter(({ entry }) => entry.text.length <= TYPED_LENGTH && !entry.text.includes('```'))
    .flatMap(({ entry, turn }) =>
      entry.text
        .split('\n')
        .flatMap(sentencesOf)
        .map((text) => ({ text, turn, entry })),
    )
  const rules = sentences
    .filter(
      ({ text, entry }) =>
        !scene.toldIn.has(entry) &&
        text.length <= RULE_LENGTH &&
        countWords(text) >= 3 &&
        isRule(text) &&
        !NEEDS_CONTEXT.test(text),
    )
    .slice(-2 * MOST_RULES)
    .filter(
      (rule) =>
        !isOverruled(
          rule.text,
          sentences.filter(({ turn }) => turn > rule.turn).map(({ text }) => text),
        ),
    )
    .slice(-MOST_RULES)
  const label = "Rules and corrections, in the user's words:"
  return {
    pieces: rules.map(({ text, turn }) => pieceOf(`- ${text.replace(/^[-*] +/, '')} [${turn}]`, WORTH.rule)),
    openingCost: tokenCost(label),
    render: (chosen) => [label, ...chosen.map(({ text }) => text)].join('\n'),
  }
}

/** A greeting is no request. */
const isRequest = ({ entry, turn }: InTurn<'user'>, { state }: Scene): boolean =>
  entry.via === 'prompt' && (countWords(entry.text) >= 3 || state.calls.some((call) => call.turn === turn))

function firstRequestRow({ entry, turn }: InTurn<'user'>, scene: Scene): Row {
  scene.toldIn.set(entry, GOAL_HEADING)
  const worth = entry.hasPreamble ? WORTH.oldPlan + WORTH.plan * recency(turnsSince(turn, scene)) : WORTH.restOfGoal
  const opening = { words: OPENING_WORDS.goal, worth: WORTH.goal }
  return { ...requestRow(entry, turn, scene, { label: `First request [${turn}]`, worth, opening }), turn }
}

/** Call it after the section that tells the last request. */
export function goalSection(scene: Scene): Section {
  const { turns, whole, toldIn } = scene
  const said = entriesOfKind(turns, 'user')
  const isFree = (entry: Entry): boolean => !whole.has(entry) && !toldIn.has(entry)
  const first = said.find((words) => isRequest(words, scene))
  const rows = first && isFree(first.entry) ? [firstRequestRow(first, scene)] : []

  const summary = entriesOfKind(turns, 'summary').at(-1)
  const { intent } = summaryParts(summary?.entry.text ?? '')
  if (summary && intent) {
    const label = `As the client summed it up in [${summary.turn}]`
    const opening = { words: OPENING_WORDS.goal, worth: WORTH.summedUpGoal }
    rows.push({ ...messageRow(intent, { label, worth: WORTH.restOfGoal, opening }), turn: summary.turn })
  }
  rows.push(...sourceRows(scene))
  const plan = entriesOfKind(turns, 'call').findLast(
    ({ entry }) => entry.action === 'plan' && entry.outcome !== 'refused',
  )
  if (plan?.entry.target) {
    toldIn.set(plan.entry, GOAL_HEADING)
    const label = `Plan [${plan.turn}]${plan.entry.outcome === 'ok' ? '' : ', not yet approved'}`
    rows.push(documentRow(label, plan.entry.target, plan.turn, scene))
  }
  return { heading: GOAL_HEADING, rows: [...rows, ruleRow(said, scene)] }
}
