// Two versions side by side. A line diff would call all of it changed, since compression joins and moves sentences.
import { SECTION } from '../../text/handover'

export interface Stretch {
  text: string
  /** The other version says this too, wherever it does. */
  isShared: boolean
}

const PHRASE_WORDS = 3
const WORD = /[\u3040-\u9fff]|[\p{L}\p{N}]+/gu
const SECTIONS_BEFORE_STORY = ['', 'Keep', 'Goal', 'Where it stands', 'Files', 'Commands that worked', 'What happened']

const SECTIONS_AFTER_STORY = ['Defined in', 'Also mentioned']

/** A hand-over's sections by heading, and its turns by number. */
function blocksOf(text: string): Map<string | number, string> {
  const blocks = new Map<string | number, string>()
  let key: string | number = ''
  let [lastTurn, before] = [0, '']
  for (const line of text.split('\n').filter((one) => !/^<!-- \/?carryover/.test(one))) {
    const heading = SECTION.exec(line)?.[1]
    const turn = Number(/^\[(\d+)(?:-\d+)?\] /.exec(line)?.[1])
    const isInStory: boolean = key === 'What happened' || typeof key === 'number'
    if (heading && !blocks.has(heading) && (!isInStory || SECTIONS_AFTER_STORY.includes(heading))) key = heading
    else if (isInStory && turn > lastTurn && (before === '' || lastTurn === 0)) key = lastTurn = turn
    blocks.set(key, `${blocks.get(key) ?? ''}${line}\n`)
    before = line
  }
  return blocks
}

/** The same section or turn of each, in reading order. */
export function pairsOf(left: string, right: string): [left: string, right: string][] {
  const [a, b] = [blocksOf(left), blocksOf(right)]
  const turns = [...new Set([...a.keys(), ...b.keys()])].filter((key) => typeof key === 'number').sort((x, y) => x - y)
  return [...SECTIONS_BEFORE_STORY, ...turns, ...SECTIONS_AFTER_STORY]
    .filter((key) => a.has(key) || b.has(key))
    .map((key) => [a.get(key)?.trimEnd() ?? '', b.get(key)?.trimEnd() ?? ''])
}

const phraseAt = (words: string[], start: number): string => words.slice(start, start + PHRASE_WORDS).join(' ')

export function phrasesOf(text: string): Set<string> {
  const words = text.match(WORD) ?? []
  return new Set(words.map((_, i) => phraseAt(words, i)))
}

/** A word is shared if it is part of three in a row that the other version has too. */
export function stretchesOf(text: string, counterpart: string, otherPhrases: Set<string>): Stretch[] {
  if (text === counterpart) return [{ text, isShared: true }]
  const matches = [...text.matchAll(WORD)]
  const words = matches.map(([word]) => word)
  const stretches: Stretch[] = []
  let [sharedUntil, from] = [0, 0]
  words.forEach((_, i) => {
    if (i + PHRASE_WORDS <= words.length && otherPhrases.has(phraseAt(words, i))) sharedUntil = i + PHRASE_WORDS
    const next = matches[i + 1]
    const gap = text.slice((matches[i]?.index ?? 0) + (words[i]?.length ?? 0), next?.index)
    // Marks that open the next word, such as a bracket, go with that word.
    const end = next ? next.index - (/\s(\S{1,8})$/.exec(gap.slice(-9))?.[1]?.length ?? 0) : text.length
    const [last, isShared, part] = [stretches.at(-1), i < sharedUntil, text.slice(from, (from = end))]
    if (last?.isShared === isShared) last.text += part
    else stretches.push({ text: part, isShared })
  })
  return stretches
}
