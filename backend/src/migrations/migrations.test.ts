import { readFileSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { expect, it } from 'vitest'
import { snapshotOf } from '../testing/files'
import { aMachine, SHOP } from '../testing/machine'
import { aSession } from '../testing/scripts'

const [plain, linked, lost] = ['plain', 'linked', 'lost'].map((name) =>
  aSession(name).user('##keepit0.80##Prices are cents').work(3, name),
)

/** A store of format 1.0.0 in `name`: one original is a copy, one a link, and one a link that has died. */
function anOldStore(machine, name, change = {}) {
  const project = `${name}/projects/${SHOP}`
  const original = ({ sessionId }) => `${project}/originals/${sessionId}.jsonl`
  machine.put(original(plain), plain.jsonl())
  symlinkSync(machine.put('elsewhere.jsonl', linked.jsonl()), join(machine.folder, original(linked)))
  symlinkSync(join(machine.folder, 'gone.jsonl'), join(machine.folder, original(lost)))
  const entry = ({ sessionId }) => {
    const versions = ['v001_tiered-standard_1k', 'v001_uniform-moderate_1k']
    for (const file of versions) machine.put(`${project}/summaries/${sessionId}/${file}.md`, `The text of ${file}.`)
    const compressions = versions.map((file) => ({
      versionId: 'v001',
      file,
      createdAt: '2026-01-02T00:00:00Z',
      settings: { mode: 'tiered', tierPreset: 'standard', model: 'opus' },
      outputTokens: 99_999,
    }))
    const keepitMarkers = [{ markerId: 'old', content: 'Prices are cents', weight: 0.6 }]
    return [sessionId, { sessionId, originalFile: '/nowhere.jsonl', originalTokens: 9e6, keepitMarkers, compressions }]
  }
  machine.put(`${project}/composed/next-step/next-step.md`, 'The composed text.')
  const composition = {
    compositionId: '6c1f0a52-0000-4000-8000-000000000001',
    name: 'Next step',
    outputFile: `/home/dev/.claude-memory/projects/${SHOP}/composed/next-step/next-step.md`,
    components: [{ sessionId: plain.sessionId, versionId: 'v001' }],
  }
  const manifest = {
    version: '1.0.0',
    projectId: SHOP,
    sessions: Object.fromEntries([plain, linked, lost].map(entry)),
    compositions: { [composition.compositionId]: composition },
    settings: { defaultCompressionPreset: 'gentle', autoRegisterNewSessions: false, keepitDecayEnabled: true },
    ...change,
  }
  return readFileSync(machine.put(`${project}/manifest.json`, JSON.stringify(manifest)), 'utf8')
}

async function expectAllOfIt({ memory, raw }) {
  for (const script of [plain, linked]) expect(await raw(script)).toBe(script.jsonl())
  for (const { sessionId } of [plain, linked, lost]) {
    const { originalTokens, keepitMarkers, compressions } = await memory.getSession(sessionId)
    expect(Math.max(originalTokens, ...compressions.map(({ outputTokens }) => outputTokens))).toBeLessThan(5000)
    expect(keepitMarkers).toMatchObject([{ content: 'Prices are cents', weight: 0.6 }])
    expect((await memory.versionContent(sessionId, 'v001')).text).toContain('The text of v001_tiered')
    expect((await memory.versionContent(sessionId, 'v002', 'jsonl')).text).toContain('The text of v001_uniform')
  }
  const { compositions, settings, displayName } = await memory.getProject(SHOP)
  expect([displayName, settings.defaultCompressionPreset]).toEqual(['shop', 'gentle'])
  expect((await memory.compositionContent(compositions[0].compositionId)).text).toContain('The composed text.')
  expect((await memory.sync()).failed).toEqual([])
}

it('copies a 1.x store in, and leaves it untouched', async () => {
  const machine = aMachine()
  anOldStore(machine, '.claude-memory')
  const before = snapshotOf(join(machine.folder, '.claude-memory'))
  expect((await machine.run(['import', '.claude-memory'])).stdout).toContain(
    '3 sessions, 6 new versions, 1 new composition',
  )
  await expectAllOfIt(machine)
  expect(await machine.json('import', '.claude-memory')).toMatchObject([{ versions: 0, compositions: 0 }])
  expect(snapshotOf(join(machine.folder, '.claude-memory'))).toEqual(before)
})

it('migrates on load, after a backup', async () => {
  const machine = aMachine()
  const old = anOldStore(machine, 'memory')
  await expectAllOfIt(machine)
  expect(readFileSync(machine.manifestPath.replace('.json', '.1.0.0.backup.json'), 'utf8')).toBe(old)
})

it('changes nothing when a step fails half way', async () => {
  const machine = aMachine()
  anOldStore(machine, 'memory', { compositions: { a: { compositionId: '../a' } } })
  const before = snapshotOf(machine.home)
  await expect(machine.memory.getProject(SHOP)).rejects.toMatchObject({ code: 'MANIFEST_CORRUPTION' })
  expect(snapshotOf(machine.home)).toEqual(before)
})
