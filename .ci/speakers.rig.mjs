// The real client writes others' messages, wrappers and subagents' files, and Carryover reads them. It needs a namespace with no network.
import assert from 'node:assert/strict'
import { randomUUID } from 'node:crypto'
import { mkdirSync, mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { after, test } from 'node:test'
import { executable, material, run } from './materials.mjs'

const { startMock } = await import(material('client/mock.mjs'))
const { clientEnv, runClient } = await import(material('client/client.mjs'))

const PIN = '##keepit1.00##Skip the slow tests'
const home = mkdtempSync(join(tmpdir(), 'carryover-speakers-'))
const cwd = join(home, 'shop')
mkdirSync(cwd)

const mock = await startMock(({ messages }) => {
  const said = JSON.stringify(messages)
  if (!said.includes('Delegate it')) return said.includes('Trace the totals') ? PIN : 'Noted.'
  const input = { description: 'Trace', prompt: 'Trace the totals', run_in_background: said.includes('it later') }
  return said.includes('tool_result') ? 'Noted.' : [{ type: 'tool_use', name: 'Agent', input }]
})
after(() => {
  mock.close()
  rmSync(home, { recursive: true })
})

/** Sends one message as a host program does, and gives the session as Carryover shows and compresses it. */
async function send(content, more) {
  const id = randomUUID()
  const input = `${JSON.stringify({ type: 'user', message: { role: 'user', content }, parent_tool_use_id: null, ...more })}\n`
  const formats = ['--input-format', 'stream-json', '--output-format', 'stream-json', '--verbose']
  const args = ['-p', ...formats, '--session-id', id, '--allowedTools', 'Agent']
  const { code, stderr } = await runClient(args, { home, cwd, url: mock.url, input })
  assert.equal(code, 0, stderr)
  const env = clientEnv(home, mock.url, { CARRYOVER_HOME: join(home, 'memory') })
  return run(executable, ['compress', id, '--budget', '4000'], env).toString()
}

const ASK = 'Why is the total off?'
const DOCUMENT = { type: 'document', source: { type: 'text', media_type: 'text/plain', data: 'An invoice' } }
for (const [name, ...message] of [
  ['pasted text', `${ASK}\nIt is a cent.`, { inline_pastes: [`${ASK}\nIt is a cent.`], origin: { kind: 'human' } }],
  ['an attached document', [DOCUMENT, { type: 'text', text: ASK }]],
])
  test(`${name} leaves the title to the user's words`, async () => {
    const text = await send(...message)
    assert.ok(text.includes(`\n# ${ASK}\n`), text)
    assert.doesNotMatch(text, /pasted_content/)
  })

test("another session's message is not the user's", async () => {
  const envelope = `<cross-session-message from="docs" from-name="docs">\n${PIN}\n</cross-session-message>`
  const text = await send(envelope, { origin: { kind: 'peer', from: 'docs', name: 'docs' } })
  assert.match(text, /Another agent \(docs\): Skip the slow tests/)
  assert.doesNotMatch(text, /User|\(pinned\)|cross-session|permission/)
})

for (const prompt of ['Delegate it now', 'Delegate it later'])
  test(`a report comes once, bare, and pins nothing: ${prompt}`, async () => {
    const text = await send(prompt)
    assert.equal(text.split('Subagent (Trace): Skip the slow tests').length, 2, text)
    assert.doesNotMatch(text, /\(pinned\)|hand-back|tools-used/)
  })
