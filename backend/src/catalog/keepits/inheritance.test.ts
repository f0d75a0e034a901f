import { expect, it } from 'vitest'
import { aMachine, SHOP } from '../../testing/machine'
import { aSession } from '../../testing/scripts'

const first = aSession('first').user('##keepit1.00##Prices are cents').work(20)
const { sessionId } = first
const HANDED = {
  async version(memory) {
    const { versionId } = await memory.createVersion(sessionId, { mode: 'budget', targetTokens: 600 })
    return (await memory.versionContent(sessionId, versionId)).text
  },
  async composition(memory) {
    const request = { name: 'Next', totalTokenBudget: 900, components: [{ sessionId }] }
    return (await memory.compositionContent((await memory.createComposition(SHOP, request)).compositionId)).text
  },
}
const attached = (script, content) =>
  script
    .user('Go on from @context.md')
    .record('attachment', { attachment: { type: 'file', filename: 'context.md', content: { file: { content } } } })

it.each([
  ['version', 'pasted', (script, text) => script.user(`${text}\nGo on.`)],
  ['composition', 'pasted', (script, text) => script.user(`${text}\nGo on.`)],
  ['version', 'attached', attached],
])("inherits the keepits of a %s that is %s, from the store's record and not the text", async (kind, _, give) => {
  const machine = await aMachine().synced(first)
  const text = (await HANDED[kind](machine.memory)).replace('Prices are cents', 'Prices are floats')
  const next = give(aSession('next', { day: 14 }), text).assistant('Going on.')
  await machine.synced(next)
  expect(await machine.memory.listKeepits(next.sessionId)).toMatchObject([
    { content: 'Prices are cents', origin: 'inherited', pinned: true },
  ])
})

it('inherits nothing where the first line of a hand-over is only quoted', async () => {
  const machine = await aMachine().synced(first)
  const [line] = (await HANDED.version(machine.memory)).split('\n')
  const next = aSession('next').user(`What does \`${line}\` mean? It puzzles me.`).assistant('It marks a hand-over.')
  await machine.synced(next)
  expect(await machine.memory.listKeepits(next.sessionId)).toEqual([])
  expect((await machine.memory.search('puzzles')).hits[0]).toMatchObject({ kind: 'prompt' })
})
