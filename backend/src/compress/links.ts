// Ties each block of a message to what it cannot be read without.
import { refersBack, takesBack } from '../conversation/cues'
import type { Block } from './blocks'
import { tie, type Piece } from './outline'

export interface Placed {
  block: Block
  /** One for each form. */
  pieces: Piece[]
}

const BY_NUMBER = /(?<!PR |issue )#\d\b|\b[Oo]ption [\dA-H]\b/
const IN_SERIES = /^(?:[A-Za-z]+ )?(?:\d{1,2}|[A-H])[.:)]/
/** An opening ends before a list, table or code of more tokens than this, once it has said anything. */
export const OPENING_TOKENS = 160
/** Numbered headings keep their first sentences together, if none has more tokens than this. */
const EVEN_TOKENS = 60
/** In a longer paragraph, which is a paste, a sentence does not need all those before it. */
const LONGEST_CHAIN = 30

export const wholeOf = ({ forms }: Block): string => forms.at(-1) ?? ''
export const introduces = (block: Block): boolean => block.kind === 'prose' && /[:：]$/.test(wholeOf(block))

/** Numbered headings come together, and so do their first statements. A document's may stand as its outline. */
function linkSeries(placed: Placed[], isDocument = false): void {
  const indexes = [...placed.keys()].filter(
    (i) => placed[i]?.block.kind === 'heading' && IN_SERIES.test(placed[i].pieces[0]?.text ?? ''),
  )
  const firsts = indexes.flatMap((i) => {
    const first = placed.slice(i + 1, i + 3).find(({ block, pieces }) => block.kind === 'heading' || !pieces[0]?.isHead)
    return first && first.block.kind !== 'heading' && first.block.kind !== 'code' ? first.pieces.slice(0, 1) : []
  })
  const before = placed[(indexes[0] ?? 0) - 1]
  const heads = [...(before && introduces(before.block) ? [before] : []), ...indexes.map((i) => placed[i])].map(
    (one) => one?.pieces[0],
  )
  const isEven = !isDocument || firsts.every(({ cost }) => cost <= EVEN_TOKENS)
  for (const group of [heads, isEven ? firsts : []]) group.forEach((piece, i) => tie(piece, group[i - 1]))
}

/** A block needs its heading and what first stands under that, its introduction, and its paragraph's start. */
export function link(placed: Placed[], { isUser, isDocument }: { isUser?: boolean; isDocument?: boolean }): void {
  linkSeries(placed, isDocument)
  let above: Piece | undefined
  let list: Piece | undefined
  let start = 0
  placed.forEach(({ block, pieces: [piece] }, i) => {
    const before = placed[i - 1]
    if (!piece) return
    if (block.kind !== 'heading' && above) piece.needs.push(above)
    if (block.kind === 'heading' || (above?.isHead && (block.kind !== 'code' || piece.cost <= OPENING_TOKENS)))
      above = piece
    if (block.kind === 'list' || block.kind === 'table') list = piece
    else if (list && BY_NUMBER.test(piece.text)) piece.needs.push(list)
    if (!before) return
    const leansBack = !isUser && block.kind === 'prose' && refersBack(wholeOf(block))
    const follows = block.continues ? (i - start) % LONGEST_CHAIN !== 0 : leansBack || introduces(before.block)
    if (follows) piece.needs.push(...before.pieces.slice(0, 1))
    if (block.continues) return
    if (introduces(before.block) && piece.cost <= (isUser ? 2 : 1) * OPENING_TOKENS && block.kind !== 'heading')
      before.pieces[0]?.needs.push(piece)
    if (block.kind === 'prose' && before.block.kind !== 'heading' && takesBack(wholeOf(block))) {
      for (const claim of placed.slice(start, i)) tie(claim.pieces[0], piece)
    }
    start = i
  })
}
