// Names that nobody could guess: files, symbols, branches, hashes. The next session needs the ones still in play.
import type { Action, Call, Entry } from '../conversation/conversation'
import { noteDefinitions, notePaths, type Places } from './places'
import { NAMES } from './value'

const NAME = /\b(?=[\w.-]{0,80}?(?:\w[._-]\w|[a-z][A-Z]|\d))(?=[\w.-]{0,80}?[A-Za-z]{2})\w[\w.-]{4,}\w/g
const MEMBER = /\.((?=\w*(?:[a-z][A-Z]|_))\w{6,})$/
const FILE_NAME = /\.(?!(?:com|org|net|io|ai|dev)$)(?:[a-z]{1,4}|jsonl|ipynb|proto|swift|scala)$/
/** Every project has these, so a new session finds them untold. */
const GUESSABLE =
  /^(?:README\.md|CLAUDE\.md|AGENTS\.md|package\.json|tsconfig\.json|pyproject\.toml|Cargo\.toml|go\.(?:mod|sum)|node_modules|python3|Co-Authored-By|(?:\w+\.)?(?:github|example|anthropic|claude)\.com)$/
/** In an API's answer, the values say something and the keys do not. */
const JSON_KEY = /"\w{1,80}":/g
const FIELD_NAME = /^[ -]{0,32}\w[\w-]{0,80}:(?= |$)/gm
const LISTS_FILES = /^(?:grep|rg|find|fd|ls|git (?:status|ls-files|grep|diff.* --(?:stat|name)))/
const MAX_NAME_LENGTH = 80
const TARGETS: Partial<Record<Action, keyof typeof NAMES.source>> = {
  read: 'path',
  change: 'path',
  command: 'command',
  search: 'query',
}

/** `cart.lineTotal` holds `lineTotal` too. */
export function namesIn(text: string): string[] {
  // An escape such as \b or \n is no part of the name after it.
  const found = (text.includes('\\') ? text.replace(/\\[a-z]/g, ' ') : text).match(NAME)
  if (!found) return []
  const names = new Set<string>()
  for (const name of found) {
    if (name.length > MAX_NAME_LENGTH || names.has(name)) continue
    names.add(name)
    const member = name.includes('.') && MEMBER.exec(name)?.[1]
    if (member) names.add(member)
  }
  return [...names]
}

const endsOf = (text: string): string =>
  text.length <= 2 * NAMES.outputEnd
    ? text
    : `${text.slice(0, NAMES.outputEnd).replace(/\S{0,80}$/, '')} ${text.slice(-NAMES.outputEnd).replace(/^\S*/, '')}`

function mentionsIn(entry: Entry, isRecent: boolean): [text: string, weight: number][] {
  const { source } = NAMES
  if (entry.kind === 'thinking' && !isRecent) return []
  if (entry.kind !== 'call') return [[entry.text, source[entry.kind]]]
  if (entry.action === 'plan') return [[entry.target, source.plan]]
  // What follows << is a file's body, not something that the call points at.
  const [pointedAt = '', body = ''] = entry.target.split('<<', 2)
  const target: [string, number] = [pointedAt.slice(0, 600), source[TARGETS[entry.action] ?? 'otherTarget']]
  if (!isRecent) return [target]
  const input = endsOf(`${body}\n${entry.input}`).replace(FIELD_NAME, '')
  return [
    target,
    [input, entry.action === 'search' ? source.query : source.input],
    [entry.action === 'read' ? endsOf(entry.output) : endsOf(entry.output).replace(JSON_KEY, ''), source.output],
  ]
}

/** A path that such a call prints exists. One in a reply or in a file's text may be an example. */
const listsFiles = ({ action, target, outcome }: Call): boolean =>
  outcome === 'ok' && (action === 'search' ? !target.includes('://') : action === 'command' && LISTS_FILES.test(target))

function shapeFactor(name: string): number {
  if (GUESSABLE.test(name)) return 0
  if (FILE_NAME.test(name)) return NAMES.file
  if (/\.[A-Za-z]/.test(name)) return NAMES.member
  return /^[A-Za-z]+(-[a-z]+)+$/.test(name) ? NAMES.hyphenated : 1
}

export interface Vocabulary extends Places {
  values: Map<string, number>
  /** The names that are worth listing, the best first. */
  best: string[]
}

/** Each name's value, by where, how often and how lately it came up. `given` is text that the reader has anyway. */
export function vocabularyOf(entries: Entry[], given: string): Vocabulary {
  const mentions = new Map<string, number>()
  const places: Places = { paths: new Map(), homes: new Map() }
  let callsSince = 0
  function count(names: string[], weight: number): void {
    // One name among hundreds in a listing says less than one among three.
    const share = (weight / (1 + callsSince / NAMES.halfLifeCalls)) * Math.sqrt(Math.min(1, NAMES.crowd / names.length))
    for (const name of names) mentions.set(name, (mentions.get(name) ?? 0) + share)
  }
  for (const entry of entries.toReversed()) {
    const isRecent = callsSince < NAMES.lastOutputs
    for (const [text, weight] of mentionsIn(entry, isRecent)) {
      if (weight === 0 || text === '') continue
      count(namesIn(text), weight)
    }
    if (entry.kind !== 'call') continue
    if (isRecent && listsFiles(entry)) notePaths(places, endsOf(entry.output).replace(/^(\S+?):\d*:?.*/gm, '$1'))
    if (isRecent) count(namesIn(noteDefinitions(places, entry).join(' ')), NAMES.source.definition)
    if (++callsSince > NAMES.lastCalls) break
  }
  for (const name of namesIn(given)) mentions.delete(name)

  const values = new Map<string, number>()
  for (const [name, count] of mentions) {
    const total = (count * shapeFactor(name) * (name.length / NAMES.usualLength)) ** NAMES.power
    values.set(name, (NAMES.most * total) / (total + NAMES.saturation))
  }
  const valueOf = (name: string): number => values.get(name) ?? 0
  const best = [...values.keys()].filter((name) => valueOf(name) >= NAMES.least).sort((a, b) => valueOf(b) - valueOf(a))
  return { values, best: best.slice(0, NAMES.listed), ...places }
}
