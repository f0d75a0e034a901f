import { expect, it } from 'vitest'
import { pairsOf, phrasesOf, stretchesOf } from './differences'

it('sets the same section and turn side by side', () => {
  const left = '# T\n\n## What happened\n[1] User: a\n## Files\n\n[2] User: b'
  const right = '# T\n\n## Files\nChanged: x\n\n## What happened\n[2] User: b'
  expect(pairsOf(left, right)).toEqual([
    ['# T', '# T'],
    ['', '## Files\nChanged: x'],
    ['## What happened', '## What happened'],
    ['[1] User: a\n## Files', ''],
    ['[2] User: b', '[2] User: b'],
  ])
})

it('marks only what the other version says nowhere, and loses no character', () => {
  const other = 'Elsewhere: tax is rounded once.'
  expect(stretchesOf('Tax aside, tax is rounded once (per order).', '', phrasesOf(other))).toEqual([
    { text: 'Tax aside, ', isShared: false },
    { text: 'tax is rounded once ', isShared: true },
    { text: '(per order).', isShared: false },
  ])
})
