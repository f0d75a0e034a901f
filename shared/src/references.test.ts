import { expect, it } from 'vitest'
import { parseReference } from './references'

it.each([
  ['3f2a91c0:12', { target: '3f2a91c0', turns: { first: 12, last: 12 } }],
  ['3f2a:15-12', { target: '3f2a', turns: { first: 12, last: 15 } }],
  ['C:\\logs\\a.jsonl', { target: 'C:\\logs\\a.jsonl' }],
  ['C:\\logs\\a.jsonl:2', { target: 'C:\\logs\\a.jsonl', turns: { first: 2, last: 2 } }],
])('reads %s', (text, reference) => expect(parseReference(text)).toEqual(reference))
