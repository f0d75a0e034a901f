// Splits a line into the smallest parts that can be read alone.
import { findCode, insideSpans } from '@carryover/shared'
import { takesBack } from './cues'

const SENTENCE_END = /(?<!\b(?:e\.g|i\.e|vs|etc|cf)|(?:^|\s)\d{1,2})[.!?]["')*]{0,2} +(?=\S)|[。！？][」）]?/g

export function sentencesOf(line: string): string[] {
  const isCode = insideSpans(line.includes('`') ? findCode(line) : [])
  const sentences: string[] = []
  let from = 0
  // `matchAll` would copy the pattern for each line.
  for (let match = SENTENCE_END.exec(line); match; match = SENTENCE_END.exec(line)) {
    if (isCode(match.index)) continue
    const end = match.index + match[0].length
    sentences.push(line.slice(from, end).trim())
    from = end
  }
  return [...sentences, line.slice(from).trim()].filter(Boolean)
}

/** The first sentence that says something, with all up to the last one that takes any of it back. */
export function firstStatement(line: string): string {
  const sentences = sentencesOf(line)
  const least = (sentences[0]?.length ?? 0) < 24 ? 2 : 1
  return sentences.slice(0, Math.max(least, sentences.findLastIndex(takesBack) + 1)).join(' ')
}

/** A character of Chinese or Japanese counts as half a word. */
export function countWords(text: string): number {
  let words = 0
  let isInWord = false
  for (let i = 0, { length } = text; i < length; i++) {
    const code = String.prototype.charCodeAt.call(text, i)
    const isLetter =
      ((code | 32) >= 97 && (code | 32) <= 122) || (code >= 48 && code <= 57) || (code >= 0xc0 && code < 0x2000)
    if (isLetter && !isInWord) words++
    else if (code >= 0x3040 && code <= 0xd7af) words += 0.5
    isInWord = isLetter
  }
  return words
}

/** Unicode's own class of letters takes milliseconds to compile. */
export const hasLetter = (text: string): boolean => /[A-Za-z\u00c0-\u1fff\u3040-\ud7ff]/.test(text)

/** Two stars in a code span, or beside a slash, are a glob or an operator. */
export const withoutBold = (text: string): string =>
  text.includes('**') ? text.replace(/(`[^`\n]*`|\/\*\*(?=\/)|\*\*\/\*)|\*\*/g, '$1') : text
