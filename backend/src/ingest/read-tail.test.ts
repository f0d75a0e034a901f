import { readFileSync, rmSync } from 'node:fs'
import { expect, it } from 'vitest'
import { aMachine, SHOP } from '../testing/machine'
import { aSession } from '../testing/scripts'

const described = ({ entryPath }) => {
  const { originalFile, registeredAt, lastAccessed, sources, archive, ...rest } = JSON.parse(
    readFileSync(entryPath(aSession())),
  ).session
  return rest
}

const GROWTH = {
  'more turns': (script) => script.work(9, 'page'),
  'more of the last turn': (script) => script.run('npm test', 'passed').assistant('It passes.'),
  'a keepit that it had before': (script) => script.user('##keepit0.80##Prices are cents').assistant('Noted.'),
  'a new title': (script) => script.title('Renamed'),
  'a generated title': (script) => script.aside({ type: 'ai-title', aiTitle: 'Generated' }),
  'a rewind of the last turn': (script) =>
    Object.assign(script, { leaf: script.records.at(-7).uuid }).user('Other way.'),
  'a rewind to the start': (script) =>
    Object.assign(script, { leaf: script.records[2].uuid }).user('Again.').assistant('Yes.'),
}

it.each(Object.keys(GROWTH))('describes a session that gained %s as a first reading does', async (name) => {
  const script = aSession().user('##keepit0.80##Prices are cents').title('Mine').assistant('Noted.').work(20)
  const grown = await aMachine().synced(script)
  GROWTH[name](script)
  await grown.synced(script)
  expect(described(grown)).toEqual(described(await aMachine().synced(script)))
})

it('reads only the end of a session that grew', async () => {
  const script = aSession().work(200)
  const machine = await aMachine().synced(script)
  machine.write(script.work(1, 'page'))
  const totals = []
  await machine.memory.showSession(script.sessionId, { onProgress: ({ total }) => totals.push(total) })
  expect(totals[0]).toBeLessThan(script.jsonl().length / 20)
})

it('passes over a quiet project, and still notices a change to a side file or a lost archive', async () => {
  const script = aSession().work(1)
  const machine = await aMachine().synced(script)
  const side = `claude/projects/${SHOP}/${script.sessionId}/tool-results/a.txt`
  for (const change of [() => machine.put(side, 'one'), () => machine.put(side, 'one more')]) {
    expect(await machine.memory.sync()).toMatchObject({ unchanged: 1, updated: [] })
    change()
    expect((await machine.memory.sync()).updated).toEqual([script.sessionId])
  }
  rmSync(machine.archiveOf(script))
  await machine.memory.sync()
  expect(await machine.raw(script)).toBe(script.jsonl())
})
