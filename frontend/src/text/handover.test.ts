import { expect, test } from 'vitest'
import { runsOf } from './handover'

test("a brief's own headings stand out, and one quoted from a reply does not", () => {
  const brief = '## Missing from this brief\nThe notes.\n## Keep\n- (pinned) Cents\n## Summary\nDone.\n'
  expect(runsOf(brief).map(({ kind, text }) => [kind, text])).toEqual([
    ['heading', '## Missing from this brief\n'],
    ['plain', 'The notes.\n'],
    ['heading', '## Keep\n'],
    ['keepit', '- (pinned) Cents\n'],
    ['plain', '## Summary\nDone.\n'],
  ])
})

test('a turn belongs to the session under whose title it stands', () => {
  const text = '# One\naaaaaaaa · 1k tokens\n[1] First\n# Two\nbbbbbbbb · 2k tokens\n[1] Second\n'
  const runs = runsOf(text, ['aaaaaaaa-1', 'bbbbbbbb-2']).filter(({ kind }) => kind === 'plain')
  expect(runs.map(({ session }) => session)).toEqual(['aaaaaaaa', 'bbbbbbbb'])
})
