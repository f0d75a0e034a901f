import { findCode, insideSpans } from './markdown-code'

export const WEIGHT_PRESETS = { pinned: 1, critical: 0.9, important: 0.75, notable: 0.5, minor: 0.25, hint: 0.1 }

/** A marker and its passage. `start` to `contentStart` is the marker, `contentStart` to `end` the passage. */
export interface MarkedPassage {
  weight: number
  /** The weight as it was typed. */
  digits: string
  content: string
  start: number
  contentStart: number
  end: number
}

export const KEEPIT_MARKER = /##[ \t]{0,8}keepit[ \t]{0,8}(-?(?:\d{1,6}(?:[.,]\d{0,6})?|[.,]\d{1,6}))[ \t]{0,8}##/gi
const BLANK_LINE = /\n[^\S\n]*\n/

/** Clamps to 0…1, in hundredths. */
export const normalizeWeight = (weight: number): number => Math.round(Math.min(1, Math.max(0, weight)) * 100) / 100

export const parseWeight = (digits: string): number => normalizeWeight(Number(digits.replace(',', '.')))

/** A weight in exactly as many characters as `digits` has, or undefined where that is too few. */
export function weightInPlaceOf(digits: string, weight: number): string | undefined {
  const decimals = (count: number): string => weight.toFixed(Math.max(0, count))
  const spellings = [decimals(digits.length - 2), decimals(digits.length - 1).replace(/^0\./, '.'), `${decimals(0)}.`]
  const fitting = spellings.find((text) => text.length === digits.length && parseWeight(text) === weight)
  return digits.includes(',') ? fitting?.replace('.', ',') : fitting
}

function findMarkers(text: string): MarkedPassage[] {
  if (!text.includes('##')) return []
  const matches = [...text.matchAll(KEEPIT_MARKER)]
  if (matches.length === 0) return []
  const isCode = insideSpans(findCode(text))
  const markers = matches.filter((match) => !isCode(match.index))
  return markers.map((match, i) => {
    const after = match.index + match[0].length
    const passage = text.slice(after, markers[i + 1]?.index).split(BLANK_LINE, 1)[0] ?? ''
    const content = passage.trim()
    const contentStart = content ? after + passage.length - passage.trimStart().length : after
    const digits = match[1] ?? ''
    return {
      weight: parseWeight(digits),
      digits,
      content,
      start: match.index,
      contentStart,
      end: contentStart + content.length,
    }
  })
}

/** The keepits of one message. A passage runs to the next marker, a blank line or the end; code holds no marker. */
export const findKeepits = (text: string): MarkedPassage[] => findMarkers(text).filter(({ content }) => content !== '')

/** The text without its markers. `replace` may put something else in a passage's place. */
export function stripMarkers(text: string, replace = (content: string): string => content): string {
  let stripped = ''
  let from = 0
  for (const { start, end, content } of findMarkers(text)) {
    const before = text.slice(from, start)
    const touches = start > 0 && content !== '' && /\S/.test(text.charAt(start - 1))
    stripped += `${before}${touches ? ' ' : ''}${content && replace(content)}`
    from = end
  }
  return stripped + text.slice(from)
}

/** Two keepits are copies of each other when these are equal. */
export const keepitKey = (content: string): string => content.replace(/\s+/g, ' ').trim()
