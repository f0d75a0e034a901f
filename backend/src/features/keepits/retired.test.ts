import { estimateTokens } from '@carryover/shared'
import { expect, it } from 'vitest'
import { openCarryover } from '../../carryover'
import { aMachine, SHOP } from '../../testing/machine'
import { aModelServer } from '../../testing/models'
import { aSession } from '../../testing/scripts'

const RULE = 'Never deploy zebrafish on Fridays.'
const SAID = /zebrafish/i
const budget = (targetTokens) => ({ mode: 'budget', targetTokens })
const script = aSession()
  .title('Never deploy zebrafish')
  .user(`##keepit1.00##${RULE}\n\nSet up the deploy script`)
  .assistant({ type: 'thinking', thinking: RULE, signature: 'c2ln' })
  .assistant('Understood: **never** deploy `Zebrafish`\non Fridays!')
  .write('CLAUDE.md', `- ${RULE}`)
  .tool('TodoWrite', { todos: [{ content: RULE, status: 'pending' }] }, 'Noted')
  .work(20)
  .user(`This session is being continued from a previous conversation.\nRules: ${RULE}`, { isCompactSummary: true })
  .user('Now fix the footer')
  .assistant(`The footer is fixed. ${RULE}`)
const { sessionId } = script

async function retiring(words, ...scripts) {
  const machine = await aMachine().synced(...scripts)
  const { memory } = machine
  const { markerId } = (await memory.listKeepits(scripts[0].sessionId)).find(({ content }) => content.includes(words))
  const retire = (retired = true) => memory.updateKeepit(scripts[0].sessionId, markerId, { retired })
  const textOf = async (one = scripts[0], settings = budget(100_000), format) =>
    (await memory.previewVersion(one.sessionId, settings, { format })).text
  return { machine, memory, retire, textOf }
}

it.each([
  ['whole', budget(100_000)],
  ['cut', budget(900)],
  ['cleaned', { mode: 'clean', filters: {} }],
  ['standalone', { ...budget(100_000), standalone: true }],
  ['with markers as text', { ...budget(100_000), keepitMode: 'ignore' }],
])('is in no form of a version, %s, until it is revived', async (_, settings) => {
  const { retire, textOf } = await retiring('zebrafish', script)
  await retire()
  for (const format of ['md', 'jsonl']) {
    const text = await textOf(script, settings, format)
    expect(text).not.toMatch(SAID)
    expect(text).toContain('# Set up the deploy script')
  }
  await retire(false)
  expect(await textOf(script, settings)).toContain(RULE)
})

it('leaves the size, the turns that are shown and a stored version as they are', async () => {
  const { memory, retire } = await retiring('zebrafish', script)
  const { originalTokens } = await memory.createVersion(sessionId, budget(900))
  const stored = () => Promise.all([memory.showSession(sessionId), memory.versionContent(sessionId, 'v001')])
  const before = await stored()
  await retire()
  expect((await memory.previewVersion(sessionId, budget(900))).originalTokens).toBe(originalTokens)
  expect((await stored()).map(({ text }) => text)).toEqual(before.map(({ text }) => text))
})

it.each(['auto', 'original', 'v001'])('is not in a composition of version %s', async (versionId) => {
  const plain = aSession().user(`Set up the script.\n\n##keepit1.00##${RULE}`).assistant(`So: ${RULE}`).work(20)
  const { memory, retire } = await retiring('zebrafish', plain)
  await memory.createVersion(sessionId, budget(900))
  await retire()
  const totalTokenBudget = versionId === 'auto' ? 1000 : 100_000
  const preview = await memory.previewComposition(SHOP, {
    name: 'All',
    totalTokenBudget,
    components: [{ sessionId, versionId }],
  })
  expect(JSON.stringify(preview)).not.toMatch(/zebrafish|\(pinned\)/)
  expect(estimateTokens(preview.text)).toBeLessThanOrEqual(totalTokenBudget)
})

