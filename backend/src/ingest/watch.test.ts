import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { expect, it, onTestFinished } from 'vitest'
import { aMachine, CLI, SHOP } from '../testing/machine'
import { aSession } from '../testing/scripts'
import { serve } from '../testing/server'

const turnCounts = ({ memory }) =>
  expect.poll(async () => (await memory.listSessions()).map(({ turnCount }) => turnCount), { timeout: 30_000 })

it('has the server follow sessions in memory, and register new ones only where a setting says so', async () => {
  const machine = await aMachine().synced(aSession().work(1))
  const { api } = await serve(machine)
  machine.write(aSession('elsewhere', { day: 14, cwd: '/home/dev/blog' }).work(4))
  machine.write(aSession('new', { day: 13 }).work(3))
  machine.write(aSession().work(2))
  await turnCounts(machine).toEqual([null, null, 2])
  await api.updateProjectSettings({ projectId: SHOP, body: { autoRegisterNewSessions: true } })
  await turnCounts(machine).toEqual([null, 3, 2])
  await api.updateConfig({ body: { defaults: { autoRegisterSessions: true } } })
  machine.write(aSession('later', { day: 15, cwd: '/home/dev/wiki' }).work(5))
  await turnCounts(machine).toEqual([5, 4, 3, 2])
})

it('has sync --watch archive sessions in a folder that did not exist when it started', async () => {
  const machine = aMachine()
  const child = spawn(process.execPath, [CLI, 'sync', '--watch'], { env: machine.env })
  onTestFinished(() => child.kill() && once(child, 'exit'))
  await once(child.stdout, 'data')
  machine.write(aSession().work(1))
  await turnCounts(machine).toEqual([1])
  machine.write(aSession().work(2))
  await turnCounts(machine).toEqual([2])
})
