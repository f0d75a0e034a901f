import fc from 'fast-check'
import { expect, it } from 'vitest'
import { estimateTokens, tokenCost } from './tokens'

it.each([
  ['', 0],
  ['Go', 1.407],
  ['42', 1.668],
  ['();', 2.168],
  ['a    b', 1.127],
  ['税é', 2.71],
])('prices %j by its character classes', (text, cost) => expect(tokenCost(text)).toBe(cost))

it('rounds up', () => expect(estimateTokens('Go')).toBe(2))

it('adds up over lines, which budgets rely on', () => {
  const text = fc.string({ unit: 'binary' })
  fc.assert(
    fc.property(text, text, (a, b) => Math.abs(tokenCost(`${a}\n${b}`) - tokenCost(`${a}\n`) - tokenCost(b)) < 1e-6),
    { seed: 1 },
  )
})
