import { readFileSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { expect, it } from 'vitest'
import { aMachine, SHOP } from '../../testing/machine'
import { aFullStore, KEPT, stateOf } from '../../testing/operations'
import { aSession } from '../../testing/scripts'

const originals = `memory/projects/${SHOP}/originals`

// prettier-ignore
it.each([
  ['a config that does not parse', 0, (machine) => machine.put('memory/config.json', '{,}')],
  ['a colon in a name', 0, (machine) => machine.put(`${originals}/${KEPT}/shot 10:30.txt`, 'a')],
  ['a line end in a name', 1, (machine) => machine.put(`${originals}/${KEPT}/a\nb`, 'a')],
  ['a damaged generation', 1, (machine) => machine.put(`${originals}/${KEPT}.g1.jsonl.gz`, 'damaged')],
  ['a missing generation', 1, (machine) => rmSync(join(machine.folder, originals, `${KEPT}.g1.jsonl.gz`))],
  ['an archive in no manifest', 1, (machine) => machine.put('memory/projects/lost/originals/a.jsonl.gz', 'a')],
  ['a damaged database', 1, (machine) => ['', '-wal', '-shm'].forEach((suffix) => rmSync(`${machine.home}/memory.db${suffix}`, { force: true })) || machine.put('memory/memory.db', 'damaged'.repeat(99))],
])('makes a backup that can be restored of a store with %s, and says what it lacks', async (_, code, damage) => {
  const [machine, other] = [await aFullStore(), aMachine()]
  const [second, third] = ['Second', 'Third'].map((text) => aSession('kept').user(text))
  for (const script of [second, third]) await machine.synced(script)
  await machine.memory.close()
  damage(machine)
  expect(await machine.run(['backup', 'all.zip'])).toMatchObject({ code, stderr: code ? expect.stringContaining('left out') : '' })
  expect(await other.run(['restore', `${machine.folder}/all.zip`])).toMatchObject({ code: 0 })
  expect((await stateOf(other))[KEPT].originals.slice(-2)).toEqual([second.jsonl(), third.jsonl()])
})

it('undoes no purge, removal or exclusion that came after the backup', async () => {
  const other = aSession('other').work(1)
  const machine = await (await aFullStore()).synced(other)
  await machine.run(['backup', 'all.zip'])
  await machine.memory.purgeSession(KEPT)
  await machine.memory.unregisterSession(other.sessionId)
  await machine.memory.setExcluded(SHOP, true)
  const before = await stateOf(machine)
  expect((await machine.run(['restore', 'all.zip'])).stderr).toContain(`${KEPT} was purged here`)
  expect([await stateOf(machine), (await machine.memory.getConfig()).excludedProjects]).toEqual([before, [SHOP]])
})

it("says that a store's folder brings no notes", async () => {
  expect((await aMachine().run(['import', (await aFullStore()).home])).stderr).toContain(
    'notes, journal and agents were not taken',
  )
})

it('replaces an earlier backup only with a complete one, and only where it is named', async () => {
  const machine = await aFullStore()
  const [first, second] = [await machine.json('backup'), await machine.json('backup')]
  expect(second.file).toBe(first.file.replace('.zip', '-2.zip'))
  expect(await machine.json('backup', first.file)).toEqual(first)
  const whole = readFileSync(join(machine.folder, first.file))
  machine.put(`${originals}/${KEPT}.jsonl.gz`, 'damaged')
  expect(await machine.json('backup', first.file)).toEqual({ file: first.file.replace('.zip', '-3.zip') })
  expect(readFileSync(join(machine.folder, first.file))).toEqual(whole)
})
