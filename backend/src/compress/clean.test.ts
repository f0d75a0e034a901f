import { expect, it } from 'vitest'
import { recordsOf } from '../testing/files'
import { aMachine, SHOP } from '../testing/machine'
import { aSession } from '../testing/scripts'

const IMAGE = { type: 'image', source: { type: 'base64', media_type: 'image/png', data: 'iVBOR'.repeat(400) } }
const THOUGHT = { type: 'thinking', thinking: 'a private thought ', signature: 'c2lnbmVk' }
const SECRET = `ghp_${'a1B2'.repeat(9)}`
const script = aSession()
  .user([IMAGE, { type: 'text', text: '##keepit1.00##Keep the logo\n\nLook at this.' }])
  .assistant(THOUGHT)
  .read('src/cart.ts', 'the first reading')
  .run('npm test', 'a failing test', true)
  .run('npm run build', 'a long log line\n'.repeat(900))
  .assistant('Built.')
  .user('A side question.')
  .assistant('A side answer.')
  .user('Go on.')
  .assistant({ type: 'thinking', thinking: `I will use ${SECRET}`, signature: 'c2lnbmVk' })
  .run(`git push https://${SECRET}@example.test`, `pushed with ${SECRET}`)
  .read('src/cart.ts', 'the second reading')
  .read('vendor/big.js', 'a vendored file')
  .run('npm run lint', 'a late failure', true)
  .assistant({ type: 'tool_use', id: 'a.b:c', name: 'Bash', input: { command: 'sleep 9' } })
const { sessionId } = script
const MARKS = {
  thinking: [true, 'a private thought'],
  images: [true, 'iVBORiVBOR'],
  errors: [true, 'a failing test'],
  repeatedReads: [true, 'the first reading'],
  maxResultTokens: [500, 'a long log line'],
  files: [['vendor'], 'a vendored file'],
  turns: [[2], 'A side answer.'],
}

async function cleaned(filters) {
  const { memory } = await aMachine().synced(script)
  return memory.previewVersion(sessionId, { mode: 'clean', filters }, { format: 'jsonl' })
}

it.each(Object.keys(MARKS))('removes %s and nothing else, and says what that saves', async (filter) => {
  const { text, savings } = await cleaned({ [filter]: MARKS[filter][0] })
  expect(Object.keys(MARKS).filter((name) => !text.includes(MARKS[name][1]))).toEqual([filter])
  expect(savings).toMatchObject([{ filter, bytes: expect.toSatisfy((bytes) => bytes > 0) }])
})

it('leaves a chain in which every call has its result, and signed thinking is whole or gone', async () => {
  const { text } = await cleaned({ errors: true, maxResultTokens: 500 })
  const records = recordsOf(text).filter(({ uuid }) => uuid)
  expect(records.map(({ parentUuid }) => parentUuid)).toEqual([null, ...records.slice(0, -1).map(({ uuid }) => uuid)])
  const blocks = records.slice(1).flatMap(({ message }) => message.content)
  const ofType = (wanted) => blocks.filter(({ type }) => type === wanted)
  expect(ofType('tool_use').map(({ name }) => name)).toEqual(['Read', 'Bash', 'Bash', 'Read', 'Read', 'Bash'])
  expect(ofType('tool_result').map((block) => block.tool_use_id)).toEqual(ofType('tool_use').map(({ id }) => id))
  expect(ofType('thinking')).toEqual([THOUGHT])
  expect(text).toContain(`was removed: carryover show ${sessionId.slice(0, 8)}:1`)
  expect(text).toContain('(pinned) Keep the logo')
  expect(text).not.toMatch(/ghp_|##keepit|"usage"|claude-opus/)
})

it('can stop at the oldest share', async () => {
  const { text } = await cleaned({ errors: true, oldestPercent: 50 })
  expect([text.includes('a failing test'), text.includes('a late failure')]).toEqual([false, true])
})

it('is no session until someone continues it', async () => {
  const { memory } = await aMachine().synced(script)
  const { versionId } = await memory.createVersion(sessionId, { mode: 'clean' })
  await memory.resumeVersion(sessionId, versionId)
  expect(await memory.sync()).toMatchObject({ added: [], skipped: [{ reason: expect.stringContaining('hand-over') }] })
  expect(await memory.listProjectSessions(SHOP)).toHaveLength(1)
})
