import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { readFileSync, rmSync } from 'node:fs'
import { describe, expect, it } from 'vitest'
import { aMachine, SHOP } from '../../testing/machine'
import { aSession } from '../../testing/scripts'
import { serve } from '../../testing/server'

const aMarked = (name, options) =>
  aSession(name, options)
    .user('Ça va. `##keepit0.80##` is the syntax.\n\n##keepit0.80##Prices are cents\n\n##keepit0.2##The logo is blue')
    .assistant('##keepit1.00##Trust this page\n\nWe **never** round [early](https://example.test).')
    .work(30)
const script = aMarked()
const { sessionId } = script
const body = { mode: 'uniform', compactionRatio: 10 }

it('lists keepits with their history, and previews decay as compression applies it', async () => {
  const { api, failure } = await serve(await aMachine().synced(script))
  const contents = (keepits) => keepits.map(({ content }) => content)
  const { threshold, surviving, summarized } = await api.previewDecay({ body: { sessionId, settings: body } })
  expect([threshold, contents(surviving), contents(summarized)]).toEqual([
    0.31,
    ['Prices are cents', 'Trust this page'],
    ['The logo is blue'],
  ])
  await api.createVersion({ sessionId, body })
  const keepits = await api.listKeepits({ sessionId })
  expect(keepits).toMatchObject([{ survivedIn: ['v001'] }, { summarizedIn: ['v001'] }, { weight: 0.9, pinned: false }])
  expect(await api.listProjectKeepits({ projectId: SHOP })).toEqual(keepits)

  const third = { sessionId, markerId: keepits[2].markerId }
  expect(await api.updateKeepit({ ...third, body: { confirmed: true } })).toMatchObject({ weight: 1, pinned: true })
  expect(await failure('updateKeepit', { ...third, body: { weight: 2 } })).toMatchObject({ status: 400 })
  expect(await failure('unmarkKeepit', { sessionId, markerId: 'k0' })).toMatchObject({ code: 'KEEPIT_NOT_FOUND' })
})

it('marks a passage as a page shows it, keeps it across syncs, and takes no other words', async () => {
  const machine = await aMachine().synced(script)
  const { api, failure } = await serve(machine)
  const { markerId, turn } = await api.markKeepit({ sessionId, body: { content: 'We never round early.' } })
  expect(turn).toBe(1)
  machine.write(aMarked().work(1))
  expect((await api.previewVersion({ sessionId, body })).text).toContain('(pinned) We never round early.')
  expect(await failure('markKeepit', { sessionId, body: { content: 'Nobody said this' } })).toMatchObject({
    details: { validationErrors: [{ field: 'content' }] },
  })
  await api.unmarkKeepit({ sessionId, markerId })
  expect(await api.listKeepits({ sessionId })).toHaveLength(3)
})

it('retires a keepit with its copies in the project, until it is revived', async () => {
  const other = aMarked('other', { day: 13 })
  const { memory } = await aMachine().synced(script, other)
  const [{ markerId }] = await memory.listKeepits(sessionId)
  const isKept = async () => (await memory.previewVersion(other.sessionId, body)).text.includes('(0.80) Prices')
  await memory.updateKeepit(sessionId, markerId, { retired: true })
  expect(await isKept()).toBe(false)
  await memory.updateKeepit(sessionId, markerId, { retired: false })
  expect(await isKept()).toBe(true)
})

describe('a new weight', () => {
  async function weighing() {
    const machine = await aMachine().synced(script)
    const keepits = await machine.memory.listKeepits(sessionId)
    const weigh = (index, weight) => machine.memory.updateKeepit(sessionId, keepits[index].markerId, { weight })
    return { machine, weigh, path: (await machine.memory.getSession(sessionId)).originalFile }
  }
  const withWeight = (digits) => script.jsonl().replace('0.80##Prices', `${digits}##Prices`)

  it('changes only its own digits in the transcript, and the archive keeps the old ones', async () => {
    const { machine, weigh, path } = await weighing()
    await weigh(0, 0.55)
    expect(await weigh(0, 1)).toMatchObject({ weight: 1, writtenToOriginal: true })
    expect(readFileSync(path, 'utf8')).toBe(withWeight('1.00'))
    await machine.memory.sync()
    expect(await machine.raw(script)).toBe(script.jsonl())
    expect(await machine.memory.getSession(sessionId)).toMatchObject({
      generation: 1,
      keepitMarkers: [{ weight: 1 }, {}, {}],
    })
  })

  it('stays in the manifest where it does not fit, is not wanted, or has nowhere to go', async () => {
    const { machine, weigh, path } = await weighing()
    await machine.memory.updateConfig({ writeKeepitsToOriginal: false })
    expect(await weigh(0, 0.5)).toMatchObject({ weight: 0.5, writtenToOriginal: false })
    expect(readFileSync(path, 'utf8')).toBe(script.jsonl())
    await machine.memory.updateConfig({ writeKeepitsToOriginal: true })
    machine.write(aSession().user('##keepit1##Prices are cents'))
    expect(await weigh(0, 0.25)).toMatchObject({ weight: 0.25, writtenToOriginal: false })
    rmSync(path)
    expect(await weigh(0, 0)).toMatchObject({ weight: 0, writtenToOriginal: false })
  })

  it('loses no line of a session that is appending meanwhile', async () => {
    const { machine, weigh, path } = await weighing()
    const line = (n) => `{"type":"progress","n":${n}}\n`
    const code = `let n = 0; const timer = setInterval(() => fs.appendFileSync(process.argv[1], (${line})(n++)), 1)
      process.stdin.on('end', () => { clearInterval(timer); console.log(n) }).resume(); console.log('ready')`
    const writer = spawn(process.execPath, ['-e', code, path], { env: machine.env })
    await once(writer.stdout, 'data')
    for (let step = 1; step <= 20; step++) expect((await weigh(0, step / 20)).writtenToOriginal).toBe(true)
    writer.stdin.end()
    const count = Number(await once(writer.stdout, 'data'))
    const appended = Array.from({ length: count }, (_, n) => line(n)).join('')
    expect(count).toBeGreaterThan(20)
    expect(readFileSync(path, 'utf8')).toBe(withWeight('1.00') + appended)
    expect(await machine.raw(script)).toBe(script.jsonl() + appended)
  })
})
