import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import { expect, it } from 'vitest'
import { aMachine, SHOP } from '../../testing/machine'
import { aSession } from '../../testing/scripts'
import { serve } from '../../testing/server'

const script = aSession().work(30)
const { sessionId } = script
const body = { mode: 'budget', targetTokens: 900 }
const using = (versionId) => ({ name: 'Next', totalTokenBudget: 2000, components: [{ sessionId, versionId }] })

it('lists the original first, and makes exactly what the preview showed', async () => {
  const { api, send } = await serve(await aMachine().synced(script))
  const { text, coverage } = await api.previewVersion({ sessionId, body })
  expect(await api.listVersions({ sessionId })).toMatchObject([{ versionId: 'original', compressionRatio: 1 }])
  expect(coverage).toHaveLength(30)

  const version = await api.createVersion({ sessionId, body })
  const one = { sessionId, versionId: 'v001' }
  expect(await api.getVersion(one)).toEqual(version)
  expect(await api.getVersionContent(one)).toBe(text)
  expect(version.fileSizes.md).toBe(Buffer.byteLength(text))
  const download = await send('downloadVersion', { ...one, query: { format: 'jsonl' } })
  expect(download.headers.get('content-disposition')).toContain('_v001_budget_1k.jsonl')
  expect(await api.getVersionContent({ sessionId, versionId: 'original' })).toContain('scale29 = (value)')
  expect((await api.resumeVersion(one)).command).toMatch(/^claude --resume [\w-]{36}$/)
  expect(await api.listVersions({ sessionId, query: { offset: 1, limit: 1 } })).toEqual([version])
})

it('protects a version in use, and never gives an id twice', async () => {
  const { api, failure } = await serve(await aMachine().synced(script))
  for (let i = 0; i < 3; i++) await api.createVersion({ sessionId, body })
  const { compositionId } = await api.createComposition({ projectId: SHOP, body: using('v003') })
  const third = { sessionId, versionId: 'v003' }
  expect(await failure('deleteVersion', third)).toMatchObject({
    status: 409,
    code: 'VERSION_IN_USE',
    details: { usedInCompositions: [{ compositionId, name: 'Next' }] },
  })
  expect(await failure('deleteVersion', { sessionId, versionId: 'original' })).toMatchObject({ status: 400 })
  await api.deleteVersion({ ...third, query: { force: true } })
  await api.deleteVersion({ sessionId, versionId: 'v001' })
  expect((await api.createVersion({ sessionId, body })).versionId).toBe('v004')
  expect(await failure('getVersion', third)).toMatchObject({ status: 404, code: 'VERSION_NOT_FOUND' })
  expect(await api.getCompositionContent({ compositionId })).toContain('module29')
})

it('goes stale with its session, keepits or masking, but not with bookkeeping', async () => {
  const machine = await aMachine().synced(script)
  const { memory } = machine
  async function isStaleAfter(change) {
    const { versionId } = await memory.createVersion(sessionId, body)
    await change()
    return (await memory.getVersion(sessionId, versionId)).stale
  }
  expect(await isStaleAfter(() => machine.write(aSession().work(30).aside({ type: 'mode' })))).toBe(false)
  expect(await isStaleAfter(() => machine.write(aSession().work(31)))).toBe(true)
  expect(await isStaleAfter(() => memory.markKeepit(sessionId, { content: 'tidy module3' }))).toBe(true)
  expect(await isStaleAfter(() => memory.updateConfig({ redactSecrets: false }))).toBe(true)
})

it('keeps as many versions as retention says, and any in use', async () => {
  const { memory, home } = await aMachine().synced(script)
  await memory.updateConfig({ storage: { compressionRetention: 2 } })
  await memory.createVersion(sessionId, body)
  await memory.createComposition(SHOP, using('v001'))
  for (let i = 0; i < 4; i++) await memory.createVersion(sessionId, body)
  const { compressions } = await memory.getSession(sessionId)
  expect(compressions.map(({ versionId }) => versionId)).toEqual(['v001', 'v004', 'v005'])
  expect(readdirSync(join(home, 'projects', SHOP, 'summaries', sessionId))).toHaveLength(6)
})
