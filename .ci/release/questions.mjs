// What each door is asked about a store. Its answers are `stored`, whose values must stay, or `fresh`: made anew for
// each question, so that only their fields must stay.
import assert from 'node:assert/strict'
import { AGENT } from './filling.mjs'
import { projectIdOf } from './transcript.mjs'

/** Gives the answer to each question, under the question. */
async function askEach(questions, ask) {
  const answers = {}
  for (const question of questions) answers[[question].flat().join(' ')] = await ask(question)
  return answers
}

export async function askCommand(machine, { sessions: { billing }, projects: { shop }, ...store }) {
  const ask = (args) => machine.json(...args)
  const stored = [
    ['sessions', '--all'],
    ['show', billing.id],
    ['keepits', 'list', '--all'],
    ['keepits', 'show', store.markerId],
    ['versions', 'list', billing.id],
    ['versions', 'show', billing.id, 'v001'],
    ['compositions', 'list', '--all'],
    ['compositions', 'show', store.compositionId],
    ['projects', 'list'],
    ['projects', 'show', shop],
    ['notes', 'list', '--all'],
    ['notes', 'show', store.noteId],
    ['journal', 'list', '--all'],
    ['trash', 'list'],
    ['config', 'list'],
    ['config', 'get', 'keepitDecay'],
    ['stats'],
  ]
  const fresh = [
    ['search', '--all', 'ledger'],
    ['brief', '--project', shop],
    ['keepits', 'decay', billing.id],
    ['compress', billing.id, '--budget', '1000', '--preview'],
    ['compose', '--project', shop, '--preview'],
  ]
  return { stored: await askEach(stored, ask), fresh: await askEach(fresh, ask) }
}

/** It asks of whatever projects and sessions the server lists, so it suits a store that holds only a part. */
export const askServer = (machine, { sessions: { billing }, projects: { shop }, journal, ...store }) =>
  machine.http(async (request) => {
    const stored = {}
    const get = async (path) => (stored[path] = await request(`GET ${path}`))
    async function getWithTexts(path) {
      await get(path)
      for (const end of ['content', 'download?format=jsonl']) await get(`${path}/${end}`)
    }

    for (const path of ['config', 'stats', 'sources', 'trash', 'journal', 'journal/sessions']) await get(`/${path}`)
    for (const { projectId } of await get('/projects')) {
      for (const end of ['', '/stats', '/settings', '/sessions', '/keepits']) await get(`/projects/${projectId}${end}`)
      for (const { compositionId } of await get(`/projects/${projectId}/compositions`))
        await getWithTexts(`/compositions/${compositionId}`)
    }
    for (const { sessionId } of (await get('/sessions')).filter(({ registered }) => registered)) {
      for (const end of ['', '/turns', '/outline', '/keepits', '/find?q=the']) await get(`/sessions/${sessionId}${end}`)
      for (const { versionId } of await get(`/sessions/${sessionId}/versions`))
        if (versionId !== 'original') await getWithTexts(`/sessions/${sessionId}/versions/${versionId}`)
    }
    await get('/notes')
    await get(`/notes/${store.noteId}`)
    for (const id of [journal.session_id, billing.id])
      for (const kind of ['intents', 'resonances', 'contexts', 'choice-points', 'breathing-cycles'])
        await get(`/${kind}?session_id=${id}`)
    await get(`/sessions/${journal.session_id}`)
    await get(`/intents/${journal.intent_id}`)
    await get(`/contexts/latest?session_id=${journal.session_id}&agent_type=planner`)
    await get(`/snapshots?session_id=${journal.session_id}`)
    await get(`/snapshots/${journal.snapshot_id}`)

    const fresh = [
      '/status',
      '/operations',
      '/search?q=ledger',
      `/brief?projectId=${projectIdOf(shop)}`,
      `/layers?projectId=${projectIdOf(shop)}`,
      `/sessions/${billing.id}/versions/original/content`,
    ]
    return { stored, fresh: await askEach(fresh, (path) => request(`GET ${path}`)) }
  })

/** A tool answers in prose, so it is held to the stored words that it must quote. */
export const askMcp = (machine, { sessions: { billing }, projects: { shop }, noteId }) =>
  machine.mcp(shop, async ({ call }) => {
    const fresh = {}
    for (const [tool, given, words] of [
      ['recall_memory', { query: 'webhook retries' }, ['after 10 seconds', `${billing.id.slice(0, 8)}:2`]],
      ['recall_memory', { query: 'Grüße', all_projects: true }, ['Grüße aus Köln']],
      ['expand_memory', { reference: billing.id.slice(0, 8) }, billing.said],
      ['list_memories', {}, [noteId, 'Deploys go out on Tuesdays.', 'British English', 'The linter runs']],
      ['list_open_work', {}, ['Migrate old invoices', 'Which font?', 'Vipps']],
      ['compose_context', { about: 'billing' }, ['Prices are integer cents, never floats.']],
    ]) {
      const answer = (fresh[`${tool} ${JSON.stringify(given)}`] = await call(tool, given))
      const text = answer.content.map((part) => part.text).join('\n')
      for (const word of words) assert.ok(text.includes(word), `${tool} does not give "${word}":\n${text}`)
    }
    return { stored: {}, fresh }
  })

async function readWithLibrary({ openCarryover }, { name, project, reference }) {
  const carryover = openCarryover()
  const session = await carryover.openSession(name, { store: 'persistent' })
  const { instructions } = await session.provider.invoking([{ role: 'user', content: 'Which letters for Ada?' }])
  const quoted = ['order 7731', 'Ada prefers letters.', 'orders.csv', 'Asking the carrier', 'Refund the postage?']
  const stored = {
    sessions: await carryover.sessions(),
    notes: await carryover.notes(),
    sessionNames: await carryover.sessionNames(),
    isSetAside: session.warnings.length > 0,
    getAll: await session.memory.getAll(),
    getRecent: await session.memory.getRecent(1, { userId: 'ada', tag: 'post' }),
    list_memories: await session.tools.list_memories(),
    snapshots: await session.snapshots(),
    quotedInInstructions: quoted.filter((words) => instructions.includes(words)),
  }
  const fresh = {
    search: await carryover.search('ledger'),
    show: await carryover.show(reference),
    compose: await carryover.compose({ project, last: 2 }),
    brief: await carryover.brief(project),
    'memory.search': await session.memory.search('parcel'),
    recall_memory: await session.tools.recall_memory({ query: 'letters' }),
    utilisation: await session.utilisation(),
  }
  await carryover.close()
  return { stored, fresh }
}

export const askLibrary = (machine, { sessions, projects }) =>
  machine.library(readWithLibrary, { name: AGENT, project: projects.shop, reference: `${sessions.billing.id}:1` })
