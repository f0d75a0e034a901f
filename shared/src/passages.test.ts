import { expect, it } from 'vitest'
import { locatePassage } from './passages'

const text = 'See [the **tax** rules](https://example.com) in `src/tax.ts` first.'

it('finds a passage that lost its Markdown on the page', () => {
  const { start, end } = locatePassage(text, 'tax rules in src/tax.ts')
  expect(text.slice(start, end)).toBe('tax** rules](https://example.com) in `src/tax.ts')
})

it.each(['', '!?', 'tax laws'])('does not find %j', (passage) => {
  expect(locatePassage(text, passage)).toBeUndefined()
})
