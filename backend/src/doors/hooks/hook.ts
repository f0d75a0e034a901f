// `carryover hook EVENT`. It has its own entry, since a session waits for it, and it always exits 0.
import { appendFileSync, mkdirSync, renameSync } from 'node:fs'
import { PROFILES } from '../../clients/profiles'
import { maskSecrets } from '../../compress/secrets'
import { readyBrief } from '../../features/briefs/ready'
import { hookLogIn } from '../../store/paths'
import { infoOf } from '../../system/files'
import { isObject, parseOrNot, type Json } from '../../system/json'
import { lineOf } from '../../system/text'
import { LAUNCHER, readEnvironment, VERSION, type Environment } from '../environment'

const EVENTS = ['session-start', 'stop', 'pre-compact', 'session-end']
const LOG_BYTES = 200_000

function log(home: string, line: string): void {
  const path = hookLogIn(home)
  try {
    mkdirSync(home, { recursive: true, mode: 0o700 })
    if ((infoOf(path)?.size ?? 0) > LOG_BYTES) renameSync(path, `${path}.1`)
    appendFileSync(path, `${new Date().toISOString()} ${maskSecrets(lineOf(line))}\n`, { mode: 0o600 })
  } catch {
    process.stderr.write(`carryover: ${maskSecrets(lineOf(line))}\n`)
  }
}

async function readInput(): Promise<Json> {
  if (process.stdin.isTTY) return {}
  let text = ''
  for await (const chunk of process.stdin.setEncoding('utf8')) text += String(chunk)
  const input = text.trim() ? parseOrNot(text) : {}
  if (!isObject(input)) throw new Error('Its input is not a JSON object.')
  return input
}

/** Returns what failed. */
async function run(name: string, environment: Environment): Promise<string[]> {
  if (!EVENTS.includes(name)) throw new Error(`There is no such event. Choose from ${EVENTS.join(', ')}.`)
  const [client] = PROFILES
  const event = client.eventOf(await readInput(), process.cwd())
  const inject = (text: string): unknown => text && process.stdout.write(client.injection(text))
  const clientFolders = Object.values(environment.clients).map(({ folder }) => folder)
  const readyKey = { cwd: event.cwd, clientFolders, version: VERSION }
  const isStart = name === 'session-start'
  // Such a session has the brief that it began with, too.
  if (isStart && event.start === 'continued') return []
  const ready = isStart && event.start === 'new' && !environment.databaseUrl && readyBrief(environment.home, readyKey)
  if (ready) {
    inject(ready)
    return []
  }

  const memory = (await import('../../carryover')).openCarryover({ ...environment, threadScript: LAUNCHER })
  try {
    if (isStart) {
      const { text, failures } = await memory.startSession(event, readyKey)
      inject(text)
      return failures
    }
    // Stop comes after every turn, and so looks at nothing but its own session.
    const failures = await memory.saveSession(event, { sweeps: name !== 'stop' })
    if (name === 'session-end') await memory.startSession({ ...event, sessionId: undefined, start: 'new' }, readyKey)
    return failures
  } finally {
    await memory.close()
  }
}

const [name = '', environment] = [process.argv[3], readEnvironment(process.env)]
const fail = (error: unknown): void =>
  log(environment.home, `${name}: ${error instanceof Error ? error.message : String(error)}`)
process.on('uncaughtException', (error) => {
  fail(error)
  process.exit(0)
})
if (!environment.isModelCall) run(name, environment).then((failures) => failures.forEach(fail), fail)
