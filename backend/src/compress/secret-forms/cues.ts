// Finds in one pass where the words that the finders look for may start. A pass for each would take three times as long.
import { matchAt, nextStart, type Openings } from './found'

/** A hash of three characters, five bits of each, which is the same for both cases of most letters. */
const HASHES = 2 ** 15
const hashWith = (hash: number, code: number): number => ((hash << 5) | (code & 31)) & (HASHES - 1)
const IS_OPENING = new Uint8Array(HASHES)
/** The hash needs only each character's low byte, and bytes are read much faster than the many kinds of string. */
const LOW_BYTES = Buffer.alloc(2 ** 16)

/** The kind of a secret that is masked already, such as "github token", is no name for what follows. */
const IN_MARK = /(?=[a-z ]{1,30}\])(?<=\[redacted: [a-z ]{0,30})/y

export interface Cue {
  pattern: RegExp
  isOpening: Uint8Array
}

/** With a star for each escape, class and group. */
function alternativesOf(source: string): string[] {
  const flat = source.replace(/\\[^]|\[[^\]]*\]|\([^()[\\]*\)/g, '*')
  return flat === source ? source.split('|') : alternativesOf(flat)
}

/** Each alternative of `source` must begin with two plain characters or more. `pattern` is what is tried there. */
export function cueOf(source: string, flags = '', pattern = source): Cue {
  const isOpening = new Uint8Array(HASHES)
  for (const alternative of alternativesOf(source)) {
    const opening = /^(?:[^*?+{.](?![?{])){2,3}/.exec(alternative)?.[0]
    if (!opening) throw new Error(`The cue ${alternative} has no plain opening.`)
    for (const spelling of [opening, opening.charAt(0).toUpperCase() + opening.slice(1), opening.toUpperCase()]) {
      const start = hashWith(hashWith(0, spelling.charCodeAt(0)), spelling.charCodeAt(1))
      const thirds = spelling.length > 2 ? [spelling.charCodeAt(2)] : Array.from({ length: 32 }, (_, code) => code)
      for (const third of thirds) isOpening[hashWith(start, third)] = IS_OPENING[hashWith(start, third)] = 1
    }
  }
  return { pattern: new RegExp(pattern, `${flags}y`), isOpening }
}

export function openingsIn(text: string): Openings {
  const openings: Openings = []
  for (let from = 0, hash = 0; from < text.length; from += LOW_BYTES.length) {
    const length = LOW_BYTES.write(text.slice(from, from + LOW_BYTES.length), 'latin1')
    for (let i = 0; i < length; i++) {
      // `hashWith`, spelt out, since a sync runs without inlining.
      hash = ((hash << 5) | ((LOW_BYTES[i] as number) & 31)) & (HASHES - 1)
      if (IS_OPENING[hash] === 1 && from + i >= 2) openings.push(from + i - 2, hash)
    }
  }
  return openings
}

/** `visit` may say where to go on. */
export function eachCue(
  { pattern, isOpening }: Cue,
  text: string,
  openings: Openings,
  visit: (match: RegExpExecArray) => unknown,
): void {
  for (let i = 0, done = 0; i < openings.length; i += 2) {
    const start = openings[i] ?? 0
    const match = start >= done && isOpening[openings[i + 1] ?? 0] === 1 && matchAt(pattern, text, start)
    if (match && !matchAt(IN_MARK, text, start)) done = nextStart(match, visit(match))
  }
}
