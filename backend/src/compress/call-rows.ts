// Tool calls as rows with three renderings: a line, the line with an excerpt, the whole.
import { KEEPIT_MARKER, tokenCost } from '@carryover/shared'
import type { Call, Entry } from '../conversation/conversation'
import { clip, ELLIPSIS, fenced, firstLines, inlineCode, lastLines, relativePath } from './cutting'
import { entryText, outcomeNote } from './full-text'
import { lineRow, pieceOf, type Piece, type Row } from './outline'
import { entryTokens } from './sizes'
import { WORTH } from './value'

const COMMAND_LENGTH = 160
const ERROR_LENGTH = 200
const EXCERPT_LINES = 3
const OPENING_COST = tokenCost('\n  ')
const LOOKS_AROUND =
  /^(?:ls|cat|head|tail|grep|rg|find|fd|wc|echo|printf|pwd|which|sed|awk|tree|sleep|stat|file|diff|jq|cd|for|while|if|test|mkdir|rm|cp|mv|git|gh|python3? -c?|node -e)(?:\s|$)/
const ERROR_LINE =
  /\b(?:error|fail(?:ed|ure)?|fatal|panic|exception|denied|not found|cannot|timed out)\b|\wError\b|エラー/i
const COMMIT = /^\[([^\s\]]+)(?: \(root-commit\))? ([0-9a-f]{7,12})\] (.+)/m

/** A command as one would type it again: without the change of folder, the plumbing or a here-document. */
export function commandLine(command: string, cwd: string | null): string {
  const local = cwd && cwd.length > 1 ? command.replaceAll(`${cwd}/`, '') : command
  const [head = '', ...body] = local.slice(0, 2000).split('<<')
  const line = head
    .replace(/^\s*#.*\n/, '')
    .replace(/^cd (\S+) ?(?:&&|;|\n)\s*/, (all, folder: string) => (folder.replaceAll('"', '') === cwd ? '' : all))
    .replace(/ 2>(?:&1|\/dev\/null)| ?\| ?(?:head|tail)(?: -n)?(?: -?\d+)?/g, '')
    .replaceAll('\\\n', ' ')
    .trim()
    .replace(/\n+/g, '; ')
  return clip(`${line}${body.length > 0 ? ` ${ELLIPSIS}` : ''}`, COMMAND_LENGTH)
}

/** Whether a command only inspects or moves things, so that neither its success nor its failure is news. */
export const looksAround = (line: string): boolean =>
  LOOKS_AROUND.test(line.replace(/^(?:cd \S+ ?(?:&&|;) |\w+=\S+;? )+/, ''))

/** The error's own line. */
export function errorLine({ output }: Call): string {
  const lines = [...firstLines(output, 40), ...lastLines(output, 40)].filter((line) => !/^Exit code \d+$/.test(line))
  const telling = lines.find((line) => line.trim().length > 12 && ERROR_LINE.test(line))
  return clip(telling ?? lines.at(-1) ?? output, ERROR_LENGTH).replace(KEEPIT_MARKER, '')
}

export function callLine(call: Call, cwd: string | null): string {
  const isFile = call.action === 'read' || call.action === 'change'
  const target = isFile ? clip(relativePath(call.target, cwd), 300) : commandLine(call.target, cwd)
  const shown = target && ` ${isFile ? target : inlineCode(target)}`
  const { name: tool } = call
  if (call.outcome === 'failed')
    return `Failed:${call.action === 'command' ? '' : ` ${tool}`}${shown} → ${errorLine(call)}`
  if (call.outcome === 'ok' && call.action === 'change') return `Changed${shown}`
  if (call.outcome === 'ok' && call.action === 'command') return `Ran${shown}`
  return `${tool}${shown}${outcomeNote(call)}`
}

function lineOf(call: Call, cwd: string | null): [text: string, worth: number] {
  const commit = call.action === 'command' && call.target.includes('commit') && COMMIT.exec(call.output)
  if (commit && call.outcome === 'ok') return [`Committed ${commit[2]}: ${clip(commit[3] ?? '', 120)}`, WORTH.commit]
  const line = callLine(call, cwd)
  // The list as it ended is under "Where it stands".
  if (call.action === 'tasks') return [line, 0]
  if (call.outcome === 'refused') return [line, WORTH.refusedCall]
  if (call.action === 'command' && !looksAround(commandLine(call.target, cwd))) {
    return [line, call.outcome === 'failed' ? WORTH.failedCommand : WORTH.command]
  }
  return [line, call.action === 'change' && call.outcome === 'ok' ? WORTH.change : WORTH.otherCall]
}

function excerptOf({ output }: Call): string {
  const head = firstLines(output, 2 * EXCERPT_LINES + 1)
  const lines =
    head.length <= 2 * EXCERPT_LINES
      ? head
      : [...head.slice(0, EXCERPT_LINES), ELLIPSIS, ...lastLines(output, EXCERPT_LINES)]
  return lines.map((line) => clip(line, ERROR_LENGTH)).join('\n')
}

/** What a call's line is worth at most, going by what costs nothing to find out. */
export function callPromise({ action, outcome, target }: Call): number {
  if (action === 'command' && target.includes('commit')) return WORTH.commit
  if (action === 'tasks') return 0
  if (outcome === 'refused' || (outcome === 'failed' && action === 'command')) return WORTH.failedCommand
  return action === 'change' ? WORTH.change : action === 'command' ? WORTH.command : WORTH.otherCall
}

export function callRow(call: Call & Entry, cwd: string | null, hasOutput: boolean): Row {
  const line = pieceOf(...lineOf(call, cwd))
  if (!hasOutput) return { ...lineRow(line), openingCost: OPENING_COST }
  const pieces: Piece[] = [line]
  if (call.output !== '' && call.action !== 'read' && call.action !== 'change' && call.action !== 'tasks') {
    pieces.push(pieceOf(fenced(excerptOf(call), 'output'), WORTH.outputExcerpt, { needs: line, names: [] }))
  }
  const cost = Math.max(
    1,
    pieces.reduce((rest, piece) => rest - piece.cost, entryTokens(call)),
  )
  const worth = call.action === 'read' ? WORTH.fileDump : WORTH.wholeOutput
  const whole: Piece = { text: '', cost, value: cost * worth, names: [], needs: pieces.at(-1), standsAlone: true }
  return {
    pieces: [...pieces, whole],
    openingCost: OPENING_COST,
    render: (chosen) => (chosen.includes(whole) ? entryText(call) : chosen.map(({ text }) => text).join('\n')),
  }
}
