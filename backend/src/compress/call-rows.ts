// Tool calls as rows: a line, then what it changed or printed, and at last the whole of it.
import { tokenCost } from '@carryover/shared'
import { hasFailed, runsOf } from '../conversation/checks'
import type { Call, Entry } from '../conversation/conversation'
import { readingOf } from '../conversation/failures'
import { baseName, isScratch, relativePath } from '../conversation/paths'
import type { Commit } from '../conversation/repository'
import { callLine, looksAround } from './call-lines'
import { clip, cutPoint, ELLIPSIS, fenced, firstLines } from './cutting'
import { diffOf, symbolsOf } from './edits'
import { entryText, INDENT } from './full-text'
import { pieceOf, type Piece, type Row } from './outline'
import { filesFound } from './places'
import { messageRow } from './prose-rows'
import type { Scene } from './scene'
import { entryTokens } from './sizes'
import { FORM, NAMING, REACH, WORTH } from './value'

export interface CallOptions {
  /** A factor on every worth. */
  favour: number
  /** It is among the last steps of unfinished work, which are all told, and its line has at least this worth. */
  urgency?: number
  /** No answer or commit sums it up. */
  isUnfinished?: boolean
  /** Whether to offer the whole of it, for a ratio that leaves that much room. */
  isComplete: boolean
}

const LAST_LOOK_LINES = 50
const NEW_LINE = `\n${INDENT}`
const [SHORT_OUTPUT_LINES, SHORT_OUTPUT_LENGTH, MOST_SYMBOLS] = [14, 900, 5]

/** So much of a search's result is looked through for files, and so many of them are named. */
const [SEARCHED_LENGTH, MOST_FOUND] = [6000, 6]

function rowOf(pieces: Piece[], calls: (Call & Entry)[], { isComplete }: CallOptions): Row {
  const told = (chosen: Piece[]): string => chosen.map(({ text }) => text).join(NEW_LINE)
  const openingCost = tokenCost(NEW_LINE)
  if (!isComplete) return { pieces, openingCost, render: told }
  const cost = Math.max(1, calls.reduce((sum, call) => sum + entryTokens(call), 0) - (pieces[0]?.cost ?? 0))
  const worth = calls[0]?.action === 'read' ? WORTH.fileDump : WORTH.wholeOutput
  const whole = pieceOf('', worth, { cost, needs: pieces.slice(0, 1), standsAlone: true })
  return {
    pieces: [...pieces, whole],
    openingCost,
    render: (chosen) => (chosen.includes(whole) ? calls.map(entryText).join(NEW_LINE) : told(chosen)),
  }
}

const lineOf = (text: string, worth: number, { favour, urgency = 0 }: CallOptions): Piece =>
  pieceOf(text, Math.max(worth * favour, urgency), {
    standsAlone: urgency > 0,
    naming: worth > 0 ? NAMING.passage : null,
  })

const callsSince = (call: Call, { state, orders }: Scene): number => state.calls.length - 1 - (orders.get(call) ?? 0)

/** Edits of one file that follow each other. `purpose` is what the agent announced them as. */
export function editRow(calls: (Call & Entry)[], purpose: string, scene: Scene, options: CallOptions): Row {
  const [first] = calls as [Call & Entry]
  const file = scene.edited.get(first)
  const path = relativePath(first.target, scene.cwd)
  const isRecent = callsSince(first, scene) < REACH.lastEdits
  const isGone = !file || file.status === 'deleted'
  const isNew = file?.isNew === true && file.edits[0]?.call === first
  const { added } = symbolsOf(isRecent && !purpose ? calls.flatMap(({ edits = [] }) => edits) : [], path, isNew)
  const kept = added.filter((symbol) => file && scene.symbols.get(file)?.added.includes(symbol))
  const what = purpose
    ? `aim: ${purpose}`
    : kept.length > 0 && kept.length <= MOST_SYMBOLS
      ? `adds ${kept.join(', ')}`
      : ''
  const fate = isGone && !isScratch(path) ? ' (since undone)' : ''
  const text = `${isNew ? 'Created' : 'Edited'} ${clip(file ? baseName(path) : path, 200)}${fate}${what && ` (${scene.lift(what)})`}`
  const line = lineOf(
    text,
    isGone ? 0 : (what ? WORTH.describedEdit : WORTH.edit) * (options.isUnfinished ? FORM.editInHand : 1),
    options,
  )
  const diffs = calls.flatMap((call) => {
    const diff = file && isRecent && diffOf(call, file)
    if (!diff) return []
    // A line or two, or what a commit holds, is of use only while it is the work in hand.
    const isMinor = diff.split('\n').length < 6 || (file.committed?.order ?? -1) > (scene.orders.get(call) ?? 0)
    const worth =
      WORTH.diff * (isMinor ? FORM.progress : 1) +
      (WORTH.lastDiff * (options.urgency ? 1 : 0.5)) / (1 + callsSince(call, scene) / REACH.halfLifeEdits) ** 2
    return [pieceOf(fenced(scene.lift(diff), 'diff'), worth, { needs: [line] })]
  })
  return rowOf([line, ...diffs], calls, options)
}

