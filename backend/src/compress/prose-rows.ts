// Messages as rows whose pieces are sentences.
import { KEEPIT_MARKER, tokenCost } from '@carryover/shared'
import { ELLIPSIS, fenced } from './cutting'
import { INDENT, labelled } from './full-text'
import { pieceOf, type Piece, type Row } from './outline'
import { countWords, splitSentences, type Sentence } from './sentences'
import { formFactor, isAnnouncement, OPENING_WORDS, SENTENCE, WORTH } from './value'

const FENCE_COST = 6
const NEW_LINE = `\n${INDENT}`

/** The worth of the sentence at `index`, of `count`. */
type Appraisal = (sentence: Sentence, index: number, count: number) => number

interface Voice {
  label: string
  isUser?: boolean
  /** Its line ends stay, where others' run together to save tokens. */
  keepsLines?: boolean
  appraise: Appraisal
  /** So many opening words have `worth` in place of their appraisal, and every other sentence needs them. */
  opening?: { words: number; worth: number; firstWorth?: number }
}

function joinSentences(sentences: Sentence[], indexes: number[], { isUser, keepsLines = isUser }: Voice): string {
  const parts: string[] = []
  let code: string[] = []
  indexes.forEach((index, i) => {
    const { kind, text, startsLine, continues } = sentences[index] as Sentence
    const before = sentences[indexes[i - 1] ?? -1]
    const follows = index === (indexes[i - 1] ?? -1) + 1
    const isCut = indexes[i + 1] !== index + 1 && sentences[index + 1]?.continues === true
    if (kind === 'code') {
      code.push(continues && !follows ? `${ELLIPSIS}\n${text}` : text, ...(isCut ? [ELLIPSIS] : []))
      if (!isCut && sentences[index + 1]?.continues) return
      parts.push(`${before && parts.length > 0 ? '\n' : ''}${fenced(code.join('\n'))}`)
      code = []
      return
    }
    const breaks = startsLine && (kind !== 'prose' || before?.kind === 'item' || before?.kind === 'row' || keepsLines)
    const gap = follows || parts.at(-1)?.endsWith(ELLIPSIS) ? '' : `${ELLIPSIS} `
    if (before) parts.push(before.kind === 'code' || breaks ? NEW_LINE : ` ${gap}`)
    // A sentence that lands at the start of a line must not read as a fence.
    parts.push(text.replace(/^(`{3,}|~{3,})/, '\\$1'), isCut ? ELLIPSIS : '')
  })
  const text = parts.join('')
  const isShortened = isUser && indexes.at(-1) !== sentences.length - 1 && !text.endsWith(ELLIPSIS)
  return isShortened ? `${text}${sentences[indexes.at(-1) ?? 0]?.kind === 'code' ? NEW_LINE : ' '}${ELLIPSIS}` : text
}

/** A marker in code is harmless there, but a cut could bring it out. */
const defuseMarkers = (text: string): string => text.replace(KEEPIT_MARKER, '[keepit $1]')

function proseRow(text: string, voice: Voice): Row {
  const { label, isUser = false, appraise, opening } = voice
  const sentences = splitSentences(text, isUser)
  const pieces: Piece[] = []
  let words = 0
  let lastOpening: Piece | undefined
  sentences.forEach((sentence, index) => {
    if (sentence.continues || sentences[index + 1]?.continues) sentence.text = defuseMarkers(sentence.text)
    const opens = opening !== undefined && words < opening.words
    const piece = opens
      ? pieceOf(sentence.text, (index === 0 && opening.firstWorth) || opening.worth, {
          needs: lastOpening,
          standsAlone: !isUser || opening.worth > WORTH.userOpening,
        })
      : pieceOf(sentence.text, appraise(sentence, index, sentences.length), {
          needs: pieces[sentence.lead ?? -1] ?? pieces[opening ? 0 : -1],
        })
    if (sentence.kind === 'code') piece.cost += FENCE_COST
    // Marks without words count too, or a long run of them would all be one opening.
    if (opens) [words, lastOpening] = [words + (countWords(sentence.text) || 1), piece]
    pieces.push(piece)
  })
  return {
    pieces,
    openingCost: tokenCost(`${NEW_LINE}${label}:`),
    render: (chosen) => {
      let from = 0
      const indexes = chosen.map((piece) => (from = pieces.indexOf(piece, from)))
      return labelled(label, joinSentences(sentences, indexes, voice))
    },
  }
}

const thinned = (text: string, usualTokens: number): number => Math.min(1, usualTokens / tokenCost(text)) ** 0.6

export function userRow(text: string, label: string, isLast: boolean, favour = 1): Row {
  const rest = favour * WORTH.userRest * thinned(text, SENTENCE.typedTokens)
  const opening = isLast
    ? { words: OPENING_WORDS.lastRequest, worth: WORTH.lastRequest }
    : {
        words: OPENING_WORDS.prompt,
        worth: countWords(text) < 3 && label.length < 20 ? WORTH.userBrief : favour * WORTH.userOpening,
      }
  return proseRow(text, { label, isUser: true, opening, appraise: (sentence) => rest * formFactor(sentence) })
}

export function lastAnswerRow(text: string, label: string): Row {
  const opening = { words: OPENING_WORDS.lastAnswer, worth: WORTH.lastAnswer, firstWorth: WORTH.lastOutcome }
  return proseRow(text, {
    label,
    opening,
    keepsLines: true,
    appraise: (sentence) => WORTH.restOfLastAnswer * formFactor(sentence),
  })
}

/** Anything that a model wrote. `isAnswered` says that the user's words come next. */
export function agentRow(text: string, label: string, worth: number, isAnswered = false): Row {
  const base = worth * thinned(text, SENTENCE.replyTokens)
  let hasOpened = false
  const appraise: Appraisal = (sentence, index, count) => {
    if (isAnnouncement(sentence)) return base * SENTENCE.announcement
    if (isAnswered && index >= count - 2 && /[?？]$/.test(sentence.text)) return base * SENTENCE.answeredQuestion
    const factor = formFactor(sentence)
    if (hasOpened || factor === 0) return base * factor
    hasOpened = true
    return base * factor * (isAnswered ? SENTENCE.outcome : SENTENCE.opening)
  }
  return proseRow(text, { label, appraise })
}
