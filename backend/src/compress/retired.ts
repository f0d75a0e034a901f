// Takes retired keepits out of what is handed over: the passage, and its echoes in other case, spacing or markup.
import { findFences, KEEPIT_MARKER } from '@carryover/shared'
import type { Conversation } from '../conversation/conversation'
import { ELLIPSIS } from './cutting'
import { rewriteConversation, sparing, type Rewrite } from './rewriting'

export const RETIRED = '[retired]'

/** In characters. A shorter passage, or a shorter part of one, may be any other use of its words. */
const LEAST = { passage: 12, sentence: 24, clippedStart: 12 }
/** A longer run is looked for only as it was written. */
const MOST_LOOSE_WORDS = 120

const WORD = /[\p{L}\p{N}]+/gu
const BETWEEN_WORDS = '[^\\p{L}\\p{N}]{1,12}'
/** A letter of a script that has spaces between its words. */
const SPACED = '[\\p{N}\\p{sc=Latin}\\p{sc=Cyrillic}\\p{sc=Greek}]'
const SENTENCE_END = /(?<=[.!?;])\s+|(?<=[。！？])|\n/
const MARKED = new RegExp(`${KEEPIT_MARKER.source}\\s*(?=\\[retired\\])`, 'gi')
/** A line of Keep, in a text that was written before. */
const KEPT_LINE = /^- \((?:pinned|\d\.\d\d)\) (?:\[retired\] \[[\w:]+\]|\[[\w:]+\]\n\[retired\])(?:\n|$)/gm

export interface Retired {
  content: string
  retiredAt: string
  /** The transcript's line, where it is the session's own keepit. */
  line?: number
}

const wordsOf = (text: string): string[] => text.toLowerCase().match(WORD) ?? []

const loosely = (words: string[]): string =>
  `${new RegExp(`^${SPACED}`, 'u').test(words[0] ?? '') ? `(?<!${SPACED})` : ''}${words.join(BETWEEN_WORDS)}`

/** A fence that the passage opened or closed is still opened or closed there. */
function inPlaceOf(passage: string): string {
  const fence = findFences(passage).at(-1)
  return fence && !fence.closed ? `${RETIRED}\n${fence.marks}` : RETIRED
}

function exactly(passage: string): Rewrite {
  const joins = (a: string, b: string): boolean => /^\w\w$/.test(a + b)
  return (text) =>
    text.replaceAll(passage, (_, at: number) =>
      joins(text.charAt(at - 1), passage.charAt(0)) || joins(passage.slice(-1), text.charAt(at + passage.length))
        ? passage
        : inPlaceOf(passage),
    )
}

function echoesOf(passage: string): Rewrite {
  const words = wordsOf(passage)
  if (words.length === 0 || words.length > MOST_LOOSE_WORDS) return (text) => text
  const end = new RegExp(`${SPACED}$`, 'u').test(words.at(-1) ?? '') ? `(?!${SPACED})` : ''
  const echo = new RegExp(loosely(words) + end, 'giu')
  return (text) => text.replace(echo, RETIRED)
}

/** A title or a line of a list holds only the passage's start. */
function clippedStartsOf(passage: string): Rewrite {
  const whole = wordsOf(passage).join(' ')
  const start = wordsOf(whole.slice(0, LEAST.clippedStart))
  if (whole.length <= LEAST.clippedStart) return (text) => text
  const clipped = new RegExp(`${loosely(start)}[^\\n${ELLIPSIS}]{0,500}${ELLIPSIS}`, 'giu')
  return (text) =>
    text.includes(ELLIPSIS)
      ? text.replace(clipped, (found) => (whole.startsWith(wordsOf(found).join(' ')) ? RETIRED : found))
      : text
}

const inTurn =
  (steps: Rewrite[]): Rewrite =>
  (text) =>
    steps.reduce((rest, step) => step(rest), text)

const isDistinct = ({ content, line }: Retired): boolean =>
  content.length >= LEAST.passage || (line !== undefined && wordsOf(content).length > 1)

/** `standing` are the keepits that hold, which may have a retired one's words in them. */
export function withoutRetired(retired: Retired[], standing: string[]): Rewrite {
  const passages = [...new Set(retired.filter(isDistinct).map(({ content }) => content))]
  passages.sort((a, b) => b.length - a.length)
  const sentences = passages.flatMap((passage) =>
    passage.split(SENTENCE_END).filter((sentence) => sentence !== passage && sentence.length >= LEAST.sentence),
  )
  const steps = [
    ...passages.flatMap((passage) => [exactly(passage), echoesOf(passage), clippedStartsOf(passage)]),
    ...sentences.map(echoesOf),
  ]
  // A passage goes whole even where a part of it still holds.
  const whole = passages.filter((passage) => !standing.some((content) => content.includes(passage))).map(exactly)
  const rewrite = inTurn([...whole, sparing(standing, inTurn(steps))])
  return (text) => {
    const rest = rewrite(text)
    return rest === text ? text : rest.replace(MARKED, '').replace(KEPT_LINE, '')
  }
}

/** Whether a title states a retired keepit, in whole or in part. */
export function statesRetired(title: string, retired: Retired[], rewrite: Rewrite): boolean {
  const words = wordsOf(title).join(' ')
  const isPart = (passage: string): boolean =>
    words === passage || (words.length >= LEAST.passage && passage.includes(words))
  return rewrite(title) !== title || retired.some(({ content }) => isPart(wordsOf(content).join(' ')))
}

export function conversationWithoutRetired(
  conversation: Conversation,
  retired: Retired[],
  standing: string[],
): Conversation {
  const rewrite = withoutRetired(retired, standing)
  const title = conversation.title && statesRetired(conversation.title, retired, rewrite) ? null : conversation.title
  const lastRetiredAt =
    retired
      .map(({ retiredAt }) => retiredAt)
      .sort()
      .at(-1) ?? ''
  return rewriteConversation({ ...conversation, title }, rewrite, (entry, timestamp) => {
    if (entry.kind !== 'user' && entry.kind !== 'reply') return undefined
    const own = retired.filter(({ line }) => line === entry.line)
    // What the user says afterwards is said anew.
    if (own.length === 0) return entry.kind === 'user' && (timestamp ?? '') > lastRetiredAt ? entry : undefined
    const short = own.filter((one) => !isDistinct(one)).map(({ content }) => sparing(standing, exactly(content)))
    if (short.length === 0) return undefined
    return { ...entry, text: inTurn([rewrite, ...short])(entry.text).replace(MARKED, '') }
  })
}