function searchLine(call: Call, { cwd }: Scene): string {
  const found = [...filesFound(call.outcome === 'ok' ? call.output.slice(0, SEARCHED_LENGTH) : '').keys()]
  const more = found.length > MOST_FOUND || call.output.length > SEARCHED_LENGTH ? ' and more' : ''
  return `${callLine(call, cwd)}${found.length > 0 ? ` found ${found.slice(0, MOST_FOUND).join(', ')}${more}` : ''}`
}

/** Reads and searches that follow each other. They are news only as the last thing that was done. */
export function lookRow(calls: (Call & Entry)[], scene: Scene, options: CallOptions): Row {
  const lines = new Set(
    calls.map((call) =>
      call.outcome !== 'ok'
        ? callLine(call, scene.cwd)
        : call.action === 'read'
          ? `Read ${clip(baseName(call.target), 200)}`
          : searchLine(call, scene),
    ),
  )
  const line = lineOf(scene.lift([...lines].slice(-MOST_FOUND).join('; ')), 0, options)
  // What was looked at in the end is what the next step is about.
  const last = calls.at(-1) as Call
  const seen =
    options.urgency && last.outcome === 'ok' && callsSince(last, scene) === 0
      ? firstLines(last.output.replace(/^ *(\d+)[→\t]/gm, ''), LAST_LOOK_LINES + 1)
      : []
  const isWhole = seen.length > 0 && seen.length <= LAST_LOOK_LINES && last.output.length < 4000
  const quoted = isWhole
    ? [pieceOf(fenced(scene.lift(seen.join('\n').replaceAll(`${scene.cwd}/`, ''))), WORTH.lastLook, { needs: [line] })]
    : []
  return rowOf([line, ...quoted], calls, options)
}

function commitRow(call: Call & Entry, commit: Commit, scene: Scene, options: CallOptions): Row {
  const { hash, subject, body, fate } = commit
  const label = `Committed${hash ? ` ${hash}` : ''}${fate ? ` (since ${fate})` : ''}`
  const worth = Math.max(options.urgency ?? 0, WORTH.commit * options.favour * (fate ? 0.1 : 1))
  if (!subject) return rowOf([pieceOf(label, worth)], [call], options)
  return messageRow(scene.lift(`${subject}\n\n${body.replace(/(?<=\S)\n *(?![-*\s]|\d+\.)/g, ' ')}`), {
    label,
    worth: fate ? 0 : WORTH.commitBody * options.favour,
    opening: { words: 1, worth },
  })
}

/** A test that failed and was then mended is a finding. A slip that the compiler caught, or a wrong flag, is not. */
function failureWorth(call: Call, { state, orders }: Scene): [worth: number, note: string] {
  const failure = runsOf(call).find(({ verdict }) => verdict === 'failed')
  const order = orders.get(call) ?? 0
  if (state.unsolved?.call === call || state.checks.some((check) => check.call === call)) return [0, '']
  const isMended = state.checks.some(
    (check) => check.order > order && check.kind === failure?.kind && check.verdict === 'passed',
  )
  const isFinding = failure !== undefined && readingOf(call).tests.failing.length > 0
  return [isFinding ? WORTH.failedTest : 0, isMended ? ' (passed later)' : '']
}

function commandWorth(call: Call, scene: Scene): [worth: number, note: string] {
  if (call.outcome === 'refused')
    return [call.action === 'command' || call.action === 'change' ? WORTH.refusedCall : 0, '']
  if (hasFailed(call)) return failureWorth(call, scene)
  if (call.action !== 'command')
    return [
      call.action === 'other' && /create|update|comment|save|send|delete|add/i.test(call.name) ? WORTH.otherCall : 0,
      '',
    ]
  return [looksAround(call) ? 0 : runsOf(call).length > 0 ? WORTH.check : WORTH.command, '']
}

/** A short output whole, and of the latest, if it is long, its start. */
function outputOf({ output }: Call, isLatest: boolean): string {
  const lines = firstLines(output, SHORT_OUTPUT_LINES + 1)
  if (lines.length <= SHORT_OUTPUT_LINES && output.length <= SHORT_OUTPUT_LENGTH) return lines.join('\n')
  if (!isLatest) return ''
  const start = lines.slice(0, SHORT_OUTPUT_LINES / 2).join('\n')
  return `${start.slice(0, cutPoint(start, SHORT_OUTPUT_LENGTH / 2))}\n${ELLIPSIS}`
}

export function callRow(call: Call & Entry, scene: Scene, options: CallOptions): Row {
  const commit = scene.state.commits.find(({ order }) => order === scene.orders.get(call))
  if (commit) return commitRow(call, commit, scene, options)
  const [worth, note] = commandWorth(call, scene)
  const line = lineOf(scene.lift(callLine(call, scene.cwd)) + note, worth, options)
  const output =
    options.urgency && runsOf(call).length === 0 && !hasFailed(call) && outputOf(call, callsSince(call, scene) === 0)
  const quoted = output
    ? [pieceOf(fenced(scene.lift(output)), (options.urgency ?? 0) * WORTH.outputShare, { needs: [line] })]
    : []
  return rowOf([line, ...quoted], [call], options)
}
