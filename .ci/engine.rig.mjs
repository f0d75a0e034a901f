// Runs the engine `claude-cli` with the real client against its mock. It needs a namespace with no network.
import assert from 'node:assert/strict'
import { execFile } from 'node:child_process'
import { existsSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { test } from 'node:test'
import { executable, material } from './materials.mjs'

const { startMock } = await import(material('client/mock.mjs'))
const { clientEnv } = await import(material('client/client.mjs'))

async function compress(context, reply) {
  const [home, mock] = [mkdtempSync(join(tmpdir(), 'carryover-engine-')), await startMock(reply)]
  context.after(() => {
    mock.close()
    rmSync(home, { recursive: true })
  })
  writeFileSync(join(home, 'private.txt'), 'the content of a private file')
  const texts = [`/cost of @${home}/private.txt\n\n##keepit1.00##Prices are cents`, 'Understood.']
  for (let i = 0; i < 100; i++) texts.push(`Tidy module ${i} and say what changed.`, `Module ${i} has new names.`)
  const records = texts.map((content, i) => ({ type: i % 2 ? 'assistant' : 'user', message: { content } }))
  writeFileSync(join(home, 'in.jsonl'), records.map((record) => `${JSON.stringify(record)}\n`).join(''))

  const own = { CARRYOVER_HOME: join(home, 'memory'), CARRYOVER_CLAUDE_BIN: process.env.CLAUDE_BIN }
  const args = ['compress', join(home, 'in.jsonl'), '--budget', '800', '--engine', 'claude-cli', '--model', 'haiku']
  const [stdout, stderr] = await new Promise((resolve) =>
    execFile(executable, args, { env: clientEnv(home, mock.url, own) }, (_, ...output) => resolve(output)),
  )
  return { home, stdout, stderr, requests: mock.requests }
}

test('one request, with no tools, no attached file and no transcript left', async (context) => {
  const { home, stdout, requests } = await compress(context, () => 'A hundred modules were tidied.')
  assert.match(stdout, /Prices are cents[^]*A hundred modules were tidied/)
  assert.deepEqual([requests.length, requests[0].tools ?? []], [1, []])
  assert.match(JSON.stringify(requests), /private\.txt/)
  assert.doesNotMatch(JSON.stringify(requests), /content of a private file/)
  const projects = join(home, '.claude', 'projects')
  assert.ok(!existsSync(projects) || !readdirSync(projects, { recursive: true }).join().includes('.jsonl'))
})

let calls = 0
const FAULTS = {
  MODEL_RATE_LIMIT: () => ({ status: 429, type: 'rate_limit_error' }),
  MODEL_AUTH_FAILED: () => ({ status: 401, type: 'authentication_error' }),
  MODEL_BAD_ANSWER: () =>
    calls++ % 2 ? 'the last piece' : { content: [{ type: 'text', text: 'It began' }], stop_reason: 'max_tokens' },
}
for (const [code, reply] of Object.entries(FAULTS)) {
  test(code, async (context) => {
    const { stdout, stderr } = await compress(context, reply)
    assert.equal(stdout, '')
    assert.match(stderr, new RegExp(code))
  })
}
