// The fixture has two folders under one name, and archives whose encoding format 2.0.0 guessed.
import { cpSync } from 'node:fs'
import { buffer } from 'node:stream/consumers'
import { expect, it, onTestFinished } from 'vitest'
import { filesHolding, fixture, snapshotOf } from '../../testing/files'
import { aMachine, SHOP } from '../../testing/machine'
import { aSession } from '../../testing/scripts'
import { onEachWrite } from '../../testing/write-steps.mjs'

const idOf = (digit) => `${String(digit).repeat(8)}-0000-4000-8000-000000000000`
const copyStore = ({ home }) => cpSync(fixture('awkward-store-2.0.0'), home, { recursive: true })

async function expectTexts({ memory }) {
  const shown = async (digit, generation) => (await memory.showSession(idOf(digit), { generation })).text
  expect(await shown(3)).toContain('価格は整数')
  expect(await shown(4)).toContain('Café costs € 5')
  expect(await shown(5, 1)).toContain('Größe zuerst')
  expect(await shown(5)).toContain('Prices are cents')
}

it.each([
  ['a store', copyStore],
  ['a backup', ({ memory }) => memory.restoreBackup(fixture('awkward-backup-1.0.0.zip'))],
])('opens %s whole, and parts the folders that shared a name', async (_, open) => {
  const machine = aMachine()
  await open(machine)
  const { memory } = machine
  expect((await memory.listProjects()).map(({ originalPath, sessionCount }) => [originalPath, sessionCount])).toEqual([
    ['/home/dev/shop', 3],
    ['/home/dev-shop', 1],
  ])
  await expectTexts(machine)
  const pinsAt = (cwd) => machine.hook('session-start', { cwd }).match(/(?<=\(pinned\) )[\w ]+(?= \[)/g)
  expect([pinsAt('/home/dev/shop'), pinsAt('/home/dev-shop')]).toEqual([['Prices are cents'], ['Orders are tax free']])
  expect((await memory.versionContent(idOf(1), 'v001')).text).toContain('Orders are tax free')
  await memory.restoreSession(idOf(2))
  expect(await memory.checkStore()).toEqual({ sessions: 5, problems: [], repaired: [] })

  await memory.purgeSession(idOf(2))
  expect(filesHolding(machine.home, 'walrus')).toEqual([])
})

it('carries encodings through an export, into a store whose generations differ', async () => {
  const [from, to] = [aMachine(), aMachine()]
  copyStore(from)
  await to.synced(aSession('own', { sessionId: idOf(3) }).user('Unsere Fassung'))
  await to.memory.importFrom(to.put('in.zip', await buffer((await from.memory.exportProject(SHOP)).zip)))
  const shown = async (generation) => (await to.memory.showSession(idOf(3), { generation })).text
  expect([await shown(1), await shown(2)]).toEqual([
    expect.stringContaining('価格は整数'),
    expect.stringContaining('Unsere Fassung'),
  ])
})

it('reads a store that cannot be written, and leaves it as it is', async () => {
  const machine = aMachine()
  copyStore(machine)
  const before = snapshotOf(machine.home)
  onTestFinished(
    onEachWrite((name) => {
      if (name !== 'rm') throw Object.assign(new Error('read-only'), { code: 'EROFS' })
    }),
  )
  await expectTexts(machine)
  expect(await machine.memory.listSessions()).toHaveLength(4)
  expect(snapshotOf(machine.home)).toEqual(before)
})
