import { expect, it } from 'vitest'
import { formatBytes, formatTokens, parseBudget } from './numbers'

it.each([
  ['8000', 8000],
  ['8k', 8000],
  ['8,000', 8000],
  [' 1.5K ', 1500],
  ['1m', 1e6],
])('reads the budget %j', (text, tokens) => expect(parseBudget(text)).toBe(tokens))

it.each(['', '0', '-5', '8.000', '8,00', 'lots', '1e3'])('does not guess at the budget %j', (text) =>
  expect(parseBudget(text)).toBeUndefined(),
)

it('shortens numbers', () => {
  expect([950, 4200, 9990, 182_300, 999_700].map(formatTokens)).toEqual(['950', '4.2k', '10k', '182k', '1M'])
  expect([0, 1500, 48_000_000].map(formatBytes)).toEqual(['0 B', '1.5 kB', '48 MB'])
})
