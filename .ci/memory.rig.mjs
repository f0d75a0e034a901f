// Two sessions of the real client with Carryover installed. It needs a namespace with no network.
import assert from 'node:assert/strict'
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { test } from 'node:test'
import { executable, material, run } from './materials.mjs'

const { startMock } = await import(material('client/mock.mjs'))
const { clientEnv, runClient } = await import(material('client/client.mjs'))

test('the second session knows what the first was told, and can look up the rest', async (context) => {
  const home = mkdtempSync(join(tmpdir(), 'carryover-memory-'))
  const [cwd, settings] = [join(home, 'shop'), join(home, '.claude', 'settings.json')]
  for (const folder of [cwd, join(home, '.claude')]) mkdirSync(folder)
  const original = '{\n    "cleanupPeriodDays": 45\n}'
  writeFileSync(settings, original)

  const call = (name, input) => [{ type: 'tool_use', name: `mcp__carryover__${name}`, input }]
  const resultsIn = ({ messages }) =>
    messages
      .flatMap(({ content }) => content)
      .filter(({ type }) => type === 'tool_result')
      .map((block) => JSON.stringify(block.content))
  const mock = await startMock((body) => {
    if (!JSON.stringify(body.messages).includes('What did we find?')) return 'The ledger export double counts refunds.'
    const results = resultsIn(body)
    if (results.length === 0) return call('recall_memory', { query: 'ledger export' })
    return results.length === 1
      ? call('expand_memory', { reference: /\[(\w{8}:\d+)\]/.exec(results[0])?.[1] ?? 'none' })
      : 'Done.'
  })
  context.after(() => {
    mock.close()
    rmSync(home, { recursive: true })
  })
  const carryover = (...args) =>
    run(executable, args, clientEnv(home, mock.url, { CARRYOVER_HOME: join(home, 'memory') })).toString()
  async function session(prompt) {
    const { code, stderr } = await runClient(['-p', prompt, '--allowedTools', 'mcp__carryover'], {
      home,
      cwd,
      url: mock.url,
    })
    assert.equal(code, 0, stderr)
  }

  carryover('install')
  await session('Look at the quarterly figures.\n\n##keepit1.00##Invoices are never deleted')
  assert.match(carryover('sessions', '--all'), /yes +Look at the quarterly/)
  const before = mock.requests.length
  await session('What did we find?')

  assert.match(JSON.stringify(mock.requests[before].messages), /\(pinned\) Invoices are never deleted/)
  const [recalled, expanded] = resultsIn(mock.requests.at(-1))
  assert.match(recalled, /double counts refunds/)
  assert.match(expanded, /Look at the quarterly figures.*double counts refunds/)
  assert.doesNotMatch(carryover('doctor'), /FIX/)
  assert.ok(!readdirSync(join(home, 'memory')).includes('hooks.log'))

  carryover('uninstall')
  assert.equal(readFileSync(settings, 'utf8'), original)
  assert.equal(JSON.parse(readFileSync(join(home, '.claude', '.claude.json'), 'utf8')).mcpServers?.carryover, undefined)
})
