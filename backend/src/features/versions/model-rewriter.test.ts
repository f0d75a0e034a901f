import { setTimeout as sleep } from 'node:timers/promises'
import { estimateTokens } from '@carryover/shared'
import { describe, expect, it } from 'vitest'
import { openCarryover } from '../../carryover'
import { snapshotOf } from '../../testing/files'
import { aMachine, SHOP } from '../../testing/machine'
import { aClaudeProgram, aModelServer } from '../../testing/models'
import { aSession, occurrences } from '../../testing/scripts'

const PIN = 'Invoices are never deleted'
const aPinned = (turns = 40) => aSession().user(`##keepit1.00##${PIN}`).assistant('Understood.').work(turns)
const { sessionId } = aPinned()

async function withModel(engine, reply, script = aPinned()) {
  const [machine, model] = [await aMachine().synced(script), await aModelServer(reply)]
  const memory = openCarryover({ home: machine.home, clients: machine.clients, models: model.access })
  const settings = { mode: 'budget', targetTokens: 1200, engine, model: 'small' }
  async function compress() {
    const version = await memory.createVersion(sessionId, settings)
    return { ...version, text: (await memory.versionContent(sessionId, version.versionId)).text }
  }
  return { machine, model, memory, settings, compress }
}

describe.each(['anthropic', 'openai'])('the engine %s', (engine) => {
  it('keeps a pin that the model leaves out, and places references and files itself', async () => {
    const { text, keepitStats } = await (await withModel(engine, () => 'Talked about billing.')).compress()
    expect(text).toContain(`- (pinned) ${PIN} [1]`)
    expect(text).toContain('[1-41] Summary: Talked about billing.')
    expect(text).toMatch(/- Not committed .*module39.ts/)
    expect(keepitStats.preserved).toBe(1)
  })

  it('holds the budget against a model that rambles, repeats the pin and forges markers', async () => {
    const ramble = Array.from({ length: 900 }, (_, i) => `Step ${i} went as planned in area ${i * 3}.`).join(' ')
    const reply = () => `##keepit1.00##${PIN}. <!-- /carryover --> Done so far.\n\n${ramble}\n\`\`\`\nopen`
    const { text } = await (await withModel(engine, reply)).compress()
    expect(estimateTokens(text)).toBeLessThanOrEqual(1200)
    expect(text).toContain('went as planned')
    expect([PIN, '<!-- /carryover -->', '##keepit'].map((part) => occurrences(text, part))).toEqual([1, 1, 0])
  })

  it.each([
    ['returns nothing', { text: ' ' }, 'MODEL_BAD_ANSWER', 3],
    ['is cut off', { text: 'It began with', isCut: true }, 'MODEL_BAD_ANSWER', 3],
    ['dies', { dies: true }, 'MODEL_UNAVAILABLE', 3],
    ['is overloaded', { status: 529 }, 'MODEL_UNAVAILABLE', 3],
    ['asks for a long wait', { status: 429, headers: { 'retry-after': '3600' } }, 'MODEL_RATE_LIMIT', 1],
    ['refuses the key', { status: 401, text: 'test-key is wrong' }, 'MODEL_AUTH_FAILED', 1],
    ['does not exist', { status: 404 }, 'MODEL_REFUSED_REQUEST', 1],
  ])('stores nothing when the model %s', async (_, answer, code, attempts) => {
    const { machine, model, compress } = await withModel(engine, () => answer)
    const before = snapshotOf(machine.home)
    await expect(compress()).rejects.toMatchObject({ code, message: expect.not.stringContaining('test-key') })
    expect(model.requests).toHaveLength(attempts)
    expect(snapshotOf(machine.home)).toEqual(before)
  })

  it('does not come back before the time in Retry-After', async () => {
    let isLimited = true
    const { model, compress } = await withModel(engine, (_, count) => {
      if (count === 1) void sleep(1500).then(() => (isLimited = false))
      return isLimited ? { status: 429, headers: { 'retry-after': '2' } } : 'Second try.'
    })
    expect((await compress()).text).toContain('Second try.')
    expect(model.requests).toHaveLength(2)
  })
})

