// The journal on both engines, over HTTP.
import { readFileSync } from 'node:fs'
import { findPostgres, Postgres } from '../scripts/postgres.mjs'
import { Writer } from './generating.mjs'
import { Machine } from './machine.mjs'
import { race, report } from './timing.mjs'

const [PER_SESSION, REQUESTS, CALLERS] = [1000, 100_000, 8]

/**
 * @param {string} url
 * @param {string} path
 * @param {object} [body]
 */
async function call(url, path, body) {
  const response = await fetch(`${url}/api/memory/${path}`, body && { method: 'POST', body: JSON.stringify(body) })
  const text = await response.text()
  if (!response.ok) throw new Error(text)
  return JSON.parse(text)
}

/**
 * Sync makes the intents, one of each prompt.
 * @param {Machine} machine
 * @param {number} first
 * @param {number} last
 */
function addSessions(machine, first, last) {
  for (let seed = first; seed <= last; seed++) {
    const writer = new Writer(seed)
    const prompt = () => writer.record('user', { message: { role: 'user', content: writer.prose(1) } })
    machine.write(writer, Array.from({ length: PER_SESSION }, prompt).join(''))
  }
  machine.run('sync')
}

/**
 * @param {string} url
 * @param {number} pid
 */
async function memoryGrowth(url, pid) {
  const { session_id } = await call(url, 'sessions', { user_id: 'bench' })
  const { intent_id } = await call(url, 'intents', { session_id, intent_text: 'Measure', intent_type: 'task' })
  const request = (/** @type {number} */ n) =>
    n % 10 === 0
      ? call(url, 'contexts', { session_id, agent_type: 'kana', context_data: { n } })
      : n % 10 === 1
        ? call(url, 'query', { session_id, query: { type: 'intent_history' } })
        : call(url, n % 2 ? `intents/${intent_id}` : `intents?session_id=${session_id}&q=${n}`)
  /** @type {number[]} */
  const sizes = []
  let sent = 0
  async function caller() {
    while (sent < REQUESTS) {
      if (sent % 1000 === 0) sizes.push(Number(/VmRSS:\s+(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))?.[1]))
      await request(sent++)
    }
  }
  await Promise.all(Array.from({ length: CALLERS }, caller))
  report(
    `  memory, last fifth of ${REQUESTS} requests to second`,
    Math.max(...sizes.slice(80)) / Math.max(...sizes.slice(20, 40)),
    1.1,
    '×',
  )
}

/**
 * @param {string} engine
 * @param {string} [databaseUrl]
 */
async function measure(engine, databaseUrl) {
  const machine = new Machine(databaseUrl)
  const writer = new Writer(1)
  for (const [first, last] of /** @type {const} */ ([
    [1, 1],
    [2, 100],
  ])) {
    addSessions(machine, first, last)
    machine.run('projects', 'set', 'shareJournal', 'true', '--project', writer.cwd)
    machine.run('sync')
    await machine.serve(async (url, pid) => {
      const { total } = await call(url, 'intents?limit=1')
      if (total !== last * PER_SESSION) throw new Error(`There are ${total} intents.`)
      const [search = NaN, snapshot = NaN] = await race(21, [
        () => call(url, `intents?limit=50&q=${writer.word()}`),
        () => call(url, 'snapshots', { session_id: writer.sessionId }),
      ])
      report(`${engine}, ${total} intents: search`, search, 100, 'ms')
      report(`  snapshot of a session of ${PER_SESSION}`, snapshot, 500, 'ms')
      if (last > 1 && process.platform === 'linux') await memoryGrowth(url, pid)
    })
  }
}

export async function journal() {
  await measure('SQLite')
  const programs = findPostgres()
  if (!programs) return console.log('PostgreSQL was not measured: install its server.')
  const server = new Postgres(programs)
  await measure('PostgreSQL', server.newDatabase()).finally(() => server.discard())
}
