// The sections that list things: files, definitions, commands and bare names.
import { tokenCost } from '@carryover/shared'
import type { Turn } from '../conversation/conversation'
import { commandLine, looksAround } from './call-rows'
import { clip, ELLIPSIS, inlineCode, relativePath } from './cutting'
import type { Vocabulary } from './names'
import { lineRow, pieceOf, type Piece, type Row, type Section } from './outline'
import { entriesOfKind } from './standing'
import { NAMES, WORTH } from './value'

const PATH_LENGTH = 300
const SYMBOLS_PER_FILE = 12
/** Each further command in the list is worth this share of the one before. */
const COMMAND_FALLOFF = 0.6

/** Files of one folder share its name: `src/{cart.ts, tax.ts}`. */
function fileRow(label: string, paths: string[], worth: number): Row {
  const folders = new Map<string, { piece?: Piece; files: Piece[] }>()
  for (const path of paths.toSorted()) {
    const name = path.slice(0, path.lastIndexOf('/') + 1)
    const folder = folders.get(name) ?? { piece: name ? pieceOf(name, 0, { isHead: true }) : undefined, files: [] }
    const file = pieceOf(path.slice(name.length), worth, { needs: folder.piece, standsAlone: true })
    // A file's place counts with the file, so that a deep folder does not price it out.
    file.value += (worth * (folder.piece?.cost ?? 0)) / 2
    folder.files.push(file)
    folders.set(name, folder)
  }
  const render = (chosen: Piece[]): string => {
    const has = new Set(chosen)
    const groups = [...folders].flatMap(([name, { files }]) => {
      const names = files.filter((file) => has.has(file)).map(({ text }) => text)
      return name && names.length > 1 ? [`${name}{${names.join(', ')}}`] : names.map((file) => name + file)
    })
    const left =
      paths.length - [...folders.values()].flatMap(({ files }) => files).filter((file) => has.has(file)).length
    return `${label}: ${[...groups, ...(left > 0 && worth > 0 ? [`${left} more`] : [])].join(', ')}`
  }
  const pieces = [...folders.values()].flatMap(({ piece, files }) => (piece ? [piece, ...files] : files))
  return { pieces, openingCost: tokenCost(`${label}: 10 more\n`), render }
}

const baseName = (path: string): string => path.slice(Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1)

export function filesSection(turns: Turn[], cwd: string | null, vocabulary: Vocabulary): Section {
  const calls = entriesOfKind(turns, 'call').filter(({ entry }) => entry.outcome === 'ok' && entry.target !== '')
  const pathsOf = (action: string): Set<string> =>
    new Set(
      [...new Set(calls.filter(({ entry }) => entry.action === action).map(({ entry }) => entry.target))].map((path) =>
        clip(relativePath(path, cwd), PATH_LENGTH),
      ),
    )
  const changed = pathsOf('change')
  const read = [...pathsOf('read')].filter((path) => !changed.has(path))
  const opened = new Set([...changed, ...read].map(baseName))
  const seen = vocabulary.best
    .filter((name) => vocabulary.paths.has(name) && !opened.has(name))
    .map((name) => relativePath(vocabulary.paths.get(name) ?? name, cwd))
  return {
    heading: 'Files',
    rows: [
      fileRow('Changed', [...changed], WORTH.changedFile),
      fileRow('Read', read, WORTH.readFile),
      fileRow('Seen', seen, 0),
    ],
  }
}

/** A line for each file, with the symbols that it defines. */
export function definitionsSection(vocabulary: Vocabulary): Section {
  const files = new Map<string, string[]>()
  for (const symbol of vocabulary.best.filter((name) => vocabulary.homes.has(name))) {
    const file = clip(baseName(vocabulary.homes.get(symbol) ?? ''), PATH_LENGTH)
    files.set(file, [...(files.get(file) ?? []), symbol])
  }
  const rows = [...files.keys()].sort().map((file): Row => {
    const head = pieceOf(`${file}:`, 0, { isHead: true })
    const symbols = (files.get(file) ?? []).slice(0, SYMBOLS_PER_FILE).map((symbol) => ({
      ...pieceOf(symbol, 0, { cost: tokenCost(symbol), needs: head, standsAlone: true }),
      value: (vocabulary.values.get(symbol) ?? 0) * NAMES.placed,
    }))
    return { pieces: [head, ...symbols], openingCost: 0, render: (chosen) => chosen.map(({ text }) => text).join(' ') }
  })
  return { heading: 'Defined in', rows }
}

/** Commands that build, test or run something and whose latest run succeeded, the most used first. */
export function commandsSection(turns: Turn[], cwd: string | null): Section {
  const runs = new Map<string, number>()
  for (const { entry } of entriesOfKind(turns, 'call').slice(-NAMES.lastCalls)) {
    if (entry.action !== 'command') continue
    const line = commandLine(entry.target, cwd)
    const count = runs.get(line) ?? 0
    runs.delete(line)
    if (entry.outcome === 'ok' && line && !line.endsWith(ELLIPSIS) && !looksAround(line)) runs.set(line, count + 1)
  }
  const ranked = [...runs].reverse().sort(([, a], [, b]) => b - a)
  const rows = ranked.map(([line, count], rank) =>
    lineRow(pieceOf(`- ${inlineCode(line)}`, WORTH.workingCommand * Math.min(count, 2) * COMMAND_FALLOFF ** rank)),
  )
  return { heading: 'Commands that worked', rows }
}

export function namesSection(vocabulary: Vocabulary): Section {
  const pieces = vocabulary.best.toSorted().map((name) => pieceOf(name, 0, { cost: tokenCost(name) }))
  const render = (chosen: Piece[]): string => chosen.map(({ text }) => text).join(' ')
  return { heading: 'Also mentioned', rows: [{ pieces, openingCost: 0, render }] }
}
