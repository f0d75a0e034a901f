// A store with a little of everything, the operations that change it, and what a user would find in it.
import { cpSync, existsSync, readFileSync, renameSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { buffer } from 'node:stream/consumers'
import { gunzipSync } from 'node:zlib'
import { openCarryover } from '../carryover'
import { fixture } from './files'
import { aMachine, SHOP } from './machine'
import { anOldStore } from './old-store'
import { aSession } from './scripts'

const aKept = () => aSession('kept').user('##keepit0.80##Prices are cents').work(6)
const [kept, binned, fresh] = [aKept(), aSession('binned').work(1), aSession('fresh').work(1)]
export const KEPT = kept.sessionId
const budget = (targetTokens) => ({ mode: 'budget', targetTokens })
const request = (name) => ({ name, totalTokenBudget: 900, components: [{ sessionId: KEPT }] })

export async function aFullStore(options) {
  const machine = aMachine(options)
  machine.put(`claude/projects/${SHOP}/${KEPT}/tool-results/a.txt`, 'a side file')
  const { memory } = await machine.synced(kept, binned)
  await memory.createVersion(KEPT, budget(600))
  await memory.createComposition(SHOP, request('First'))
  await memory.unregisterSession(binned.sessionId)
  await memory.addNote({ text: 'Deploy on Tuesdays' })
  await memory.createIntent({ body: { session_id: KEPT, intent_text: 'Mine', intent_type: 'own' } })
  return machine
}

/** Another machine's zip, which differs in every way that an import has a rule for. */
async function withZip(machine, make, script) {
  const { memory } = await aMachine(machine).synced(script, binned, fresh)
  await memory.createVersion(KEPT, budget(500))
  await memory.createComposition(SHOP, request('Second'))
  await memory.addNote({ text: 'Review on Fridays' }, await memory.scopeById(SHOP))
  await memory.createIntent({ body: { session_id: KEPT, intent_text: 'Theirs', intent_type: 'own' } })
  return machine.put('in.zip', await buffer((await make(memory)).zip))
}
const exported = (memory) => memory.exportProject(SHOP)
const rewritten = aSession('kept').user('Another history').work(6, 'page')

/**
 * Each prepares a full store, and gives the call to make, and the command where it is also killed. One that is `inParts`
 * commits its sessions, its config and its database one after another.
 */
// prettier-ignore
export const OPERATIONS = {
  'sync of a new session': async (machine) => machine.write(fresh) && { call: ['sync'] },
  'sync of a rewritten session': async (machine) => machine.write(rewritten) && { call: ['sync'] },
  'sync of a rewritten side file': async (machine) => machine.put(`claude/projects/${SHOP}/${KEPT}/tool-results/a.txt`, 'another content') && { call: ['sync'] },
  'sync of a grown side file': async (machine) => machine.put(`claude/projects/${SHOP}/${KEPT}/tool-results/a.txt`, 'a side file, and more') && { call: ['sync'] },
  'sync of a grown session': async (machine) => machine.write(aKept().work(2, 'page')) && { call: ['sync'] },
  sync: async (machine) => [fresh, aKept().work(300, 'page'), aSession('third').work(9)].map((script) => machine.write(script)) && { call: ['sync'], command: ['sync'], inParts: true },
  compress: async () => ({ call: ['createVersion', KEPT, budget(400)], command: ['compress', KEPT, '--budget', '400'] }),
  compose: async () => ({ call: ['createComposition', SHOP, request('Next')] }),
  'deleting a version': async () => ({ call: ['deleteVersion', KEPT, 'v001', true] }),
  'deleting a composition': async ({ memory }) => ({ call: ['deleteComposition', (await memory.listCompositions())[0].compositionId] }),
  'marking a keepit': async () => ({ call: ['markKeepit', KEPT, { content: 'tidy module3' }] }),
  'weighing a keepit': async ({ memory }) => ({ call: ['updateKeepit', KEPT, (await memory.listKeepits(KEPT))[0].markerId, { weight: 0.5 }] }),
  'changing the config': async () => ({ call: ['updateConfig', { defaults: { model: 'haiku' } }] }),
  remove: async () => ({ call: ['unregisterSession', KEPT] }),
  'restore from the trash': async () => ({ call: ['restoreSession', binned.sessionId] }),
  purge: async () => ({ call: ['purgeSession', KEPT], inParts: ['journal'] }),
  import: async (machine) => withZip(machine, exported, aKept().work(1)).then((zip) => ({ call: ['importFrom', zip], command: ['import', zip], inParts: ['notes', 'journal'] })),
  'import that replaces': async (machine) => ({ call: ['importFrom', await withZip(machine, exported, rewritten), { mode: 'replace' }], inParts: ['notes', 'journal'] }),
  restore: async (machine) => withZip(machine, (memory) => memory.backUp(), rewritten).then((zip) => ({ call: ['restoreBackup', zip], command: ['restore', zip], inParts: ['notes', 'journal'] })),
  async 'migration from 2.0.0'(machine) {
    await machine.memory.close()
    rmSync(machine.home, { recursive: true })
    cpSync(fixture('awkward-store-2.0.0'), machine.home, { recursive: true })
    return { call: ['getProject', SHOP], command: ['stats'] }
  },
  async 'migration from 1.0.0'(machine) {
    await machine.memory.close()
    rmSync(machine.home, { recursive: true })
    anOldStore(machine, 'memory')
    return { call: ['getProject', SHOP], command: ['stats'] }
  },
}

export async function reopened({ home, clients }, use) {
  const memory = openCarryover({ home, clients })
  return use(memory).finally(() => memory.close())
}

/** What a new process finds once Claude Code's own files are gone. It may bring the store up to date, as any reader does. */
export async function stateOf(machine) {
  const { claudeDir } = machine
  if (existsSync(claudeDir)) renameSync(claudeDir, `${claudeDir}.away`)
  return reopened(machine, async (memory) => {
    const state = {
      model: (await memory.getConfig()).defaults.model,
      notes: (await memory.listNotes()).map(({ text }) => text).sort(),
    }
    state.journal = (await memory.listIntents({ query: { intent_type: 'own' } })).intents
      .map(({ intent_text }) => intent_text)
      .sort()
    // A move to or from the trash may be half done, which the next one or a repair finishes.
    const found = (name) =>
      ['', 'trash']
        .map((place) => join(machine.home, 'projects', SHOP, place, 'originals', name))
        .filter(existsSync)
        .map((path) => readFileSync(path))
    for (const { sessionId } of await memory.listTrash())
      state[sessionId] = {
        inTrash: found(`${sessionId}.jsonl.gz`).map((bytes) => String(gunzipSync(bytes))),
        sideFile: found(`${sessionId}/tool-results/a.txt`).join(),
      }
    for (const { sessionId } of await memory.listSessions()) {
      const [keepits, { generation, compressions, originalBytes }] = [
        await memory.listKeepits(sessionId),
        await memory.getSession(sessionId),
      ]
      const raw = async (_, i) => String(await buffer(await memory.rawSession(sessionId, i + 1)))
      const texts = await Promise.all(compressions.map(({ versionId }) => memory.versionContent(sessionId, versionId)))
      state[sessionId] = {
        sideFile: found(`${sessionId}/tool-results/a.txt`).join(),
        originals: originalBytes === 0 ? [] : await Promise.all(Array.from({ length: generation }, raw)),
        // An id that was taken by a failed try is not given again.
        versions: [...new Set(texts.map(({ text }) => text.replace(/\/v\d+/, '')))],
        keepits: keepits.map(({ content, weight }) => `${weight} ${content}`),
      }
    }
    for (const { compositionId } of await memory.listCompositions())
      state[compositionId] = (await memory.compositionContent(compositionId)).text
    return state
  }).finally(() => existsSync(`${claudeDir}.away`) && renameSync(`${claudeDir}.away`, claudeDir))
}

/** Gives the function that puts the machine back as it is now. */
export async function checkpointOf({ folder, memory, cleanUp }) {
  await memory.close()
  const copy = (from, to) =>
    cpSync(from, to, { recursive: true, verbatimSymlinks: true, filter: (path) => !path.endsWith('-shm') })
  copy(folder, `${folder}.saved`)
  cleanUp(() => rmSync(`${folder}.saved`, { recursive: true }))
  return () => {
    rmSync(folder, { recursive: true })
    copy(`${folder}.saved`, folder)
  }
}