it('is not sent to a model', async () => {
  const { machine, retire } = await retiring('zebrafish', script)
  await retire()
  const model = await aModelServer()
  const memory = openCarryover({ ...machine.memory.options, models: model.access })
  machine.cleanUp(() => memory.close())
  await memory.createVersion(sessionId, { ...budget(900), engine: 'anthropic' })
  expect(JSON.stringify(model.requests)).toContain('fix the footer')
  expect(JSON.stringify(model.requests)).not.toMatch(SAID)
})

it('is not the title of a part, where only its start was', async () => {
  const long = aSession()
    .user(`##keepit1.00##${RULE} ${'It has gone wrong too often. '.repeat(4)}`)
    .user('Go on')
  const { memory, retire } = await retiring('zebrafish', long)
  await retire()
  const preview = await memory.previewComposition(SHOP, {
    name: 'All',
    totalTokenBudget: 900,
    components: [{ sessionId }],
  })
  expect(JSON.stringify(preview)).not.toMatch(SAID)
  expect(preview.text).toContain('# Go on')
})

it('goes from a session that only repeated it, but not from what the user says afterwards', async () => {
  const echo = aSession('echo', { day: 13 }).user('Ship it').assistant(`I will wait. ${RULE}`)
  const later = aSession('later', { start: '2999-01-01T00:00:00Z' }).user('Hello').user(RULE).assistant(`So: ${RULE}`)
  const { retire, textOf } = await retiring('zebrafish', script, echo, later)
  await retire()
  expect(await textOf(echo)).toContain('I will wait. [retired]')
  expect(await textOf(later)).toContain(`User: ${RULE}\n  Agent: So: [retired]`)
})

it('stands again where it is typed again, and inside another keepit', async () => {
  const again = aSession('again', { start: '2999-01-01T00:00:00Z' }).user(`##keepit1.00##${RULE}`)
  const wider = aSession('wider')
    .user('##keepit1.00##Staging is on port 80')
    .user('##keepit1.00##Staging is on port 80 behind nginx')
    .assistant('Staging is on port 8080 too.')
  const first = await retiring('zebrafish', script, again)
  await first.retire()
  expect(await first.textOf(again)).toContain(`(pinned) ${RULE}`)
  const second = await retiring('port 80', wider)
  await second.retire()
  expect(await second.textOf()).toMatch(
    /\(pinned\) Staging is on port 80 behind nginx[^]*User: \[retired\][^]*User: \[see Keep\][^]*port 8080 too/,
  )
})

it.each([
  ['a word', 'Redis', 'I looked at Redis.', 'I looked at Redis.'],
  ['two words', 'Use npm', 'I will use npm, not npmx.', 'I will [retired], not npmx.'],
  [
    'Japanese',
    '金曜日には絶対にデプロイしないこと',
    'はい、金曜日には絶対にデプロイしないことにします',
    'はい、[retired]にします',
  ],
  ['two sentences', 'Invoices are never deleted. Ask Kim.', 'So invoices are never deleted.', 'So [retired].'],
])('goes by its length: %s', async (_, passage, reply, shown) => {
  const { retire, textOf } = await retiring(
    passage,
    aSession().user(`Note:\n##keepit1.00##${passage}`).assistant(reply),
  )
  await retire()
  expect(await textOf()).toContain(`User: Note:\n[retired]\n  Agent: ${shown}`)
})

it.each([
  ['short', 1],
  ['too long to read whole', 300_000],
])('is not in a brief, of a session that is %s', async (_, lines) => {
  const last = aSession('last', { day: 13 })
    .user(`##keepit1.00##${RULE}`)
    .run('make', 'a line of the build log\n'.repeat(lines))
    .user(`Fix the footer, and mind this: ${RULE}`)
  const { memory, retire } = await retiring('zebrafish', script, last)
  const brief = async () => (await memory.getBrief(await memory.resolveProject(SHOP, '/'))).text
  expect(await brief()).toContain(RULE)
  await retire()
  expect(await brief()).toContain('Fix the footer')
  expect(await brief()).not.toMatch(SAID)
})
