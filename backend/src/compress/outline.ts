// A hand-over before it is cut: sections of rows, rows of pieces. Choosing pieces is all that compression does.
import { tokenCost } from '@carryover/shared'
import { namesIn } from './names'
import { NAMING, type Naming, type SHARES } from './value'

export interface Piece {
  text: string
  /** In tokens, beyond what it `needs`. */
  cost: number
  /** Its value if nothing in it has been said yet, names aside. */
  value: number
  names: string[]
  /** What its names add to its worth. Nothing, where it is null. */
  naming: Naming | null
  /** Pieces that must be there too. */
  needs: Piece[]
  /** Its value holds even where its words have been said. */
  standsAlone?: boolean
  required?: boolean
  /** It comes only with a piece that needs it. */
  isHead?: boolean
  /** Kept here once a selection has needed them. */
  phrases?: string[]
}

export interface Row {
  pieces: Piece[]
  /** What the row costs once it has any piece: its label and line end. */
  openingCost: number
  /** The row with these of its pieces, which come in the row's order. */
  render: (chosen: Piece[]) => string
  turn?: number
  /** How far into the session it lies, from 0 to 1. Only rows of the story have one. */
  position?: number
  /** The limited part of the budget that it is paid from. */
  pool?: keyof typeof SHARES
}

export interface Section {
  heading: string
  rows: Row[]
  /** Joins the rows that have anything chosen. Without it, each is a line. */
  join?: (rows: { row: Row; text: string }[]) => string
}

/** What joins a piece to its neighbours, on average. */
const JOINT_COST = 1

export function pieceOf(text: string, worth: number, rest: Partial<Piece> = {}): Piece {
  const {
    cost = tokenCost(text) + JOINT_COST,
    needs = [],
    naming = NAMING.passage,
    standsAlone,
    required,
    isHead,
  } = rest
  const names = namesIn(text)
  return { text, cost, value: worth * cost, names, naming, needs, standsAlone, required, isHead, phrases: undefined }
}

/** Neither comes without the other. */
export function tie(one?: Piece, other?: Piece): void {
  if (!one || !other) return
  one.needs.push(other)
  other.needs.push(one)
}

/** A row that is one line, there or not. */
export const lineRow = (piece: Piece, turn?: number): Row => ({
  pieces: [piece],
  openingCost: 0,
  render: () => piece.text,
  turn,
})

/** A line in its shortest form and in fuller ones, each with its worth. */
export function formsOf(...forms: [text: string, worth: number][]): Piece[] {
  const pieces: Piece[] = []
  for (const [text, worth] of forms) {
    const shorter = pieces.at(-1)
    if (text === shorter?.text) continue
    const cost = shorter && Math.max(1, tokenCost(text) - tokenCost(shorter.text))
    pieces.push(pieceOf(text, worth, { cost, needs: pieces.slice(-1), standsAlone: true }))
  }
  return pieces
}

/** Lines under a label, each in the fullest of its forms that is chosen. */
export const groupRow = (label: string, lines: Piece[][]): Row => ({
  pieces: lines.flat(),
  openingCost: tokenCost(label),
  render: (chosen) =>
    [label, ...lines.map((forms) => forms.findLast((piece) => chosen.includes(piece))?.text)]
      .filter(Boolean)
      .join('\n'),
})

export function renderSections(sections: Section[], chosen: ReadonlySet<Piece>): string[] {
  return sections.flatMap(({ heading, rows, join }) => {
    const filled = rows.flatMap((row) => {
      const pieces = row.pieces.filter((piece) => chosen.has(piece))
      return pieces.length > 0 ? [{ row, text: row.render(pieces) }] : []
    })
    if (filled.length === 0) return []
    return [`## ${heading}\n${join ? join(filled) : filled.map(({ text }) => text).join('\n')}`]
  })
}
