import { cpSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { buffer } from 'node:stream/consumers'
import { expect, it } from 'vitest'
import { openCarryover } from '../doors/library/library'
import { fixture } from '../testing/files'
import { aMachine, SHOP } from '../testing/machine'
import { aSession } from '../testing/scripts'

const load = (path) => JSON.parse(readFileSync(path, 'utf8'))

function edit(path, change) {
  const value = load(path)
  change(value)
  writeFileSync(path, JSON.stringify(value))
}

it('keeps what it does not know through growth, edits, the trash and an export', async () => {
  const script = aSession().user('##keepit0.50##Prices are cents').work(9)
  const { sessionId } = script
  const machine = await aMachine().synced(script)
  const { memory } = machine
  await memory.createVersion(sessionId, { mode: 'uniform' })
  edit(machine.manifestPath, (manifest) => [manifest, manifest.settings].forEach((part) => (part.later = 1)))
  edit(machine.entryPath(script), ({ session }) =>
    [session, session.metadata, session.archive, session.keepitMarkers[0], session.compressions[0]].forEach(
      (part) => (part.later = 1),
    ),
  )

  await machine.synced(script.user('##keepit1.00##Never round').work(2))
  await memory.updateProjectSettings(SHOP, { keepitDecayEnabled: false })
  await memory.createVersion(sessionId, { mode: 'tiered' })
  await memory.unregisterSession(sessionId)
  await memory.restoreSession(sessionId)
  const other = aMachine()
  await other.memory.importFrom(other.put('in.zip', await buffer((await memory.exportProject(SHOP)).zip)))

  const later = { later: 1 }
  for (const { manifestPath, entryPath } of [machine, other]) {
    expect(load(manifestPath)).toMatchObject({ ...later, settings: { ...later, keepitDecayEnabled: false } })
    const { session } = load(entryPath(script))
    expect(session).toMatchObject({ ...later, turnCount: 13, metadata: later, archive: later })
    expect([...session.keepitMarkers, ...session.compressions].map((part) => part.later)).toEqual([
      1,
      undefined,
      1,
      undefined,
    ])
  }
})

it("keeps them through a migration, and in an agent's memory", async () => {
  const machine = aMachine()
  cpSync(fixture('store-2.0.0'), machine.home, { recursive: true })
  const sessionId = '79f076ab-dd19-4752-8b72-67bfff2f9022'
  const agent = join(machine.home, 'agents', 'example-0fcd1ac7.json')
  edit(machine.manifestPath, (manifest) => [manifest, manifest.sessions[sessionId]].forEach((part) => (part.later = 1)))
  edit(agent, (state) => [state, state.messages[0]].forEach((part) => (part.later = 1)))

  const library = openCarryover({ home: machine.home, claudeDir: machine.claudeDir, databaseUrl: '' })
  await library.sessions()
  await (await library.openSession('example', { store: 'persistent' })).memory.add({ role: 'user', content: 'More' })
  await library.close()
  expect([load(machine.manifestPath).later, load(machine.entryPath({ sessionId })).session.later]).toEqual([1, 1])
  expect(load(agent)).toMatchObject({ later: 1, messages: [{ later: 1 }, { content: 'More' }] })
})
