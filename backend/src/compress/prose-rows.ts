// Messages as rows whose pieces are blocks, each tied to what it cannot be read without.
import { tokenCost } from '@carryover/shared'
import { blocksOf, type Block } from './blocks'
import { isAnnouncement, isFiller, presents, takesBack } from '../conversation/cues'
import { ELLIPSIS } from './cutting'
import { INDENT, labelled } from './full-text'
import { introduces, link, wholeOf, type Placed } from './links'
import { gistOf, open, type Opening } from './openings'
import { pieceOf, type Piece, type Row } from './outline'
import { FORM, formFactor, NAMING } from './value'

export interface Voice {
  label: string
  /** The worth of a block, before its form is looked at. */
  worth: number
  opening?: Opening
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

const NEW_LINE = `\n${INDENT}`
/** An introduction shorter than this says nothing without what it introduces. */
const LEAD_LENGTH = 70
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
