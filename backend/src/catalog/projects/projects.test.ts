import { statSync } from 'node:fs'
import { expect, it } from 'vitest'
import { aMachine, SHOP } from '../../testing/machine'
import { aSession } from '../../testing/scripts'
import { serve } from '../../testing/server'

const shop = aSession().user('##keepit0.20##The logo is blue').work(30)
const blog = aSession('blog', { day: 13, cwd: '/home/dev/blog' }).work(2)
const [projectId, BLOG, { sessionId }] = [SHOP, '-home-dev-blog', shop]

it('lists, links and excludes projects', async () => {
  const machine = await aMachine().synced(shop, blog)
  const { api, failure } = await serve(machine)
  expect(await api.listProjects()).toMatchObject([{ displayName: 'blog' }, { displayName: 'shop', sessionCount: 1 }])
  await api.linkProject({ projectId, otherId: BLOG })
  expect(await api.getProject({ projectId: BLOG })).toMatchObject({ siblings: [SHOP], sessions: [{ turnCount: 2 }] })
  expect((await api.unlinkProject({ projectId: BLOG, otherId: SHOP })).siblings).toEqual([])

  await api.excludeProject({ projectId })
  machine.write(aSession('more').work(1))
  expect((await api.sync({ body: {} })).added).toEqual([])
  expect(await api.listSessions({ projectId })).toHaveLength(1)
  await api.includeProject({ projectId })
  expect((await api.sync({ body: {} })).added).toHaveLength(1)
  expect(await failure('getProject', { projectId: 'none' })).toMatchObject({ status: 404, code: 'PROJECT_NOT_FOUND' })
})

it("compresses by the project's settings, else by the config's", async () => {
  const { api, failure } = await serve(await aMachine().synced(shop))
  const used = async () => (await api.previewVersion({ sessionId, body: { mode: 'tiered' } })).settings
  await api.updateConfig({ body: { defaults: { compressionPreset: 'gentle' } } })
  expect(await used()).toMatchObject({ tierPreset: 'gentle', keepitMode: 'decay' })
  const overrides = { defaultCompressionPreset: 'aggressive', keepitDecayEnabled: false }
  await api.updateProjectSettings({ projectId, body: overrides })
  expect(await api.getProjectSettings({ projectId })).toMatchObject({ overrides })
  expect(await used()).toMatchObject({ tierPreset: 'aggressive', keepitMode: 'preserve-all' })
  await api.updateProjectSettings({ projectId, body: { defaultCompressionPreset: null } })
  await api.resetConfig()
  expect(await used()).toMatchObject({ tierPreset: 'standard', keepitMode: 'preserve-all' })

  expect(await failure('updateConfig', { body: { keepitDecay: { pinnedWeight: 2 }, colour: 1 } })).toMatchObject({
    code: 'INVALID_SETTINGS',
    details: { validationErrors: [{ field: 'keepitDecay.pinnedWeight' }, { field: 'colour' }] },
  })
  expect((await api.getConfig()).keepitDecay.pinnedWeight).toBe(1)
})

it('counts what is on disk', async () => {
  const machine = await aMachine().synced(shop, blog)
  const { api } = await serve(machine)
  const { fileSizes, outputTokens } = await api.createVersion({ sessionId, body: { mode: 'uniform' } })
  expect(await api.getProjectStats({ projectId })).toMatchObject({
    sessions: { total: 1, withCompressions: 1, totalCompressedTokens: outputTokens },
    storage: { originalsSize: statSync(machine.archiveOf(shop)).size, summariesSize: fileSizes.md + fileSizes.jsonl },
    compressions: { byMode: { uniform: 1, tiered: 0 } },
    keepits: { byWeight: { '0.20': 1 } },
  })
  expect(await api.getStats()).toMatchObject({ projects: { total: 2 }, sessions: { total: 2 } })
})
