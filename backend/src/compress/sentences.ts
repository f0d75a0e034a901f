// Splits a message into the smallest parts that can be read alone.
import { findCode, findFences, insideSpans } from '@carryover/shared'
import { cutPoint } from './cutting'

export interface Sentence {
  kind: 'prose' | 'heading' | 'item' | 'row' | 'code'
  text: string
  /** Whether it opens a line of the message, and whether it is the rest of an overlong sentence. */
  startsLine: boolean
  continues: boolean
  /** The earlier sentence without which it would mislead: a table's head, a list's introduction. */
  lead?: number
  isTableHead?: boolean
}

const MAX_SENTENCE_LENGTH = 360
const CODE_LINES = 6
const MAX_LEAD_LENGTH = 120
const SENTENCE_END = /(?<!\b(?:e\.g|i\.e|vs|etc|cf|\d))[.!?]["')*]{0,2} +(?=\S)|[。！？][」）]?/g
const ITEM = /^(?:[-*+•]|\d{1,3}[.)]) +/
const RULE = /^[-=*_|: ─━]+$/
const COURTESY = /^(?:(?:Good|Great) (?:question|point|catch|call|idea)|Perfect|Excellent|Great)[.!] +(?=\S)/
const BOLD = /(?<![\w*/])\*\*(?=[^\s*/.])([^*\n]{1,200})\*\*/g

function* fragmentsOf(sentence: string): Generator<string> {
  for (let rest = sentence; rest !== '';) {
    const end = cutPoint(rest, MAX_SENTENCE_LENGTH)
    yield rest.slice(0, end)
    rest = rest.slice(end).trimStart()
  }
}

function sentencesOfLine(line: string): string[] {
  const isCode = insideSpans(line.includes('`') ? findCode(line) : [])
  const sentences: string[] = []
  let from = 0
  for (const match of line.matchAll(SENTENCE_END)) {
    const end = match.index + match[0].length
    // "Done." and "Good catch!" say nothing alone, so they stay with what follows.
    if (isCode(match.index) || end - from < 16) continue
    sentences.push(line.slice(from, end).trim())
    from = end
  }
  return [...sentences, line.slice(from)].filter(Boolean)
}

function kindOf(line: string): Sentence['kind'] {
  if (/^#{1,6} /.test(line) || /^\*\*[^*]{1,100}\*\*:?$/.test(line)) return 'heading'
  if (line.startsWith('|') && line.endsWith('|')) return 'row'
  return ITEM.test(line) ? 'item' : 'prose'
}

function plainLine(line: string, kind: Sentence['kind'], isVerbatim: boolean): string {
  const plain = isVerbatim && kind !== 'heading' ? line : line.replace(BOLD, '$1')
  const text = isVerbatim ? plain : plain.replace(COURTESY, '')
  if (kind === 'heading') return text.replace(/^#+ /, '').replace(/(?<![:?.!：])$/, ':')
  return kind === 'row' ? text.slice(1, -1).trim() : text
}

function addProse(sentences: Sentence[], prose: string, isVerbatim: boolean): void {
  let lead: number | undefined
  let previous: Sentence['kind'] | undefined
  for (const raw of prose.split('\n')) {
    const line = raw.trim().replace(/[ \t]{2,}/g, ' ')
    if (line === '' || RULE.test(line)) continue
    const kind = kindOf(line)
    const text = plainLine(line, kind, isVerbatim)
    const first = sentences.length
    if (kind === 'heading' || (kind === 'prose' && previous !== 'heading')) lead = undefined
    for (const sentence of kind === 'row' ? [text] : sentencesOfLine(text)) {
      let continues = false
      for (const fragment of fragmentsOf(sentence)) {
        const startsLine = sentences.length === first
        const isAttached = continues || (kind === 'item' && !startsLine)
        sentences.push({
          kind,
          text: fragment,
          startsLine,
          continues,
          lead: isAttached ? first : lead,
          isTableHead: kind === 'row' && previous !== 'row',
        })
        continues = true
      }
    }
    const last = sentences.at(-1)?.text ?? ''
    const introduces = kind !== 'item' && /[:：]$/.test(last) && last.length <= MAX_LEAD_LENGTH
    if (kind === 'row' ? previous !== 'row' : introduces) lead = sentences.length - 1
    previous = kind
  }
}

function addCode(sentences: Sentence[], code: string[]): void {
  const lines = code.filter((line) => line.trim() !== '').flatMap((line) => [...fragmentsOf(line.trimEnd())])
  const before = sentences.length - 1
  const lead = /[:：]$/.test(sentences[before]?.text ?? '') ? before : undefined
  for (let i = 0; i < lines.length; i += CODE_LINES) {
    const text = lines.slice(i, i + CODE_LINES).join('\n')
    sentences.push({ kind: 'code', text, startsLine: true, continues: i > 0, lead })
  }
}

/** With `isVerbatim`, emphasis marks stay, as they do in the user's own words. */
export function splitSentences(text: string, isVerbatim: boolean): Sentence[] {
  const sentences: Sentence[] = []
  let from = 0
  for (const { start, end, closed } of findFences(text)) {
    addProse(sentences, text.slice(from, start), isVerbatim)
    const lines = text.slice(start, end).split('\n')
    addCode(sentences, lines.slice(1, closed ? -1 : undefined))
    from = end
  }
  addProse(sentences, text.slice(from), isVerbatim)
  return sentences
}

/** A character of Chinese or Japanese counts as half a word. */
export function countWords(text: string): number {
  let words = 0
  let isInWord = false
  for (let i = 0; i < text.length; i++) {
    const code = text.charCodeAt(i)
    const isLetter =
      ((code | 32) >= 97 && (code | 32) <= 122) || (code >= 48 && code <= 57) || (code >= 0xc0 && code < 0x2000)
    if (isLetter && !isInWord) words++
    else if (code >= 0x3040 && code <= 0xd7af) words += 0.5
    isInWord = isLetter
  }
  return words
}
