// "Defined in": the project's own names that are still in play, and that nothing else in the text says.
import { tokenCost } from '@carryover/shared'
import { baseName, isProjectsOwn, relativePath } from '../conversation/paths'
import { clip } from './cutting'
import type { Vocabulary } from './names'
import { pieceOf, type Piece, type Row, type Section } from './outline'
import type { Scene } from './scene'
import { NAMING, WORTH } from './value'

const [SYMBOLS_PER_FILE, NAME_LENGTH] = [8, 200]
const WORKTREES = /\/\.[\w/-]*worktrees\//

const namesRow = (head: Piece, names: Piece[]): Row => ({
  pieces: [head, ...names],
  openingCost: 0,
  pool: 'names',
  render: (chosen) => chosen.map(({ text }) => text).join(' '),
})

const namePiece = (name: string, head: Piece, worth = 0): Piece =>
  pieceOf(name, worth, { cost: tokenCost(name), needs: [head], standsAlone: true, naming: NAMING.bare })

export function definitionsSection({ state, symbols, cwd, inHand }: Scene, { best, homes, used }: Vocabulary): Section {
  const changes = new Map(state.files.flatMap((file) => [[file.path, file] as const, [file.from, file] as const]))
  const gone = new Set([
    ...[...symbols.values()].flatMap((own) => own.gone),
    ...state.files.flatMap(({ status, path, from }) =>
      status === 'deleted' ? baseName(path) : from ? baseName(from) : [],
    ),
  ])
  /** The name that a file has now, if it is the project's own and what was seen in it is still there. */
  function nameNow(seen: string): string | undefined {
    const path = relativePath(seen, cwd)
    const change = changes.get(path)
    // From a worktree, the main checkout is the project too.
    const isOwn =
      isProjectsOwn(path.replace(/\.log$/, '')) || isProjectsOwn(relativePath(seen, cwd?.split(WORKTREES)[0] ?? null))
    const isUnsure = change && (change.status === 'deleted' || change.status === 'restored' || !symbols.has(change))
    return isOwn && !isUnsure ? clip(baseName(change?.path ?? path), NAME_LENGTH) : undefined
  }
  const files = new Map<string, string[]>()
  const others: string[] = []
  for (const name of best.filter((one) => !gone.has(one))) {
    const home = name.includes('.') ? undefined : homes.get(name)
    const file = home && nameNow(home)
    if (file) files.set(file, [...(files.get(file) ?? []), name])
    const place = used.has(name) ? (home ?? used.get(name)) : undefined
    if (place === '' || (place && nameNow(place))) others.push(name)
  }
  const rows = [...files.keys()].sort().map((file) => {
    const head = pieceOf(`${file}:`, 0, { isHead: true })
    const defined = (files.get(file) ?? []).slice(0, SYMBOLS_PER_FILE)
    return namesRow(
      head,
      defined.map((symbol) => namePiece(symbol, head, inHand.includes(symbol) ? WORTH.placed : 0)),
    )
  })
  const head = pieceOf('Also in play:', 0, { isHead: true })
  return {
    heading: 'Defined in',
    rows: [
      ...rows,
      namesRow(
        head,
        others.map((name) => namePiece(name, head)),
      ),
    ],
  }
}
