// What edits did to the code: the symbols that came and went, and the lines that still stand.
import { diffArrays } from 'diff'
import type { Call, Edit } from '../conversation/conversation'
import type { FileChange } from '../conversation/file-changes'
import { isDocument } from '../conversation/paths'
import { ELLIPSIS } from './cutting'
import { definitionsIn } from './places'

export interface Symbols {
  added: string[]
  /** Those that were there, and stand in what was replaced. */
  touched: string[]
  removed: string[]
}

/** A longer change is told by the definitions that it adds. */
const MOST_LINES = 45
const [MOST_DEFINITIONS, LINE_LENGTH] = [16, 200]

/** `isNew` says that a file which is written whole did not exist before. */
export function symbolsOf(edits: Edit[], path: string, isNew: boolean): Symbols {
  const fates = new Map<string, keyof Symbols>()
  for (const { before, after } of isDocument(path) ? [] : edits) {
    const [had, has] = [before, after].map((text) => new Set([...definitionsIn(text)].map(({ symbol }) => symbol)))
    for (const symbol of before === '' ? fates.keys() : (had ?? [])) {
      if (has?.has(symbol) || after.includes(symbol)) continue
      if (fates.get(symbol) === 'added') fates.delete(symbol)
      else fates.set(symbol, 'removed')
    }
    for (const symbol of has ?? []) {
      const wasThere = had?.has(symbol) || before.includes(symbol) || (before === '' && !isNew) || fates.has(symbol)
      if (fates.get(symbol) !== 'added') fates.set(symbol, wasThere ? 'touched' : 'added')
    }
  }
  const having = (fate: keyof Symbols): string[] => [...fates.keys()].filter((symbol) => fates.get(symbol) === fate)
  return { added: having('added'), touched: having('touched'), removed: having('removed') }
}

const linesOf = (text: string): string[] => text.split('\n').filter((line) => line.trim() !== '')

/** The changed lines, with one line of what stands around them. */
function hunksOf({ before, after }: Edit): string[] | undefined {
  const parts = diffArrays(linesOf(before), linesOf(after), { maxEditLength: MOST_LINES })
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

/** A call's change as a diff, or as its new definitions where it is long. Nothing where it no longer stands. */
export function diffOf(call: Call, file: FileChange): string | undefined {
  const edits = call.edits ?? []
  const hunks = edits.map(hunksOf)
  const isShort = hunks.every(Boolean) && hunks.flat().length <= MOST_LINES
  const lines = isShort
    ? (hunks as string[][]).flat()
    : edits.flatMap(({ before, after }) =>
        [...definitionsIn(isDocument(file.path) ? '' : after)]
          .filter(({ symbol }) => !before.includes(symbol))
          .map(({ line }) => `+${line.replace(/ ?(?:\{|do)$/, '')} ${ELLIPSIS}`),
      )
  const isTooLarge = lines.some(({ length }) => length > LINE_LENGTH) || (!isShort && lines.length > MOST_DEFINITIONS)
  if (lines.length === 0 || isTooLarge) return undefined
  const added = lines.filter((line) => line.startsWith('+')).map((line) => line.replace(` ${ELLIPSIS}`, ''))
  return isOutdated(call, added, file) ? undefined : dedented(lines)
}
