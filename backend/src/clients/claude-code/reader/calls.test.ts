import { expect, it } from 'vitest'
import { readCall } from './calls'

it("shows what belongs to what in a tool's nested input", () => {
  const input = { team: { name: 'Shop' }, issues: [{ id: 1, labels: ['bug', 'tax'] }, { id: 2 }], body: 'one\ntwo' }
  expect(readCall({ id: 'a', name: 'mcp__tracker__save', input }).input.split('\n')).toEqual([
    'team:',
    '  name: Shop',
    'issues:',
    '  - id: 1',
    '    labels:',
    '      - bug',
    '      - tax',
    '  - id: 2',
    'body: one',
    'two',
  ])
})
