// The sections that list things: files, commands and definitions.
import { formatTurns, tokenCost } from '@carryover/shared'
import { hasFailed, runsOf, workingSteps } from '../conversation/checks'
import type { Call } from '../conversation/conversation'
import type { FileChange } from '../conversation/file-changes'
import { baseName, isProjectsOwn, relativePath } from '../conversation/paths'
import { looksAround, stepsLine } from './call-lines'
import { clip, ELLIPSIS, inlineCode } from './cutting'
import { symbolsOf, type Symbols } from './edits'
import type { Vocabulary } from './names'
import { lineRow, pieceOf, type Piece, type Row, type Section } from './outline'
import type { Scene } from './scene'
import { NAMES, NAMING, REACH, WORTH } from './value'

const PATH_LENGTH = 300
const SYMBOLS_PER_FILE = 8
/** Each further command in the list is worth this share of the one before. */
const COMMAND_FALLOFF = 0.6
const LAST_COMMANDS = 60

/** Files of one folder share its name: `src/{cart.ts, tax.ts}`. With `countsRest`, it says how many it leaves out. */
function fileRow(label: string, worths: [path: string, worth: number][], countsRest: boolean): Row {
  const folders = new Map<string, { piece?: Piece; files: Piece[] }>()
  for (const [whole, worth] of worths.toSorted(([a], [b]) => (a < b ? -1 : 1))) {
    const path = clip(whole, PATH_LENGTH)
    const name = path.slice(0, path.lastIndexOf('/') + 1)
    const folder = folders.get(name) ?? { piece: name ? pieceOf(name, 0, { isHead: true }) : undefined, files: [] }
    const needs = folder.piece ? [folder.piece] : []
    const file = pieceOf(path.slice(name.length), worth, {
      needs,
      standsAlone: true,
      naming: worth > 0 ? NAMING.file : NAMING.bare,
    })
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
    const left = worths.length - chosen.filter(({ isHead }) => !isHead).length
    return `${label}: ${[...groups, ...(left > 0 && countsRest ? [`${left} more`] : [])].join(', ')}`
  }
  const pieces = [...folders.values()].flatMap(({ piece, files }) => (piece ? [piece, ...files] : files))
  return { pieces, openingCost: tokenCost(`${label}: 10 more\n`), render }
}

/** What the edits did to each file that was lately worked on. */
export function symbolsByFile({ state }: Scene): Map<FileChange, Symbols> {
  const latest = state.files.toSorted((a, b) => b.last.order - a.last.order).slice(0, REACH.lastFiles)
  return new Map(
    latest.map((file) => {
      const edits = file.edits.slice(-REACH.lastEdits).flatMap(({ call }) => call.edits ?? [])
      return [file, symbolsOf(file.status === 'deleted' ? [] : edits, file.path, file.isNew)]
    }),
  )
}

function changeRow(file: FileChange, { added, touched, removed }: Symbols, worth: number): Row[] {
  const named = (verb: string, symbols: string[]): string[] => {
    const more = symbols.length - SYMBOLS_PER_FILE
    return symbols.length === 0
      ? []
      : [`${verb} ${symbols.slice(0, SYMBOLS_PER_FILE).join(', ')}${more > 0 ? ` and ${more} more` : ''}`]
  }
  const parts = [...named('added', added), ...named('touched', touched), ...named('removed', removed)]
  const turns = formatTurns({ first: file.first.turn, last: file.last.turn })
  const text = `- ${clip(baseName(file.path), PATH_LENGTH)} [${turns}]: ${parts.join('; ')}`
  return parts.length === 0 ? [] : [lineRow(pieceOf(text, worth, { standsAlone: true }))]
}

export function filesSection(scene: Scene, symbols: Map<FileChange, Symbols>, vocabulary: Vocabulary): Section {
  const { files, read, calls } = scene.state
  const lately = (order: number): number => 1 / (1 + (calls.length - order) / NAMES.halfLifeCalls)
  const having = (status: FileChange['status'], label: string): Row =>
    fileRow(
      label,
      files
        .filter((file) => file.status === status)
        .map(({ path, last }) => [path, WORTH.changedFile * (1 + lately(last.order))]),
      true,
    )
  const renamed = files
    .filter(({ status }) => status === 'renamed')
    .map(({ from, path }) => clip(`${from} → ${path}`, 2 * PATH_LENGTH))
  const known = new Set(
    [...files.flatMap(({ path, from = '' }) => [path, from]), ...read.map(({ path }) => path)].map(baseName),
  )
  const gone = files.filter(({ status }) => status === 'deleted').map(({ path }) => `${path}/`)
  const seen = vocabulary.best
    .filter((name) => vocabulary.paths.has(name) && !known.has(name))
    .map((name) => relativePath(vocabulary.paths.get(name) ?? name, scene.cwd))
    .filter((path) => isProjectsOwn(path) && !gone.some((folder) => path.startsWith(folder)))
  const rows: Row[] = [
    having('created', 'Created'),
    having('changed', 'Changed'),
    {
      pieces: renamed.map((text) => pieceOf(text, WORTH.changedFile, { standsAlone: true })),
      openingCost: tokenCost('Renamed:\n'),
      render: (chosen) => `Renamed: ${chosen.map(({ text }) => text).join(', ')}`,
    },
    having('deleted', 'Deleted'),
    having('restored', 'Changed and put back'),
    ...[...symbols].flatMap(([file, own]) =>
      changeRow(file, own, WORTH.oldChange + WORTH.change * lately(file.last.order)),
    ),
    fileRow(
      'Read',
      read.map(({ path, order }) => [path, WORTH.readFile * lately(order)]),
      false,
    ),
    {
      ...fileRow(
        'Seen',
        seen.map((path) => [path, 0]),
        false,
      ),
      pool: 'names',
    },
  ]
  return { heading: 'Files', rows }
}

