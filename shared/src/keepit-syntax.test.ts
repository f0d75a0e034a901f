import { describe, expect, it } from 'vitest'
import { weightInPlaceOf, findKeepits, stripMarkers } from './keepit-syntax'

const found = (text) => findKeepits(text).map(({ weight, content }) => [weight, content])

describe('keepit syntax', () => {
  it.each([
    ['##keepit0.80##a', 0.8],
    ['##KeepIt0.8##a', 0.8],
    ['##keepit.8##a', 0.8],
    ['##keepit0,80##a', 0.8],
    ['## keepit 1 ##  a', 1],
    ['##keepit1.##\na', 1],
    ['##keepit7.50##a', 1],
    ['##keepit-1##a', 0],
    ['##keepit0.456##a', 0.46],
  ])('reads %j as weight %d', (text, weight) => expect(found(text)).toEqual([[weight, 'a']]))

  it('ends a passage at the next marker, a blank line or the end', () => {
    expect(found('##keepit1##one\ntwo ##keepit.5##three\r\n \r\nnot this ##keepit.1##four')).toEqual([
      [1, 'one\ntwo'],
      [0.5, 'three'],
      [0.1, 'four'],
    ])
  })

  it.each([
    '`##keepit1##a`',
    '``x ` ##keepit1##a``',
    '```\n##keepit1##a\n```',
    '~~~md\n##keepit1##a',
    '````\n```\n##keepit1##a\n````',
    '##keepit##a',
    '##keepit1##',
  ])('finds none in %j', (text) => expect(found(text)).toEqual([]))

  it('finds one after code has closed, and after a stray backtick', () => {
    expect(found('```\nx\n```\nit`s ##keepit1##use npm')).toEqual([[1, 'use npm']])
  })

  it('gives positions for highlighting', () => {
    const text = 'Note: ##keepit1## cents\n\nmore'
    const [{ start, contentStart, end }] = findKeepits(text)
    expect([text.slice(start, contentStart), text.slice(contentStart, end)]).toEqual(['##keepit1## ', 'cents'])
  })

  it('strips markers without gluing words', () => {
    expect(stripMarkers('a##keepit1##b `##keepit1##` ##keepit1##')).toBe('a b `##keepit1##` ')
  })
})

it.each([
  ['0.80', 1, '1.00'],
  ['0,80', 0.25, '0,25'],
  ['0.8', 0.25, '.25'],
  ['.8', 1, '1.'],
  ['1', 0, '0'],
  ['1', 0.5, undefined],
  ['.8', 0.25, undefined],
])('writes, in the place of %s, the weight %d as %s', (digits, weight, written) =>
  expect(weightInPlaceOf(digits, weight)).toBe(written),
)
