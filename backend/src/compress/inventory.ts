// The sections that list things: files, commands and bare names.
import { tokenCost } from '@carryover/shared'
import type { Turn } from '../transcript/conversation'
import { commandLine, looksAround } from './call-rows'
import { clip, ELLIPSIS, inlineCode, relativePath } from './cutting'
import { lineRow, pieceOf, type Piece, type Row, type Section } from './outline'
import { entriesOfKind } from './standing'
import { NAMES, WORTH } from './value'

const PATH_LENGTH = 300
/** Each further command in the list is worth this share of the one before. */
const COMMAND_FALLOFF = 0.8

/** Files of one folder share its name: `src/{cart.ts, tax.ts}`. */
function fileRow(label: string, paths: string[], worth: number): Row {
  const folders = new Map<string, { piece?: Piece; files: Piece[] }>()
  for (const path of paths.toSorted()) {
    const name = path.slice(0, path.lastIndexOf('/') + 1)
    const folder = folders.get(name) ?? { piece: name ? pieceOf(name, 0) : undefined, files: [] }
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
    return `${label}: ${[...groups, ...(left > 0 ? [`${left} more`] : [])].join(', ')}`
  }
  const pieces = [...folders.values()].flatMap(({ piece, files }) => (piece ? [piece, ...files] : files))
  return { pieces, openingCost: tokenCost(`${label}: 10 more\n`), render }
}

export function filesSection(turns: Turn[], cwd: string | null): Section {
  const calls = entriesOfKind(turns, 'call').filter(({ entry }) => entry.outcome === 'ok' && entry.target !== '')
  const pathsOf = (action: string): Set<string> =>
    new Set(
      calls.flatMap(({ entry }) => (entry.action === action ? clip(relativePath(entry.target, cwd), PATH_LENGTH) : [])),
    )
  const changed = pathsOf('change')
  const read = [...pathsOf('read')].filter((path) => !changed.has(path))
  return {
    heading: 'Files',
    rows: [fileRow('Changed', [...changed], WORTH.changedFile), fileRow('Read', read, WORTH.readFile)],
  }
}

/** Commands that build, test or run something and whose latest run succeeded, the most used first. */
export function commandsSection(turns: Turn[], cwd: string | null): Section {
  const runs = new Map<string, number>()
  for (const { entry } of entriesOfKind(turns, 'call')) {
    if (entry.action !== 'command') continue
    const line = commandLine(entry.target, cwd)
    const count = runs.get(line) ?? 0
    runs.delete(line)
    if (entry.outcome === 'ok' && line && !line.endsWith(ELLIPSIS) && !looksAround(line)) runs.set(line, count + 1)
  }
  const ranked = [...runs].reverse().sort(([, a], [, b]) => b - a)
  const rows = ranked.map(([line, count], rank) =>
    lineRow(pieceOf(`- ${inlineCode(line)}`, WORTH.workingCommand * Math.min(count, 4) * COMMAND_FALLOFF ** rank)),
  )
  return { heading: 'Commands that worked', rows }
}

export function namesSection(values: Map<string, number>): Section {
  const pieces = [...values]
    .filter(([, value]) => value >= NAMES.least)
    .map(([name]) => name)
    .sort()
    .map((name) => pieceOf(name, 0, { cost: tokenCost(name), names: [name] }))
  const render = (chosen: Piece[]): string => chosen.map(({ text }) => text).join(' ')
  return { heading: 'Also mentioned', rows: [{ pieces, openingCost: 0, render }] }
}
