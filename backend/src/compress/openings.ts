// The part of a message that stands for it: its first words, or its most telling statement.
import { isAnnouncement, isDiagnosis, isHedged, namesRootCause, presents, reportsChecks } from '../conversation/cues'
import { countWords } from '../conversation/sentences'
import { OPENING_TOKENS, type Placed } from './links'
import type { Piece } from './outline'
import { FORM } from './value'

/** So many words at a message's start have this worth, and the rest needs them. */
export interface Opening {
  words: number
  worth: number
}

const GIST_BLOCKS = 40

export function open(placed: Placed[], { words, worth }: Opening): Piece | undefined {
  let [said, last]: [number, Piece | undefined] = [0, undefined]
  let least: Piece | undefined
  for (const { block, pieces } of placed) {
    const [piece] = pieces as [Piece]
    const isLarge = block.kind !== 'prose' && piece.cost > (block.kind === 'list' || last ? 2 : 1) * OPENING_TOKENS
    if (isLarge && (last || placed.length > 1)) {
      if (said > 2) break
      continue
    }
    if (last) piece.needs.push(last)
    Object.assign(piece, { value: worth * piece.cost, standsAlone: true })
    last = piece
    // Marks without words count too, or a long run of them would all be one opening.
    said += block.kind === 'heading' ? 0 : countWords(piece.text) || piece.cost / 3
    if (piece.isHead) continue
    if (said >= FORM.leastWords) least ??= piece
    if (said >= words) break
  }
  return least ?? last
}

/** How well a block would stand for its message: it says enough, names things or gives a cause, and comes early. */
function tellingness({ block, pieces: [piece] }: Placed, index: number, isCause: boolean): number {
  if (!piece || piece.isHead || block.kind === 'code' || piece.cost > OPENING_TOKENS) return 0
  const { text, names } = piece
  if (/[?？]$/.test(text) || isAnnouncement(text)) return 0
  const substance = Math.min(1, (countWords(text) + 2 * names.length) / FORM.gistWords)
  const form = isCause
    ? FORM.rootCause
    : reportsChecks(text) || isHedged(text)
      ? FORM.aside
      : presents(text)
        ? FORM.remark
        : isDiagnosis(text)
          ? FORM.reason
          : 1
  return (
    (substance * form * (names.length > 0 || /[`\d]/.test(text) ? FORM.specific : 1)) / (1 + index / FORM.gistFalloff)
  )
}

/** A reply often opens with a remark on the question, so its outcome is its most telling statement. */
export function gistOf(placed: Placed[], worth: number): Piece | undefined {
  const isCause = (i: number): boolean => namesRootCause(placed[i]?.pieces[0]?.text ?? '')
  // "I found the root cause." is the title of what follows it.
  const isTitle = (i: number): boolean =>
    isCause(i) && countWords(placed[i]?.pieces[0]?.text ?? '') < FORM.leastWords + 2
  const scores = placed
    .slice(0, GIST_BLOCKS)
    .map((one, i) => tellingness(one, i, isTitle(i - 1) ? isCause(i - 1) : isCause(i) && !isTitle(i)))
  const most = Math.max(...scores)
  const best = placed[scores.indexOf(most)]?.pieces[0]
  if (!best || most === 0) return open(placed, { words: 1, worth })
  // The first sentence is the answer itself, be it only yes, no or done.
  const [first] = placed[0]?.pieces ?? []
  const isAnswer =
    first &&
    !isAnnouncement(first.text) &&
    first !== best &&
    placed[0]?.block.kind === 'prose' &&
    !presents(first.text) &&
    !reportsChecks(first.text)
  const gist = isAnswer ? [best, first] : [best]
  best.needs.push(...gist.slice(1))
  for (const piece of gist) Object.assign(piece, { value: worth * piece.cost, standsAlone: true })
  return best
}
