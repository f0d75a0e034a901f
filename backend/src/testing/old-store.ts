import { readFileSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { SHOP } from './machine'
import { aSession } from './scripts'

export const [plain, linked, lost] = ['plain', 'linked', 'lost'].map((name) =>
  aSession(name).user('##keepit0.80##Prices are cents').work(3, name),
)

/** A store of format 1.0.0 in `name`: one original is a copy, one a link, and one a link that has died. */
export function anOldStore(machine, name, change = {}) {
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
