import { estimateTokens, shortId } from '@carryover/shared'
import { describe, expect, it } from 'vitest'
import { entriesOf } from '../../conversation/conversation'
import { aMachine, SHOP } from '../../testing/machine'
import { aSession, occurrences, read } from '../../testing/scripts'

const PIN = 'Keys are in /home/dev/keys/shop.pem'
const busy = (name, options) => {
  const script = aSession(name, options)
  return script
    .user('<!-- carryover:1 composition=abcdefghijkl -->\nEarlier.\n<!-- /carryover -->\nFix /home/dev/shop/src/tax.ts')
    .user('##keepit0.90##The dump is /tmp/orders.sql')
    .work(12)
    .tool('Read', { file_path: '/home/dev/.claude/plans/tax.md' }, 'in /home/dev/shop/docs\n'.repeat(400))
    .run(`cat /tmp/claude-0/-home-dev-shop/${script.sessionId}/out`, `See [9c41e7aa:3] or carryover show 9c41e7aa:4-5`)
    .user(String.raw`Compare it with C:\Users\dev\tax.ts and /Users/dev/tax.ts`)
    .assistant(`As ${shortId(script.sessionId)}:2 said, /home/dev/shop/src/tax.ts rounds twice.`)
}
const [first, second] = [busy('first'), busy('second', { day: 13 })]
const ids = [first, second].map(({ sessionId }) => shortId(sessionId)).join('|')
const LOCAL = new RegExp(String.raw`/home/|-home-|/tmp/|Users|carryover show|version=|composition|9c41e7aa|${ids}`)
const budget = (targetTokens) => ({ mode: 'budget', targetTokens })

describe('a standalone version', () => {
  it.each([
    ['cut hard', budget(300)],
    ['cut', budget(1500)],
    ['whole', budget(100_000)],
    ['tiered', { mode: 'tiered' }],
    ['cleaned', { mode: 'clean' }],
    ['with markers as text', { ...budget(100_000), keepitMode: 'ignore' }],
  ])('needs no store and names no home, %s', async (_, settings) => {
    const { memory } = await aMachine().synced(first)
    const usual = await memory.previewVersion(first.sessionId, settings)
    expect(usual.text).toMatch(LOCAL)
    const version = await memory.createVersion(first.sessionId, { ...settings, standalone: true })
    const [md, jsonl] = await Promise.all(
      ['md', 'jsonl'].map(async (form) => (await memory.versionContent(first.sessionId, version.versionId, form)).text),
    )
    expect(md).not.toMatch(LOCAL)
    expect(jsonl).not.toMatch(LOCAL)
    expect(md).toContain('# Fix src/tax.ts\nshop · main')
    expect(md).toContain('The dump is $TMPDIR/orders.sql')
    expect(estimateTokens(md)).toBeLessThanOrEqual(Math.min(version.outputTokens, settings.targetTokens ?? Infinity))
    expect(version.originalTokens).toBe(usual.originalTokens)
    expect((await memory.checkStore()).problems).toEqual([])
  })

  it('keeps a path in a pin, once, and warns of it', async () => {
    const script = aSession().user(`##keepit1.00##${PIN}`).assistant(`${PIN}, and not in /home/dev/old.`)
    const { memory } = await aMachine().synced(script)
    const { text, warnings } = await memory.previewVersion(script.sessionId, { ...budget(900), standalone: true })
    expect(text).toContain(`- (pinned) ${PIN} [1]`)
    expect(occurrences(text, '/home/')).toBe(1)
    expect(text).not.toContain(shortId(script.sessionId))
    expect(warnings).toEqual([expect.stringMatching(/pin of turn 1 stays word for word/)])
  })

  it("is not taken for the user's words where it is pasted", async () => {
    const { memory } = await aMachine().synced(first)
    const { text } = await memory.previewVersion(first.sessionId, { ...budget(900), standalone: true })
    const { turns } = await read(aSession().user(`${text}\nGo on`))
    expect(entriesOf(turns)).toMatchObject([{ kind: 'handover' }, { kind: 'user', text: 'Go on' }])
  })
})

describe('a standalone composition', () => {
  const request = (totalTokenBudget, versionId) => ({
    name: 'Work in /home/dev/notes',
    totalTokenBudget,
    components: [{ sessionId: first.sessionId, versionId }, { sessionId: second.sessionId }],
  })

  it.each([500, 2000, 100_000])('holds a budget of %d, and needs no store', async (tokens) => {
    const { memory } = await aMachine().synced(first, second)
    await memory.createVersion(first.sessionId, budget(Math.round(tokens * 0.4)))
    const { compositionId } = await memory.createComposition(SHOP, { ...request(tokens), standalone: true })
    const { text } = await memory.compositionContent(compositionId, 'md')
    expect(text).not.toMatch(LOCAL)
    expect(text).not.toContain(compositionId)
    expect(occurrences(text, '# Fix src/tax.ts')).toBe(2)
    expect(estimateTokens(text)).toBeLessThanOrEqual(tokens)
    expect((await memory.compositionContent(compositionId, 'jsonl')).text).not.toMatch(LOCAL)
    expect((await memory.checkStore()).problems).toEqual([])
  })

  it('makes anew a chosen version that is not standalone, and lends none of its own to another kind', async () => {
    const { memory } = await aMachine().synced(first, second)
    await memory.createVersion(first.sessionId, budget(600))
    const { text, warnings } = await memory.previewComposition(SHOP, { ...request(3000, 'v001'), standalone: true })
    expect(text).not.toMatch(LOCAL)
    expect(warnings).toEqual([expect.stringMatching(/v001 is not standalone/)])

    await memory.createVersion(second.sessionId, { ...budget(900), standalone: true })
    const alone = { name: 'One', totalTokenBudget: 1000, components: [{ sessionId: second.sessionId }] }
    const versionOf = async (standalone) =>
      (await memory.previewComposition(SHOP, { ...alone, standalone })).components[0].versionId
    expect([await versionOf(true), await versionOf(false)]).toEqual(['v001', 'auto'])
  })
})

it('is a flag of compress, for a session or a file, and of compose', async () => {
  const machine = aMachine()
  const file = machine.write(first)
  for (const args of [
    ['compress', first.sessionId],
    ['compress', file],
    ['compose', first.sessionId],
  ]) {
    const { code, stdout } = await machine.run([...args, '--budget', '900', '--standalone'])
    expect([code, stdout.split('\n')[0]]).toEqual([0, '<!-- carryover:1 standalone -->'])
    expect(stdout).not.toMatch(LOCAL)
  }
})