/** A line for each of the project's files, with symbols that it still defines. */
export function definitionsSection(scene: Scene, symbols: Map<FileChange, Symbols>, vocabulary: Vocabulary): Section {
  const removed = new Set([...symbols.values()].flatMap((own) => own.removed))
  const changes = new Map(scene.state.files.flatMap((file) => [[file.path, file] as const, [file.from, file] as const]))
  const files = new Map<string, string[]>()
  for (const symbol of vocabulary.best.filter((name) => vocabulary.homes.has(name) && !removed.has(name))) {
    const path = relativePath(vocabulary.homes.get(symbol) ?? '', scene.cwd)
    const change = changes.get(path)
    const isUnsure = change && (change.status === 'deleted' || change.status === 'restored' || !symbols.has(change))
    if (!isProjectsOwn(path) || isUnsure) continue
    const file = clip(baseName(change?.path ?? path), PATH_LENGTH)
    files.set(file, [...(files.get(file) ?? []), symbol])
  }
  const rows = [...files.keys()].sort().map((file): Row => {
    const head = pieceOf(`${file}:`, 0, { isHead: true })
    const pieces = (files.get(file) ?? [])
      .slice(0, SYMBOLS_PER_FILE)
      .map((symbol) => pieceOf(symbol, 0, { cost: tokenCost(symbol), needs: [head], naming: NAMING.bare }))
    return {
      pieces: [head, ...pieces],
      openingCost: 0,
      pool: 'names',
      render: (chosen) => chosen.map(({ text }) => text).join(' '),
    }
  })
  const used = vocabulary.best.filter(
    (name) => vocabulary.used.has(name) && !vocabulary.homes.has(name) && !removed.has(name),
  )
  const isThere = (name: string): boolean => {
    const path = relativePath(vocabulary.used.get(name) ?? '', scene.cwd)
    const change = changes.get(path)
    return isProjectsOwn(path) && (!change || change.status === 'changed' || change.status === 'created')
  }
  const label = 'Also in the code:'
  rows.push({
    pieces: used.filter(isThere).map((name) => pieceOf(name, 0, { cost: tokenCost(name), naming: NAMING.bare })),
    openingCost: tokenCost(`\n${label}`),
    pool: 'names',
    render: (chosen) => [label, ...chosen.map(({ text }) => text)].join(' '),
  })
  return { heading: 'Defined in', rows }
}

const IS_BOOKKEEPING = /^(?:git|gh|glab|bd|curl|wget)$/

/** The commands of a line that are worth typing again, and whether each worked. */
function verdictsIn(call: Call, cwd: string | null): [line: string, worked: boolean][] {
  const runs = runsOf(call)
  if (runs.length > 0) {
    return runs.flatMap(({ steps, verdict }) =>
      verdict === 'unknown'
        ? []
        : steps.map((step): [string, boolean] => [stepsLine([step], cwd), verdict === 'passed']),
    )
  }
  const steps = workingSteps(call)
  if (
    call.action !== 'command' ||
    steps.length !== 1 ||
    IS_BOOKKEEPING.test(steps[0]?.program ?? '') ||
    looksAround(call)
  )
    return []
  return [
    [stepsLine(steps, cwd), call.outcome === 'ok' && steps.every(({ decidesExit }) => decidesExit) && !hasFailed(call)],
  ]
}

/** Commands that build, test or run something and whose latest run succeeded, the most used first. */
export function commandsSection({ state, cwd, lift }: Scene): Section {
  const runs = new Map<string, number>()
  for (const { call } of state.calls.filter(({ call }) => call.action === 'command').slice(-LAST_COMMANDS)) {
    for (const [line, worked] of verdictsIn(call, cwd)) {
      const count = runs.get(line) ?? 0
      runs.delete(line)
      if (worked && !line.endsWith(ELLIPSIS)) runs.set(line, count + 1)
    }
  }
  const ranked = [...runs].reverse().sort(([, a], [, b]) => b - a)
  const rows = ranked.map(([line, count], rank) =>
    lineRow(
      pieceOf(`- ${inlineCode(lift(line))}`, WORTH.workingCommand * Math.min(count, 2) * COMMAND_FALLOFF ** rank, {
        standsAlone: true,
      }),
    ),
  )
  return { heading: 'Commands that worked', rows }
}
