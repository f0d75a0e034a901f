// A linear model over character classes, for current Claude models. docs/compression.md has its error.

const CLASSES = ['lower', 'upper', 'digit', 'symbol', 'newline', 'cjk', 'other', 'space', 'tab', 'indent'] as const
type CharacterClass = (typeof CLASSES)[number]

/** In thousandths of a token, so that sums are exact. */
const PER_CHARACTER: Record<CharacterClass, number> = {
  lower: 298,
  upper: 966,
  digit: 329,
  symbol: 475,
  newline: 834,
  cjk: 1000,
  other: 1710,
  space: 0,
  tab: 0,
  indent: 0,
}
const PER_RUN = { word: 143, digits: 1010, symbols: 743, indent: 245 }

const isBlank = (kind: CharacterClass): boolean => kind === 'space' || kind === 'tab' || kind === 'indent'

/** What a character costs after one of class `before`, and the state it leaves. `indent` is a run of blanks. */
function step(before: CharacterClass, kind: CharacterClass): [cost: number, state: CharacterClass] {
  if (isBlank(kind)) {
    if (isBlank(before)) return [before === 'indent' ? 0 : PER_RUN.indent, 'indent']
    return [kind === 'tab' ? PER_RUN.indent : 0, kind]
  }
  let opening = 0
  if (kind !== before) {
    if (kind === 'upper' || (kind === 'lower' && before !== 'upper')) opening = PER_RUN.word
    else if (kind === 'digit') opening = PER_RUN.digits
    else if (kind === 'symbol') opening = PER_RUN.symbols
  }
  return [PER_CHARACTER[kind] + opening, kind]
}

function buildTables(): { classOf: Uint8Array; costs: Uint16Array; states: Uint8Array } {
  const classOf = new Uint8Array(0x10000)
  const ranges: [CharacterClass, number, number][] = [
    ['other', 0x80, 0xffff],
    ['symbol', 0, 0x7f],
    ['lower', 0x61, 0x7a],
    ['upper', 0x41, 0x5a],
    ['digit', 0x30, 0x39],
    ['tab', 9, 9],
    ['newline', 10, 10],
    ['space', 13, 13],
    ['space', 32, 32],
    ['cjk', 0x3000, 0x9fff],
    ['cjk', 0xac00, 0xd7af],
    ['cjk', 0xff00, 0xffef],
  ]
  for (const [kind, first, last] of ranges) classOf.fill(CLASSES.indexOf(kind), first, last + 1)
  const costs = new Uint16Array(256)
  const states = new Uint8Array(256)
  CLASSES.forEach((before, row) =>
    CLASSES.forEach((kind, column) => {
      const [cost, state] = step(before, kind)
      costs[(row << 4) | column] = cost
      states[(row << 4) | column] = CLASSES.indexOf(state) << 4
    }),
  )
  return { classOf, costs, states }
}

const TABLES = /* @__PURE__ */ buildTables()

/** The unrounded estimate. Texts that are joined at line ends cost exactly the sum of their parts. */
export function tokenCost(text: string): number {
  const { classOf, costs, states } = TABLES
  let total = 0
  let state = CLASSES.indexOf('newline') << 4
  // V8 has many kinds of string, and would look up `length` and `charCodeAt` anew for each character.
  for (let i = 0, { length } = text; i < length; i++) {
    const cell = state | (classOf[String.prototype.charCodeAt.call(text, i)] as number)
    total += costs[cell] as number
    state = states[cell] as number
  }
  return total / 1000
}

export const estimateTokens = (text: string): number => Math.ceil(tokenCost(text))
