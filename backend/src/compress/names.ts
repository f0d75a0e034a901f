// Names that nobody could guess: files, symbols, branches, hashes. The next session needs the ones still in play.
import type { Action, Entry } from '../conversation/conversation'
import { noteDefinitions, pathsIn } from './places'
import { NAMES } from './value'

/** The first lookahead only passes over short words sooner. */
const NAME = /\b(?=\w[\w.-]{5})(?=[\w.-]{0,80}?(?:\w[._-]\w|[a-z][A-Z]|\d))(?=[\w.-]{0,80}?[A-Za-z]{2})\w[\w.-]{4,}\w/g
const MEMBER = /\.((?=\w*(?:[a-z][A-Z]|_))\w{6,})$/
const FILE_NAME =
  /^[A-Za-z\d](?!.*\.\.).*\.(?:[cm]?[jt]sx?|vue|svelte|py|ipynb|go|rs|java|kts?|scala|swift|c|h|cc|[ch]pp|cs|rb|php|exs?|heex|erl|hs|lua|dart|zig|nix|sh|sql|proto|html|s?css|mdx?|rst|jsonl?|ya?ml|toml|ini|xml|tf|mod|log)$/
/** Every project has these, so a new session finds them untold. */
const GUESSABLE =
  /^(?:README\.md|CLAUDE\.md|AGENTS\.md|package\.json|tsconfig\.json|pyproject\.toml|Cargo\.toml|go\.(?:mod|sum)|node_modules|python3|Co-Authored-By|(?:\w+\.)?(?:github|example|anthropic|claude)\.com)$/
/** In an API's answer, the values say something and the keys do not. */
const JSON_KEY = /"\w{1,80}":/g
const FIELD_NAME = /^[ -]{0,32}\w[\w-]{0,80}:(?= |$)/gm
/** A word with a dot is more likely a library's, and one with a hyphen is prose. */
const IDENTIFIER = /^[A-Za-z_]\w*$/
const ELSEWHERE = /node_modules|site-packages|\/pkg\/mod\/|\bdeps\/|^(?:gh api|curl) |^https?:/
const MAX_NAME_LENGTH = 80
const TARGETS: Partial<Record<Action, keyof typeof NAMES.source>> = {
  read: 'path',
  change: 'path',
  command: 'command',
  search: 'query',
}

const isFileName = (name: string): boolean => name.includes('.') && FILE_NAME.test(name)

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

/** Somebody `named` it as part of the work, or it was only `listed` in an output or a thought. A name in a file's text may be a library's or an example. */
type Use = 'named' | 'listed'

function mentionsIn(entry: Entry, isRecent: boolean): [text: string, weight: number, use?: Use][] {
  const { source } = NAMES
  if (entry.kind === 'thinking' && !isRecent) return []
  if (entry.kind !== 'call') return [[entry.text, source[entry.kind], entry.kind === 'thinking' ? 'listed' : 'named']]
  if (entry.action === 'plan') return [[entry.target, source.plan, 'named']]
  // What follows << is a file's body, not something that the call points at.
  const [pointedAt = '', body = ''] = entry.target.split('<<', 2)
  const isLocal = entry.outcome === 'ok' && entry.action !== 'other' && !ELSEWHERE.test(pointedAt)
  const target: [string, number, Use?] = [
    pointedAt.slice(0, 600),
    source[TARGETS[entry.action] ?? 'otherTarget'],
    isLocal ? 'named' : undefined,
  ]
  if (!isRecent) return [target]
  const input = endsOf(`${body}\n${entry.input}`).replace(FIELD_NAME, '')
  const output = endsOf(entry.output)
  return [
    target,
    [input, entry.action === 'search' ? source.query : source.input],
    entry.action === 'read'
      ? [output, source.output]
      : [output.replace(JSON_KEY, ''), source.output, isLocal ? 'listed' : undefined],
  ]
}

const showsCode = (entry: Entry): boolean =>
  entry.kind === 'call' && entry.outcome === 'ok' && entry.action !== 'other' && !ELSEWHERE.test(entry.target)

function shapeFactor(name: string): number {
  if (GUESSABLE.test(name)) return 0
  if (isFileName(name)) return NAMES.file
  if (/\.[A-Za-z]/.test(name)) return NAMES.member
  return /^[A-Za-z]+(-[a-z]+)+$/.test(name) ? NAMES.hyphenated : 1
}

export interface Vocabulary {
  /** The file in which each symbol is defined. */
  homes: Map<string, string>
  values: Map<string, number>
  /** The files and identifiers that were spoken of, searched for or listed, each with its path where that is known. */
  used: Map<string, string>
  /** The names that are worth listing, the best first. */
  best: string[]
}

/** Each name's value, by where, how often and how lately it came up. `given` is text that the reader has anyway. */
export function vocabularyOf(entries: Entry[], given: string): Vocabulary {
  const mentions = new Map<string, number>()
  const homes = new Map<string, string>()
  let callsSince = 0
  function count(names: string[], weight: number): void {
    // One name among hundreds in a listing says less than one among three.
    const share = (weight / (1 + callsSince / NAMES.halfLifeCalls)) * Math.sqrt(Math.min(1, NAMES.crowd / names.length))
    for (const name of names) mentions.set(name, (mentions.get(name) ?? 0) + share)
  }
  const used = new Map<string, string>()
  const inCode = new Set<string>()
  function noteUses(text: string, names: string[], use: Use): void {
    let paths: Map<string, string> | undefined
    for (const name of names) {
      if (used.get(name)) continue
      if (isFileName(name)) used.set(name, (text.includes('/') && (paths ??= pathsIn(text)).get(name)) || '')
      else if (use === 'named' && IDENTIFIER.test(name)) used.set(name, '')
    }
  }
  for (const entry of entries.toReversed()) {
    const [isRecent, isCode] = [callsSince < NAMES.lastOutputs, showsCode(entry)]
    for (const [text, weight, use] of mentionsIn(entry, isRecent)) {
      if (weight === 0 || text === '') continue
      const names = namesIn(text)
      count(names, weight)
      if (use) noteUses(text, names, use)
      if (isCode) for (const name of names) inCode.add(name)
    }
    if (entry.kind !== 'call') continue
    if (isRecent) count(namesIn(noteDefinitions(homes, entry).join(' ')), NAMES.source.definition)
    if (++callsSince > NAMES.lastCalls) break
  }
  // What was only spoken of may be a product's name, or one that was proposed and never written.
  for (const [name, path] of used) if (path === '' && !isFileName(name) && !inCode.has(name)) used.delete(name)
  for (const name of namesIn(given)) mentions.delete(name)

  const values = new Map<string, number>()
  for (const [name, count] of mentions) {
    const total = (count * shapeFactor(name) * (name.length / NAMES.usualLength)) ** NAMES.power
    values.set(name, (NAMES.most * total) / (total + NAMES.saturation))
  }
  const valueOf = (name: string): number => values.get(name) ?? 0
  const best = [...values.keys()].filter((name) => valueOf(name) >= NAMES.least).sort((a, b) => valueOf(b) - valueOf(a))
  return { values, used, best: best.slice(0, NAMES.listed), homes }
}
