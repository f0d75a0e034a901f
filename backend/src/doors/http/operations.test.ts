import { expect, it, onTestFinished } from 'vitest'
import { aMachine, SHOP } from '../../testing/machine'
import { aHeldReply, aModelServer } from '../../testing/models'
import { aSession } from '../../testing/scripts'
import { serve } from '../../testing/server'

const soon = (read) => expect.poll(read, { timeout: 30_000 })

async function listen(send) {
  const events = []
  const reader = (await send('watchEvents')).body.pipeThrough(new TextDecoderStream()).getReader()
  onTestFinished(() => reader.cancel())
  void (async () => {
    for (let read = await reader.read(); !read.done; read = await reader.read())
      events.push(...[...read.value.matchAll(/^data: (.*)/gm)].map((match) => JSON.parse(match[1])))
  })()
  return events
}

it('reports a compression, refuses a second from anywhere, and cancels it without a trace', async () => {
  const script = aSession().work(40)
  const { sessionId } = script
  const [machine, model] = [await aMachine().synced(script), await aModelServer(aHeldReply().reply)]
  const { api, failure, send } = await serve(machine, { env: model.env })
  const events = await listen(send)
  const running = failure('createVersion', { sessionId, body: { mode: 'uniform', engine: 'anthropic' } })
  await soon(() => events.at(-1)?.operation?.progress).toEqual({ done: 0, total: 1, label: 'Asking opus' })

  const local = { sessionId, body: { mode: 'uniform' } }
  expect(await failure('createVersion', local)).toMatchObject({ status: 409, code: 'COMPRESSION_IN_PROGRESS' })
  expect((await machine.run(['compress', sessionId])).stderr).toContain('COMPRESSION_IN_PROGRESS')
  const [{ operationId }] = await api.listOperations()
  expect((await api.cancelOperation({ operationId })).status).toBe('cancelled')
  expect((await running).code).toBe('OPERATION_CANCELLED')
  expect((await failure('cancelOperation', { operationId })).code).toBe('OPERATION_NOT_FOUND')
  expect((await api.createVersion(local)).versionId).toBe('v001')
  await soon(() => events).toContainEqual({ type: 'changed', what: 'memory' })
})

it("passes a model's rate limit on, with its Retry-After", async () => {
  const script = aSession().work(40)
  const model = await aModelServer(() => ({ status: 429, headers: { 'retry-after': '600' } }))
  const { send } = await serve(await aMachine().synced(script), { env: model.env })
  const { status, headers } = await send('createVersion', {
    sessionId: script.sessionId,
    body: { mode: 'uniform', engine: 'openai' },
  })
  expect([status, headers.get('retry-after')]).toEqual([429, '600'])
})

it('answers other requests between the reading of a long session and the end of its compression', async () => {
  const script = aSession().work(3000)
  const { api } = await serve(await aMachine().synced(script))
  let [isDone, answers] = [false, 0]
  const made = api
    .createVersion({ sessionId: script.sessionId, body: { mode: 'tiered' } })
    .finally(() => (isDone = true))
  while (!isDone) {
    const progress = (await api.listOperations())[0]?.progress
    if (progress && progress.done === progress.total) answers++
  }
  await made
  // On the main thread, only the few pauses for its writes would let a request in.
  expect(answers).toBeGreaterThan(40)
})

it('loses none of 50 registrations and 20 compressions from the server and two commands at once', async () => {
  const machine = aMachine()
  const scripts = Array.from({ length: 50 }, (_, i) => aSession(`s${i}`).work(8))
  const paths = scripts.map((script) => machine.write(script))
  const ids = scripts.map(({ sessionId }) => sessionId)
  const { api, send } = await serve(machine)
  async function command(from) {
    expect((await machine.run(['add', ...paths.slice(from, from + 20)])).code).toBe(0)
    for (const id of ids.slice(from, from + 4)) expect((await machine.run(['compress', id])).code).toBe(0)
  }
  const viaServer = ids.map(async (sessionId, i) => {
    expect([201, 409]).toContain((await send('registerSession', { projectId: SHOP, sessionId })).status)
    if (i < 12) await api.createVersion({ sessionId, body: { mode: 'uniform' } })
  })
  await Promise.all([...viaServer, command(15), command(30)])

  const sessions = await api.listSessions({ projectId: SHOP })
  const versions = sessions.flatMap(({ compressions }) => compressions)
  expect([sessions.length, versions.length]).toEqual([50, 20])
  for (const version of versions) expect(await api.getVersionContent(version)).toContain(version.sessionId.slice(0, 8))
  for (const script of scripts) expect(await machine.raw(script)).toBe(script.jsonl())
})
