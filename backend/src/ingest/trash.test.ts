import { existsSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { expect, it } from 'vitest'
import { filesHolding } from '../testing/files'
import { aMachine, SHOP } from '../testing/machine'
import { aSession } from '../testing/scripts'
import { PRELOAD } from '../testing/sleeping'
import { serve } from '../testing/server'

const script = aSession().title('A private title').user('##keepit1.00##A private rule').work(20)
const { sessionId } = script

it('takes a session with its versions, keeps it from sync, and gives all of it back', async () => {
  const machine = await aMachine().synced(script)
  const { api, failure } = await serve(machine)
  const version = await api.createVersion({ sessionId, body: { mode: 'uniform' } })
  const before = await api.getSession({ sessionId })
  await api.unregisterSession({ projectId: SHOP, sessionId })
  expect(await api.sync({ body: {} })).toMatchObject({ added: [] })
  expect(await api.listSources()).toEqual([])
  expect((await failure('getSession', { sessionId })).message).toContain('trash restore')

  rmSync(machine.claudeDir, { recursive: true })
  expect(await api.listTrash()).toMatchObject([{ sessionId, versionCount: 1, onDisk: false }])
  expect(before).toMatchObject(await api.restoreSession({ sessionId }))
  expect(await api.getSession({ sessionId })).toEqual(before)
  expect(await api.getVersionContent(version)).toContain('A private rule')
  expect(await machine.raw(script)).toBe(script.jsonl())
})

it('purges every trace but the compositions, which it names', async () => {
  const machine = await aMachine().synced(script)
  const { api } = await serve(machine)
  await api.createVersion({ sessionId, body: { mode: 'uniform' } })
  const body = { name: 'Next', totalTokenBudget: 900, components: [{ sessionId }] }
  const { compositionId } = await api.createComposition({ projectId: SHOP, body })
  expect(await api.purgeSession({ sessionId })).toEqual({ sessionId, quotedIn: [{ compositionId, name: 'Next' }] })
  await api.deleteComposition({ compositionId })
  expect(filesHolding(machine.home, 'A private')).toEqual([])
  expect(existsSync(machine.archiveOf(script))).toBe(false)
  expect([(await api.sync({ body: {} })).added, await api.listAllSessions()]).toEqual([[], []])
  expect((await api.sync({ body: { sessionIds: [sessionId] } })).added).toEqual([sessionId])
})

/** Kills the command before each of its writes in turn, on a new machine each time. A dead process's locks would only be waited for. */
async function afterEachKill(prepare, command, inspect) {
  for (let step = 1; ; step += 2) {
    const machine = await prepare(aMachine())
    await machine.memory.close()
    const { code } = await machine.run(command, { env: { NODE_OPTIONS: PRELOAD, KILL_AT: String(step) } })
    if (code !== 'SIGKILL') return expect(step).toBeGreaterThan(3)
    rmSync(join(machine.home, 'locks'), { recursive: true, force: true })
    await inspect(machine, `killed at ${step}`)
  }
}

async function expectPurged(machine, where) {
  expect((await machine.run(['purge', sessionId.slice(0, 8)])).code, where).toBe(0)
  expect([filesHolding(machine.home, 'A private'), (await machine.memory.checkStore()).problems], where).toEqual([
    [],
    [],
  ])
}

const long = { timeout: 240_000 }

it('purges what a killed sync left', long, () =>
  afterEachKill((machine) => machine.write(script) && machine, ['sync'], expectPurged),
)

it('finishes a killed purge, with the transcript gone', long, () =>
  afterEachKill(
    async (machine) => {
      await machine.synced(script)
      rmSync(machine.claudeDir, { recursive: true })
      return machine
    },
    ['purge', sessionId],
    expectPurged,
  ),
)

it('finishes a killed removal', long, () =>
  afterEachKill(
    (machine) => machine.synced(script),
    ['remove', sessionId],
    async (machine, where) => {
      await machine.run(['remove', sessionId])
      expect([(await machine.memory.listTrash()).length, (await machine.memory.checkStore()).problems], where).toEqual([
        1,
        [],
      ])
    },
  ),
)

it('purges what a repair set aside of the session', async () => {
  const machine = await aMachine().synced(script)
  machine.put(`memory/projects/${SHOP}/sessions/${sessionId}.json`, '{"title": "A private title"')
  await machine.memory.checkStore({ repairs: true })
  await expectPurged(machine)
})

it('names a damaged database that a repair set aside, where it holds the purged session', async () => {
  const machine = await aMachine().synced(script)
  machine.put('memory/set-aside/2026-01-01/memory.db.0a0a0a0a', `torn ${sessionId} A private title`)
  machine.put('memory/set-aside/2026-01-01/memory.db.0b0b0b0b', 'torn, and of other sessions')
  const { stdout } = await machine.run(['purge', sessionId, '--yes'])
  expect(stdout).toMatch(/^Purged\.\n\S+memory\.db\.0a0a0a0a, which a repair kept, may still hold text of it\..*\n$/)
})

it('hands on nothing of a session in the trash, and all again once it is restored', async () => {
  const told = aSession('told')
    .user('Why does the ledger export drop refunds? Always keep the ledger sorted.')
    .tool('TodoWrite', { todos: [{ content: 'Sort the ledger', status: 'pending' }] }, 'Noted')
    .assistant('The root cause is that the ledger export filters refunds by their sign.')
  const machine = await aMachine().synced(told, aSession('other', { day: 11 }).work(2))
  const said = () =>
    machine.hook('session-start') +
    machine.hook('prompt', { session_id: crypto.randomUUID(), prompt: 'The ledger export drops refunds again' })
  expect(said()).toMatch(/keep the ledger sorted[^]*Sort the ledger[^]*by their sign/)
  await machine.memory.unregisterSession(told.sessionId)
  expect(said()).not.toContain('ledger')
  expect((await machine.memory.search('ledger')).hits).toEqual([])
  await machine.memory.restoreSession(told.sessionId)
  expect(said()).toMatch(/keep the ledger sorted[^]*by their sign/)
})

it('exports the trash, and a composition that quotes it, only when asked', async () => {
  const machine = await aMachine().synced(script, aSession('other').work(1))
  await machine.memory.createComposition(SHOP, { name: 'Next', totalTokenBudget: 900, components: [{ sessionId }] })
  await machine.memory.unregisterSession(sessionId)
  async function imported(...flags) {
    const other = aMachine()
    const { stderr } = await machine.run(['export', join(other.folder, 'a.zip'), `--project=${SHOP}`, ...flags])
    await other.memory.importFrom(join(other.folder, 'a.zip'))
    return [stderr, (await other.memory.listTrash()).length, filesHolding(other.home, 'A private').length > 0]
  }
  expect(await imported()).toEqual([
    expect.stringMatching(/1 session in the trash, and 1 composition.*--trash/),
    0,
    false,
  ])
  expect(await imported('--trash')).toEqual(['', 1, true])
})
