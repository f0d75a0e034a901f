// Messages as rows whose pieces are blocks, each tied to what it cannot be read without.
import { tokenCost } from '@carryover/shared'
import { blocksOf, type Block } from './blocks'
import {
  isAnnouncement,
  isDiagnosis,
  isFiller,
  isHedged,
  namesRootCause,
  presents,
  refersBack,
  reportsChecks,
  takesBack,
} from '../conversation/cues'
import { ELLIPSIS } from './cutting'
import { INDENT, labelled } from './full-text'
import { pieceOf, tie, type Piece, type Row } from './outline'
import { countWords } from '../conversation/sentences'
import { FORM, formFactor, NAMING } from './value'

export interface Voice {
  label: string
  /** The worth of a block, before its form is looked at. */
  worth: number
  /** So many words at its start have this worth, and the rest needs them. */
  opening?: { words: number; worth: number }
  /** In place of an opening: the worth of its most telling statement, wherever that stands. */
  gist?: number
  /** The user's words are told as they were typed, and every gap in them is marked. */
  isUser?: boolean
  /** A plan or a ticket, of which the headings alone are of use. */
  isDocument?: boolean
  /** It was said on the way, so what it announces has since been done or dropped. */
  isPassing?: boolean
  /** Nothing has been done since, so what it announces is still to come. */
  isCurrent?: boolean
  /** A further factor on the worth of a block, of which there are `count`. */
  weigh?: (block: Block, index: number, count: number, before?: Block) => number
  /** Follows the message, whatever is told of it. */
  note?: string
}

export interface MessageRow extends Row {
  /** The least that says something. */
  opening?: Piece
  /** Its first block, where that takes back what the message before it said. */
  retraction?: Piece
}

interface Placed {
  block: Block
  /** One for each form. */
  pieces: Piece[]
}

const NEW_LINE = `\n${INDENT}`
const BY_NUMBER = /(?<!PR |issue )#\d\b|\b[Oo]ption [\dA-H]\b/
const IN_SERIES = /^(?:[A-Za-z]+ )?(?:\d{1,2}|[A-H])[.:)]/
/** An opening ends before a list, table or code of more tokens than this, once it has said anything. */
const OPENING_TOKENS = 160
const GIST_BLOCKS = 40
/** Numbered headings keep their first sentences together, if none has more tokens than this. */
const EVEN_TOKENS = 60
/** An introduction shorter than this says nothing without what it introduces. */
const LEAD_LENGTH = 70
/** In a longer paragraph, which is a paste, a sentence does not need all those before it. */
const LONGEST_CHAIN = 30

const wholeOf = ({ forms }: Block): string => forms.at(-1) ?? ''
const introduces = (block: Block): boolean => block.kind === 'prose' && /[:：]$/.test(wholeOf(block))

function withoutChatter(blocks: Block[], { isPassing, isCurrent }: Voice): Block[] {
  const kept: Block[] = []
  let hasLostStart = false
  blocks.forEach((block, i) => {
    const text = wholeOf(block)
    const leads = introduces(block) && i < blocks.length - 1
    const isChatter =
      block.kind === 'prose' &&
      (isFiller(text) ||
        /^let me (?:.*summar|trace|reason|think|explain)/i.test(text) ||
        (!leads && (isPassing ? isAnnouncement(text) : !isCurrent && /^let me /i.test(text))))
    if (isChatter && !takesBack(text)) return void (hasLostStart ||= !block.continues)
    kept.push(hasLostStart ? { ...block, continues: undefined } : block)
    hasLostStart = false
  })
  return kept
}