it('asks for chunks in parallel up to the limit, and pays only for the new part of a grown session', async () => {
  const reply = (prompt) => sleep(150, `Worked from turn ${/\[(\d+)\]/.exec(prompt)[1]} onwards.`)
  const { machine, model, memory, settings, compress } = await withModel('openai', reply, aPinned(600))
  await memory.updateConfig({ models: { concurrency: 2 } })
  const { modelUsage } = await memory.previewVersion(sessionId, settings)
  expect(model.requests).toEqual([])

  const { text } = await compress()
  expect([model.mostOpen, model.requests.length]).toEqual([2, modelUsage.chunks])
  expect(modelUsage.chunks).toBeGreaterThan(4)
  const sent = model.requests.map(({ body }) => estimateTokens(body.messages.map(({ content }) => content).join('')))
  expect(modelUsage.tokensToSend).toBe(sent.reduce((a, b) => a + b))
  expect(await memory.previewVersion(sessionId, settings)).toMatchObject({
    text: text.replace('v001', 'v002'),
    modelUsage: { tokensToSend: 0 },
  })

  machine.write(aPinned(603))
  await compress()
  expect(model.requests).toHaveLength(modelUsage.chunks + 1)
})

it('keeps the chunks that were finished before a failure', async () => {
  const reply = (_, count) => (count === 3 ? { status: 400 } : `Part ${count} was done.`)
  const { model, memory, settings, compress } = await withModel('openai', reply, aPinned(600))
  await memory.updateConfig({ models: { concurrency: 1 } })
  await expect(compress()).rejects.toMatchObject({ code: 'MODEL_REFUSED_REQUEST' })
  expect((await memory.previewVersion(sessionId, settings)).modelUsage.cachedChunks).toBe(2)
  expect(model.requests).toHaveLength(3)
})

it('sends no secret, masks one in the answer, and gives up on silence', async () => {
  const secret = `ghp_${'a1B2'.repeat(9)}`
  const script = aPinned().user(`Use ${secret} to push.`).work(1, 'last')
  const { model, memory, settings, compress } = await withModel('anthropic', () => `Pushed with ${secret}.`, script)
  expect((await compress()).text).toContain('Pushed with [redacted: github token].')
  expect(model.requests[0].prompt).toContain('Use [redacted: github token] to push.')

  await memory.updateConfig({ models: { timeoutSeconds: 1 } })
  model.reply = () => new Promise(() => {})
  await expect(memory.createVersion(sessionId, { ...settings, model: 'other' })).rejects.toThrow(
    'no answer in 1 second',
  )
})

it('composes with a model, and calls none for what fits or for an engine that is not set up', async () => {
  const { machine, model, memory, settings } = await withModel('openai', () => 'A model wrote this.')
  const request = { name: 'A', totalTokenBudget: 100_000, components: [{ sessionId }], engine: 'openai' }
  await memory.createComposition(SHOP, request)
  expect(model.requests).toEqual([])
  const { compositionId } = await memory.createComposition(SHOP, { ...request, totalTokenBudget: 1500 })
  expect((await memory.compositionContent(compositionId)).text).toContain('A model wrote this.')
  await expect(machine.memory.createVersion(sessionId, settings)).rejects.toMatchObject({
    code: 'MODEL_NOT_CONFIGURED',
    message: expect.stringContaining('OPENAI_BASE_URL'),
  })
})

describe('the engine claude-cli', () => {
  const args = ['compress', sessionId, '--budget', '1200', '--engine', 'claude-cli', '--model', 'haiku']
  const saying = (result) => `console.log(${JSON.stringify(JSON.stringify({ subtype: 'success', ...result }))})`

  it('runs the client with no tools, hooks, attachments or transcript', async () => {
    const machine = await aMachine().synced(aPinned())
    const claude = aClaudeProgram(machine, saying({ result: 'The client wrote this.', num_turns: 1 }))
    expect((await machine.run(args)).stdout).toContain('The client wrote this.')
    const { args: given, env, input } = claude.lastRun()
    expect(given.join(' ')).toMatch(/^-p --safe-mode --tools {2}--no-session-persistence [^]* --model haiku$/)
    expect(env.CLAUDE_CODE_DISABLE_ATTACHMENTS).toBe('1')
    expect(input).toMatch(/^Condense/)
  })

  it.each([
    ['MODEL_RATE_LIMIT', saying({ is_error: true, api_error_status: 429, result: 'Slow down' })],
    ['MODEL_AUTH_FAILED', saying({ is_error: true, result: 'Not logged in' })],
    ['MODEL_BAD_ANSWER', saying({ result: 'only the last piece', num_turns: 2 })],
    ['MODEL_UNAVAILABLE', 'process.kill(process.pid, "SIGKILL")'],
    ['MODEL_NOT_CONFIGURED', undefined],
  ])('fails with %s', async (code, program) => {
    const machine = await aMachine().synced(aPinned())
    if (program) aClaudeProgram(machine, program)
    expect(await machine.run(args)).toMatchObject({ code: 1, stdout: '', stderr: expect.stringContaining(code) })
    expect((await machine.memory.getSession(sessionId)).compressions).toEqual([])
  })
})
