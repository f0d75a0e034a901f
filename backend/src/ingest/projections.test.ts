import { readFileSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { expect, it } from 'vitest'
import { filesHolding } from '../testing/files'
import { aMachine } from '../testing/machine'
import { aSession } from '../testing/scripts'

it("names a projection that fails in sync's result and the hooks' log, archives all the same, and catches up later", async () => {
  const [machine, script] = [aMachine(), aSession().user('Try zeppelin.').assistant('Done.')]
  // A folder in the place of the database.
  machine.put('memory/memory.db/in the way', '')
  const transcript_path = machine.write(script)
  const report = await machine.json('sync')
  expect(report).toMatchObject({ added: [script.sessionId], failed: [], behind: [{ projection: 'journal' }] })
  expect(filesHolding(join(machine.home, 'cache'), 'zeppelin')).not.toEqual([])

  machine.write(script.user('Try quokka.'))
  machine.hook('stop', { transcript_path })
  expect(readFileSync(join(machine.home, 'hooks.log'), 'utf8')).toContain('journal is behind')
  expect(await machine.raw(script)).toBe(script.jsonl())

  rmSync(join(machine.home, 'memory.db'), { recursive: true })
  expect(await machine.json('sync')).toMatchObject({ unchanged: 1, behind: [] })
  const { intents } = await machine.memory.listIntents({ query: { session_id: script.sessionId } })
  expect(intents.map(({ intent_text }) => intent_text).sort()).toEqual(['Try quokka.', 'Try zeppelin.'])
})
