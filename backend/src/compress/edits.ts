// What edits did to the code: the symbols that came and went, and the lines that still stand.
import { diffArrays } from 'diff'
import type { Call, Edit } from '../conversation/conversation'
import type { FileChange } from '../conversation/file-changes'
import { isDocument } from '../conversation/paths'
import { ELLIPSIS, inlineCode, oneLine } from './cutting'
import { definitionsIn } from './places'
import { countWords, sentencesOf } from '../conversation/sentences'
import { REACH } from './value'

export interface Symbols {
  added: string[]
  /** Those that were there, and stand in what was replaced. */
  touched: string[]
  removed: string[]
  /** Those, and the ones that the session both added and removed. */
  gone: string[]
  /** Those of `removed` that other files could use. */
  withdrawn: string[]
  /** How each that was added is declared, with the start of its comment. */
  declarations: Map<string, string>
}

/** A `passing` symbol was added and removed again. */
type Fate = 'added' | 'touched' | 'removed' | 'passing'

/** A longer change is told by the definitions that it adds. */
const MOST_LINES = 60
/** A definition's head, over several lines if its parameters are, and the docstring under it. */
const DECLARATION = /^(.*\($[^]*?^\s*\).*|.*)(?:\n\s*"""\s*(.+?)(?:"""|$))?/m
const [MOST_REMOVED, LINE_LENGTH] = [14, 200]

