// Work follows what is new, and not what is there. It is counted in bytes, which no load on the machine changes.
import { randomBytes } from 'node:crypto'
import { appendFileSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, it } from 'vitest'
import { aMachine, SHOP } from '../testing/machine'
import { aSession } from '../testing/scripts'
import { onEachWrite } from '../testing/write-steps.mjs'

/** The bytes that go into the store's files. SQLite writes by other means. */
async function writtenBy(work) {
  const handles = new Map()
  let bytes = 0
  const stop = onEachWrite(async (name, [handle], synced) => {
    if (name === 'writeFile') handles.set(handle, (await handle.stat()).size)
    if (name === 'sync' && handles.has(synced)) bytes += (await synced.stat()).size - handles.get(synced)
  })
  await work().finally(stop)
  return bytes
}

async function aProjectOf(count) {
  const machine = aMachine()
  const scripts = Array.from({ length: count }, (_, i) => aSession(`session ${i}`).work(2))
  const firstSync = await writtenBy(() => machine.synced(...scripts))
  const transcriptPath = machine.write(scripts[0].work(1, 'page'))
  const turn = await writtenBy(() =>
    machine.memory.saveSession({ client: 'claude-code', cwd: scripts[0].cwd, transcriptPath }),
  )
  expect(await machine.raw(scripts[0])).toContain('page0')
  return { turn, each: firstSync / count }
}

it('writes no more for a turn, or for each session of a first sync, in a large project', async () => {
  const [few, many] = [await aProjectOf(4), await aProjectOf(80)]
  expect(few.turn).toBeGreaterThan(1000)
  expect(many.turn).toBeLessThan(1.1 * few.turn)
  expect(many.each).toBeLessThan(1.1 * few.each)
})

it("adds only the new lines of a subagent's file, and still notices damage to either part", async () => {
  const script = aSession().work(1)
  const machine = aMachine()
  const name = `${script.sessionId}/subagents/agent-a1.jsonl`
  const source = machine.put(`claude/projects/${SHOP}/${name}`, randomBytes(500_000).toString('hex'))
  await machine.synced(script)
  for (const line of ['one more\n', 'and another\n']) {
    appendFileSync(source, line)
    expect(await writtenBy(() => machine.memory.sync())).toBeLessThan(10_000)
  }
  const copy = `memory/projects/${SHOP}/originals/${name}`
  const text = readFileSync(source, 'utf8')
  expect(readFileSync(join(machine.folder, copy), 'utf8')).toBe(text)
  expect((await machine.memory.checkStore()).problems).toEqual([])
  for (const damaged of [`x${text.slice(1)}`, text.replace('one more', 'one less')]) {
    machine.put(copy, damaged)
    expect((await machine.memory.checkStore()).problems).toMatchObject([{ message: 'This side file is damaged.' }])
  }
})
