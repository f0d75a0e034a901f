// Fills a store with everything that a store can hold, through every command that writes.
import { join } from 'node:path'
import { makeProjects, PASSAGE, writeSessions } from './sessions.mjs'
import { projectIdOf } from './transcript.mjs'

export const AGENT = 'support-bot'
const STILL_ON_DISK = ['grown', 'trashed', 'purged', 'excluded']
const HAS_SUBCOMMANDS = /^(compositions|config|journal|keepits|notes|projects|trash|versions)$/

async function archive({ json }, sessions) {
  await json('sync')
  const firstGeneration = sessions.rewritten.bytes
  sessions.grown.turn('##keepit0.60##Baskets expire after a week.', 'They now expire.').save()
  sessions.rewritten.rewrite().turn('Make the checkout one page.', 'It is a single form.').save()
  await json('add', sessions.added.save().path)
  await json('sync')
  return { firstGeneration }
}

async function changeKeepits({ json }, { billing }) {
  await json('keepits', 'mark', billing.id, PASSAGE, '--weight', '0.9')
  const unmarked = await json('keepits', 'mark', `${billing.id}:2`, 'The handler is idempotent.')
  await json('keepits', 'delete', unmarked.markerId)
  const keepits = await json('keepits', 'list', billing.id)
  const idOf = (word) => keepits.find(({ content }) => content.includes(word)).markerId
  await json('keepits', 'set', idOf('webhook'), '0.85')
  await json('keepits', 'confirm', idOf('ledger'))
  await json('keepits', 'retire', idOf('cents'))
  await json('keepits', 'revive', idOf('cents'))
  await json('keepits', 'retire', idOf('Staging'))
  return { markerId: idOf('webhook') }
}

async function compress({ json }, { billing, grown, coupons, trashed }, { shop }) {
  await json('compress', billing.id, '--budget', '1000')
  await json('compress', billing.id, '--ratio', '2')
  await json('compress', billing.id, '--clean', '--remove', 'thinking,images,errors,repeated-reads')
  await json('versions', 'delete', billing.id, 'v002')
  await json('compress', trashed.id, '--preset', 'gentle')
  const { compositionId } = await json('compose', `${billing.id}/v001`, grown.id, coupons.id, '--name', 'Launch')
  const dropped = await json('compose', '--last', '1', '--project', shop)
  await json('compositions', 'delete', dropped.compositionId)
  await json('versions', 'resume', billing.id, 'v001')
  await json('compositions', 'resume', compositionId)
  return { compositionId }
}

async function remove({ json }, { trashed, untrashed, purged }) {
  await json('remove', trashed.id)
  await json('remove', untrashed.id)
  await json('trash', 'restore', untrashed.id)
  await json('purge', purged.id, '--yes')
}

async function configure({ json }, { excluded }, { shop, blog, legacy, diary }) {
  await json('config', 'reset')
  await json('config', 'set', 'keepitDecay.maxSessionDistance', '7')
  await json('projects', 'set', 'defaultCompressionPreset', 'aggressive', '--project', shop)
  await json('projects', 'set', 'keepitDecayEnabled', 'false', '--project', blog)
  await json('projects', 'link', shop, legacy)
  await json('projects', 'unlink', shop, legacy)
  await json('projects', 'link', blog, legacy)
  await json('projects', 'include', diary)
  await json('projects', 'exclude', diary)
  excluded.save()
}

async function writeNotes({ json }, { shop }) {
  const { noteId } = await json('remember', 'Deploys go out on Tuesdays.', '--project', shop, '--category', 'pattern')
  await json('notes', 'set', noteId, '--weight', '0.95')
  await json('remember', 'Write in British English.', '--all')
  await json('notes', 'delete', (await json('remember', 'A passing thought.', '--all')).noteId)
  return { noteId }
}