function piecesOf(block: Block, worth: number, isHead: boolean): Piece[] {
  const pieces: Piece[] = []
  block.forms.forEach((form, i) => {
    const shorter = block.forms[i - 1] ?? ''
    const hasCode = block.kind === 'list' && i > 0 && form.includes('```')
    const cost = Math.max(1, tokenCost(form) - tokenCost(shorter)) + (block.continues === 'line' ? 0 : 1.2)
    const factor = i === 0 ? 1 : hasCode ? FORM.code : FORM.fuller
    pieces.push(
      pieceOf(form, worth * factor, {
        cost,
        needs: pieces.slice(-1),
        isHead,
        naming: worth > FORM.leastNamedWorth ? NAMING.passage : null,
        standsAlone: i > 0 && !hasCode,
      }),
    )
  })
  return pieces
}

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
function link(placed: Placed[], { isUser, isDocument }: Voice): void {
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

function open(placed: Placed[], { words, worth }: NonNullable<Voice['opening']>): Piece | undefined {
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
function gistOf(placed: Placed[], worth: number): Piece | undefined {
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

function join(placed: Placed[], chosen: Set<Piece>, isUser: boolean): string {
  const isChosen = (i: number): boolean => chosen.has(placed[i]?.pieces[0] as Piece)
  let text = ''
  let before: Block | undefined
  placed.forEach(({ block, pieces }, i) => {
    let form = pieces.findLast((piece) => chosen.has(piece))?.text
    if (form === undefined) return
    const next = placed[i + 1]?.block
    const isCut = next !== undefined && !isChosen(i + 1) && (isUser || next.isFragment || introduces(block))
    const told = block.kind === 'heading' ? placed.find((_, k) => k > i && isChosen(k))?.block : undefined
    if (block.kind === 'heading')
      form = form.replace(/[.:：]?$/, !told || told.kind === 'heading' ? '' : told === next ? ':' : `: ${ELLIPSIS}`)
    else if (introduces(block) && !next) form = form.replace(/[:：]$/, '.')
    const runsOn =
      block.kind === 'prose' && ((isChosen(i - 1) && block.continues === 'line') || before?.kind === 'heading')
    if (before) text += runsOn ? ' ' : NEW_LINE
    else if (block.kind === 'list' || block.kind === 'table') text += NEW_LINE
    text += block.kind === 'code' ? form : form.replaceAll('\n', NEW_LINE)
    if (isCut) text += `${form.endsWith('```') ? NEW_LINE : ' '}${ELLIPSIS}`
    before = block
  })
  return text
}

export function messageRow(text: string, voice: Voice): MessageRow {
  const { label, worth, isUser = false, weigh, note } = voice
  const all = blocksOf(text, isUser)
  const blocks = isUser ? all : withoutChatter(all, voice)
  const usual = isUser ? FORM.typedTokens : FORM.replyTokens
  const thinned = worth * Math.min(1, usual / tokenCost(text)) ** FORM.thinning
  const isAdrift = (i: number): boolean =>
    !isUser &&
    /#\d\b.*#\d\b/.test(blocks[i]?.forms[0] ?? '') &&
    blocks.slice(0, i + 1).every(({ kind }) => kind === 'prose')
  const placed = blocks.map((block, i): Placed => {
    const isLead =
      !isUser &&
      block.kind === 'prose' &&
      presents(wholeOf(block)) &&
      i < blocks.length - 1 &&
      wholeOf(block).length < LEAD_LENGTH
    // A reply that opens with code was asked for that code, and a number says nothing without its list.
    const place = i === 0 && block.kind === 'code' && !isUser ? 1 / FORM.code : isAdrift(i) ? FORM.progress : 1
    const isHead = blocks.length > 1 && (block.kind === 'heading' || isLead)
    return {
      block,
      pieces: piecesOf(
        block,
        thinned * place * formFactor(block) * (weigh?.(block, i, blocks.length, blocks[i - 1]) ?? 1),
        isHead,
      ),
    }
  })
  link(placed, voice)
  const pieces = placed.flatMap((one) => one.pieces)
  const opening = voice.gist ? gistOf(placed, voice.gist) : voice.opening && open(placed, voice.opening)
  if (opening) for (const piece of pieces) if (piece !== opening) piece.needs.push(opening)
  const [first] = placed
  return {
    pieces,
    opening,
    retraction: first?.block.kind === 'prose' && takesBack(wholeOf(first.block)) ? pieces[0] : undefined,
    openingCost: tokenCost(`${NEW_LINE}${label}:${note ?? ''}`),
    render: (chosen) => {
      const told = join(placed, new Set(chosen), isUser)
      const noted = note ? `${told}${/```$|\n/.test(told) ? NEW_LINE : ' '}${note}` : told
      return noted.startsWith('\n') ? `${label}:${noted}` : labelled(label, noted)
    },
  }
}