/** Nothing where neither parameters nor a comment would add to the name. */
function declarationOf(symbol: string, text: string, index: number): string {
  const [head = '', below = ''] = DECLARATION.exec(text.slice(index, index + 600))?.slice(1) ?? []
  const above =
    /(?:^[ \t]*(?:\/\/+|#|\/?\*+\/?).*\n)+$(?![^])/m.exec(text.slice(Math.max(0, index - 800), index))?.[0] ?? ''
  const comment = oneLine(above.replace(/^[ \t]*(?:\/\/+|#|\/?\*+\/?)|\*\/$/gm, '') || below)
  const [first = ''] = sentencesOf(comment.startsWith(`${symbol} `) ? comment.slice(symbol.length + 1) : comment)
  const said = countWords(first) > 3 ? first : ''
  const signature = oneLine(head)
    .replace(/\( /, '(')
    .replace(/,? \)/, ')')
    .replace(/ ?(?:\{|\{ .*|,? do\b.*|:)$/, '')
  if (signature.length > LINE_LENGTH || (!said && !signature.includes(','))) return ''
  return `${inlineCode(signature)}${said && said.length <= LINE_LENGTH ? ` ${said}` : ''}`
}

/** `isNew` says that a file which is written whole did not exist before. */
export function symbolsOf(edits: Edit[], path: string, isNew: boolean): Symbols {
  const declared = new Map<string, Parameters<typeof declarationOf>>()
  const fates = new Map<string, Fate>()
  const hidden = new Set<string>()
  for (const { before, after } of isDocument(path) ? [] : edits) {
    const had = new Set<string>()
    for (const { symbol, line } of definitionsIn(before)) {
      // A replacement of every use of a name also changes its definition.
      const bare = symbol.slice(symbol.lastIndexOf('.') + 1)
      had.add(fates.has(bare) ? bare : symbol)
      if (/\b(?:defp|private) /.test(line)) hidden.add(symbol)
    }
    const has = new Set<string>()
    for (const { symbol, index } of definitionsIn(after)) {
      has.add(symbol)
      declared.set(symbol, [symbol, after, index])
    }
    for (const symbol of before === '' ? fates.keys() : had) {
      if (has.has(symbol)) continue
      fates.set(symbol, fates.get(symbol) === 'added' || fates.get(symbol) === 'passing' ? 'passing' : 'removed')
    }
    for (const symbol of has) {
      // What a rewritten file had before is not known.
      if (before === '' && !isNew) continue
      const wasThere = had.has(symbol) || (fates.get(symbol) ?? 'passing') !== 'passing'
      if (fates.get(symbol) !== 'added') fates.set(symbol, wasThere ? 'touched' : 'added')
    }
  }
  // A module's dotted name only repeats its file's.
  const having = (fate: Fate): string[] =>
    [...fates.keys()].filter((symbol) => fates.get(symbol) === fate && !symbol.includes('.'))
  const [added, removed] = [having('added'), having('removed')]
  const declarations = added.flatMap((symbol) => {
    const where = declared.get(symbol)
    const text = where && declarationOf(...where)
    return text ? [[symbol, text] as const] : []
  })
  return {
    added,
    touched: having('touched'),
    removed,
    gone: [...removed, ...having('passing')],
    withdrawn: removed.filter((symbol) => !hidden.has(symbol)),
    declarations: new Map(declarations),
  }
}

/** For each of the files that were lately worked on. */
export function symbolsByFile(files: FileChange[]): Map<FileChange, Symbols> {
  const latest = files.toSorted((a, b) => b.last.order - a.last.order).slice(0, REACH.lastFiles)
  return new Map(
    latest.map((file) => {
      const edits = file.edits.slice(-REACH.lastEdits).flatMap(({ call }) => call.edits ?? [])
      return [file, symbolsOf(file.status === 'deleted' ? [] : edits, file.path, file.isNew)]
    }),
  )
}

const linesOf = (text: string): string[] => text.split('\n').filter((line) => line.trim() !== '')

/** The changed lines, with one line of what stands around them. */
function hunksOf({ before, after }: Edit): string[] | undefined {
  const parts = diffArrays(linesOf(before), linesOf(after), { maxEditLength: 2 * MOST_LINES })
  return parts?.flatMap(({ value, added, removed }, i) => {
    if (added || removed) return value.map((line) => `${added ? '+' : '-'}${line}`)
    const [first, last] = [i > 0 && i < parts.length - 1, i < parts.length - 1]
    const around =
      first && value.length > 2 ? [value[0], ELLIPSIS, value.at(-1)] : first ? value : last ? value.slice(-1) : []
    return around.map((line) => ` ${line}`)
  })
}

function dedented(lines: string[]): string {
  const depth = Math.min(...lines.filter((line) => line !== ` ${ELLIPSIS}`).map((line) => line.slice(1).search(/\S/)))
  return lines.map((line) => (line === ` ${ELLIPSIS}` ? line : line.charAt(0) + line.slice(1 + depth))).join('\n')
}

/** Whether a later edit of the file replaced any line that this one wrote. */
function isOutdated(call: Call, added: string[], { edits, status }: FileChange): boolean {
  const index = edits.findIndex((edit) => edit.call === call)
  if (index === -1 || status === 'deleted') return true
  const telling = added.map((line) => line.slice(1).trim()).filter((line) => line.length > 12)
  const replaces = ({ before, after }: Edit): boolean =>
    telling.some((line) => (before === '' || before.includes(line)) && !after.includes(line))
  return edits.slice(index + 1).some((later) => later.call.edits?.some(replaces))
}

/** A call's change as a diff, or where that is long as its new lines, or else its new definitions. Nothing where it no longer stands. */
export function diffOf(call: Call, file: FileChange): string | undefined {
  const edits = call.edits ?? []
  const hunks = edits.map(hunksOf)
  const changed = hunks.every(Boolean) ? (hunks as string[][]).flat() : undefined
  const written = changed?.filter((line) => !line.startsWith('-'))
  const defined = (): string[] =>
    edits.flatMap(({ before, after }) =>
      [...definitionsIn(isDocument(file.path) || (before === '' && file.isNew) ? '' : after)]
        .filter(({ symbol }) => !before.includes(symbol))
        .map(({ line }) => `+${line.replace(/ ?(?:\{|do)$/, '')} ${ELLIPSIS}`),
    )
  const lines = [changed, written].find((some) => some && some.length <= MOST_LINES) ?? defined()
  const writesNothing = !lines.some((line) => line.startsWith('+')) && lines.length > MOST_REMOVED
  if (
    lines.length === 0 ||
    lines.length > MOST_LINES ||
    writesNothing ||
    lines.some(({ length }) => length > LINE_LENGTH)
  )
    return undefined
  const added = lines.filter((line) => line.startsWith('+')).map((line) => line.replace(` ${ELLIPSIS}`, ''))
  return isOutdated(call, added, file) ? undefined : dedented(lines)
}
