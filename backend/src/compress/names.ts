// Names that nobody could guess: files, symbols, branches, hashes. The next session needs the ones still in play.
import type { Entry } from '../transcript/conversation'
import { NAMES } from './value'

const WORD = /[A-Za-z0-9_][\w.-]{4,}/g
const UNGUESSABLE = /\w[._-]\w|[a-z][A-Z]|\d/
const FIELD_NAME = /^[\w-]+: /gm
const MAX_NAME_LENGTH = 80
/** Of a long output, only the ends are searched. */
const OUTPUT_END_LENGTH = 3000

export function namesIn(text: string): string[] {
  const names = new Set<string>()
  // An escape such as \b or \n is no part of the name after it.
  for (const word of text.replace(/\\[a-z]/g, ' ').match(WORD) ?? []) {
    if (word.length > MAX_NAME_LENGTH) continue
    const name = word.replace(/[.-]+$/, '')
    if (name.length >= 6 && /[A-Za-z]{2}/.test(name) && UNGUESSABLE.test(name)) names.add(name)
  }
  return [...names]
}

const endsOf = (text: string): string =>
  text.length <= 2 * OUTPUT_END_LENGTH
    ? text
    : `${text.slice(0, OUTPUT_END_LENGTH).replace(/\S{0,80}$/, '')} ${text.slice(-OUTPUT_END_LENGTH).replace(/^\S*/, '')}`

function mentionsIn(entry: Entry): [text: string, weight: number][] {
  const { source } = NAMES
  if (entry.kind !== 'call') return [[entry.text, source[entry.kind]]]
  if (entry.action === 'plan') return [[entry.target, source.plan]]
  // What follows << is a file's body, not something that the call points at.
  const [pointedAt = '', body = ''] = entry.target.split('<<', 2)
  return [
    [pointedAt.slice(0, 600), source.target],
    [
      endsOf(`${body}\n${entry.input}`).replace(FIELD_NAME, ''),
      entry.action === 'search' ? source.target : source.input,
    ],
    [endsOf(entry.output), entry.action === 'read' ? source.fileContent : source.output],
  ]
}

/** Each name's value, by where, how often and how lately it came up. `given` is text that the reader has anyway. */
export function weighNames(entries: Entry[], given: string): Map<string, number> {
  const mentions = new Map<string, number>()
  let callsSince = 0
  for (const entry of entries.toReversed()) {
    const lateness = (1 + callsSince / NAMES.halfLifeCalls) ** -NAMES.fading
    for (const [text, weight] of mentionsIn(entry)) {
      const names = weight > 0 ? namesIn(text) : []
      // One name among hundreds in a listing says less than one among three.
      const share = weight * lateness * Math.min(1, NAMES.crowd / names.length) ** 0.5
      for (const name of names) mentions.set(name, (mentions.get(name) ?? 0) + share)
    }
    if (entry.kind === 'call') callsSince++
  }
  for (const name of namesIn(given)) mentions.delete(name)
  const values = new Map<string, number>()
  for (const [name, total] of mentions) {
    const shape = /^[a-z]+(-[a-z]+)+$/.test(name) ? NAMES.hyphenated : /\.[A-Z]/.test(name) ? NAMES.member : 1
    values.set(name, (NAMES.most * shape * total) / (total + NAMES.saturation))
  }
  return values
}
