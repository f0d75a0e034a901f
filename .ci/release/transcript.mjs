// An invented session, in the files that Claude Code would write.
import { createHash } from 'node:crypto'
import { mkdirSync, rmSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'

const START = Date.UTC(2025, 2, 1)
const DAY_MS = 86_400_000

const uuidOf = (name) =>
  createHash('md5')
    .update(name)
    .digest('hex')
    .replace(/(.{8})(.{4})(.{4})(.{4})/, '$1-$2-$3-$4-')

/** Markers are shown in another form. */
const passagesOf = (text) => text.split(/\s*##keepit[\d.]+##/).filter(Boolean)

function put(path, bytes) {
  mkdirSync(dirname(path), { recursive: true })
  writeFileSync(path, bytes)
}

export const projectIdOf = (cwd) => cwd.replace(/[^a-zA-Z0-9]/g, '-')

export class Transcript {
  /** What the user and the assistant said, which is what must be shown again. */
  said = []
  sideFiles = {}
  #records = []
  #count = 0

  /** @param day Orders the sessions, and gives each its id. */
  constructor({ claudeDir }, cwd, day, encode = (text) => Buffer.from(text)) {
    Object.assign(this, { cwd, day, encode, id: uuidOf(`session ${day}`) })
    this.sideFolder = join(claudeDir, 'projects', projectIdOf(cwd), this.id)
    this.path = `${this.sideFolder}.jsonl`
  }

  #add(type, content, extra) {
    const uuid = uuidOf(`${this.id} ${++this.#count}`)
    this.#records.push({
      parentUuid: this.#records.at(-1)?.uuid ?? null,
      isSidechain: false,
      cwd: this.cwd,
      sessionId: this.id,
      version: '2.1.358',
      gitBranch: 'main',
      type,
      message: { role: type, content, ...(type === 'assistant' && { id: `msg_${uuid}`, model: 'claude-opus-4-8' }) },
      uuid,
      timestamp: new Date(START + this.day * DAY_MS + this.#count * 1000).toISOString(),
      ...extra,
    })
    return this
  }

  user(text) {
    this.said.push(...passagesOf(text))
    return this.#add('user', text)
  }

  reply(text) {
    this.said.push(...passagesOf(text))
    return this.#add('assistant', [{ type: 'text', text }])
  }

  turn(prompt, reply) {
    return this.user(prompt).reply(reply)
  }

  call(name, input, output, toolUseResult) {
    const id = `toolu_${this.day}_${this.#count}`
    this.#add('assistant', [{ type: 'tool_use', id, name, input }])
    return this.#add('user', [{ type: 'tool_result', tool_use_id: id, content: output }], { toolUseResult })
  }

  /** Turns of routine work, which give a compression something to leave out. */
  work(turns) {
    for (let n = 1; n <= turns; n++) {
      const file_path = `${this.cwd}/src/step${n}.ts`
      this.user(`Go on with step ${n}.`)
        .call('Edit', { file_path, old_string: 'let total', new_string: 'const total' }, 'The file has been updated.')
        .call('Bash', { command: `npm test -- step${n}` }, `ok ${n}\n`.repeat(60))
        .reply(`Step ${n} is done, and its total no longer changes after it is read.`)
    }
    return this
  }

  /** A background agent whose report is only in a file of its own. */
  lateReport(text) {
    const agentId = 'a1b2c3d'
    const agent = new Transcript({ claudeDir: '' }, this.cwd, this.day + 0.5)
    agent.#add('user', 'Look into it.', { isSidechain: true, agentId, sessionId: this.id })
    agent.#add('assistant', [{ type: 'text', text }], { isSidechain: true, agentId, sessionId: this.id })
    this.sideFiles[`subagents/agent-${agentId}.jsonl`] = agent.bytes
    this.said.push(...passagesOf(text))
    return this.call('Agent', { description: 'Look into it' }, 'Launched.', { status: 'async_launched', agentId })
  }

  /** Starts again under the same id. */
  rewrite() {
    this.#records = []
    this.said = []
    return this
  }

  get bytes() {
    return this.encode(this.#records.map((record) => `${JSON.stringify(record)}\n`).join(''))
  }

  save() {
    put(this.path, this.bytes)
    for (const [name, bytes] of Object.entries(this.sideFiles)) put(join(this.sideFolder, name), bytes)
    return this
  }

  /** What Claude Code's clean-up does. */
  delete() {
    for (const path of [this.path, this.sideFolder]) rmSync(path, { recursive: true, force: true })
  }
}
