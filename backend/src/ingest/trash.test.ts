import { existsSync, rmSync } from 'node:fs'
import { expect, it } from 'vitest'
import { filesHolding } from '../testing/files'
import { aMachine, SHOP } from '../testing/machine'
import { aSession } from '../testing/scripts'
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
  expect(await api.listSources()).toMatchObject([{ registered: false, removed: true }])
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
  expect((await api.sync({ body: {} })).added).toEqual([])
  expect((await api.sync({ body: { sessionIds: [sessionId] } })).added).toEqual([sessionId])
})