async function writeJournal({ json, http }, { billing }, { shop }) {
  const written = await http(async (request) => {
    const { session_id } = await request('POST /sessions', { user_id: 'ada', project_id: projectIdOf(shop) })
    const post = (path, body) => request(`POST /${path}`, { session_id, ...body })
    await request(`PUT /sessions/${session_id}/heartbeat`, { metadata: { desk: 4 } })
    const { intent_id } = await post('intents', { intent_text: 'Open in Norway', intent_type: 'task', priority: 3 })
    const part = await post('intents', { intent_text: 'Add kroner', intent_type: 'task', parent_intent_id: intent_id })
    const choices = ['Vipps', 'Klarna'].map((id) => ({ id, description: `Pay with ${id}` }))
    const { choice_point_id } = await post('choice-points', { intent_id, question: 'Which wallet?', choices })
    await request(`PUT /choice-points/${choice_point_id}/decide`, { selected_choice_id: 'Klarna' })
    await post('resonances', { intent_id, state: 'aligned', intensity: 0.5, agents: ['planner', 'coder'] })
    await post('contexts', { agent_type: 'planner', context_data: { step: 1 } })
    await post('contexts/merge', { agent_type: 'planner', context_data: { risk: 'tax' } })
    const { cycle_id } = await post('breathing-cycles', { intent_id, phase: 'intake' })
    await request(`PUT /breathing-cycles/${cycle_id}/complete`, { success: true })
    const { snapshot_id } = await post('snapshots', { snapshot_type: 'milestone', tags: ['norway'] })
    await request(`PUT /sessions/${session_id}/status`, { status: 'completed' })

    // What a caller did to a derived entry must outlast the journal being derived again.
    const { intents } = await request(`GET /intents?session_id=${billing.id}`)
    await request(`PUT /intents/${intents[0].intent_id}`, { priority: 9 })
    await request(`DELETE /intents/${intents[1].intent_id}`)
    return { session_id, intent_id, snapshot_id, choice_point_id, partId: part.intent_id }
  })
  await json('journal', 'done', written.partId)
  await json('journal', 'decide', written.choice_point_id, 'Vipps', 'Everyone there has it')
  return { journal: written }
}

const writeAsAgent = async ({ call }) => [
  await call('remember_fact', { fact: 'The linter runs before each commit.', category: 'skill' }),
  await call('record_decision', { question: 'Which font?', decision: 'Inter', rationale: 'It is free' }),
]

async function writeAgentMemory({ openCarryover }, { name }) {
  const carryover = openCarryover()
  const { memory, provider, tools, working, ...session } = await carryover.openSession(name, { store: 'persistent' })
  const answers = {
    add: await memory.add({ role: 'user', content: 'My parcel is late.', userId: 'ada', tags: ['post'] }),
    invoked: await provider.invoked(
      [{ role: 'user', content: 'Where is order 7731?' }],
      [{ role: 'assistant', content: 'It ships today.' }],
    ),
    remember_fact: await tools.remember_fact({ fact: 'Ada prefers letters.', category: 'pattern' }),
    touchFile: await working.touchFile('orders.csv'),
    setAgent: await working.setAgent('tracker', 'Asking the carrier'),
    setDecision: await working.setDecision('refund', 'Refund the postage?'),
    checkpoint: await session.checkpoint(),
    forget: await carryover.forget((await carryover.remember('A passing thought.')).noteId),
    sync: await carryover.sync(),
  }
  await carryover.close()
  return answers
}

/** Gives what the store was made of, and in `answers` what each step answered. */
export async function fillStore(machine, { hasGuessedEncodings }) {
  const answers = {}
  function keep(name, answer) {
    answers[`${Object.keys(answers).length + 1}. ${name}`] = answer
    return answer
  }
  const json = async (...args) =>
    keep(args.slice(0, HAS_SUBCOMMANDS.test(args[0]) ? 2 : 1).join(' '), await machine.json(...args))
  const doors = { json, http: (use) => machine.http(use) }
  const projects = await makeProjects(machine)
  const sessions = writeSessions(machine, projects, hasGuessedEncodings)
  const made = {
    ...(await archive(doors, sessions)),
    ...(await changeKeepits(doors, sessions)),
    ...(await compress(doors, sessions, projects)),
    ...(await writeNotes(doors, projects)),
    ...(await writeJournal(doors, sessions, projects)),
  }
  await remove(doors, sessions)
  await configure(doors, sessions, projects)
  keep('MCP', await machine.mcp(projects.shop, writeAsAgent))
  keep('library', await machine.library(writeAgentMemory, { name: AGENT }))

  const zips = Object.fromEntries(
    ['shop', 'legacy', 'backup'].map((name) => [name, join(machine.folder, `${name}.zip`)]),
  )
  for (const name of ['shop', 'legacy']) await json('export', zips[name], '--project', projects[name])
  await json('backup', zips.backup)

  // The rest is left to the archive alone.
  for (const [name, session] of Object.entries(sessions)) if (!STILL_ON_DISK.includes(name)) session.delete()
  return { ...made, projects, sessions, zips, answers, finishedAt: new Date().toISOString() }
}
