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
