// A scratch home with one build of Carryover, reached only as its users reach it.
import { execFile, spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdirSync, mkdtempSync, realpathSync, rmSync, symlinkSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { createInterface } from 'node:readline'
import { executableIn } from '../../scripts/release.mjs'

/** Ends a process that hangs. */
const TIMEOUT_MS = 120_000

const scratch = realpathSync(mkdtempSync(join(tmpdir(), 'carryover-upgrade-')))
process.on('exit', () => rmSync(scratch, { recursive: true, force: true }))

export class Machine {
  constructor(build, folder = mkdtempSync(join(scratch, 'home-'))) {
    this.build = build
    this.folder = folder
    this.home = join(folder, 'memory')
    this.claudeDir = join(folder, 'claude')
    this.env = { PATH: process.env.PATH, HOME: folder, CARRYOVER_HOME: this.home, CLAUDE_CONFIG_DIR: this.claudeDir }
  }

  /** The same home with another build. */
  running(build) {
    return new Machine(build, this.folder)
  }

  /** Gives a program's output as bytes, or throws with all that it said. */
  exec(command, args, { cwd = this.folder, input = '' } = {}) {
    return new Promise((resolve, reject) => {
      const options = { cwd, env: this.env, encoding: 'buffer', maxBuffer: 2 ** 26, timeout: TIMEOUT_MS }
      const { stdin } = execFile(command, args, options, (error, stdout) =>
        error ? reject(new Error(`${error.message}${stdout}`)) : resolve(stdout),
      )
      // A program may end without reading its input, and its exit code tells whether it failed.
      stdin.on('error', () => {}).end(input)
    })
  }

  run(...args) {
    return this.exec(process.execPath, [executableIn(this.build), ...args])
  }

  async json(...args) {
    return JSON.parse(await this.run(...args, '--json'))
  }

  /** Hands `use` a process's input, and a function that gives its next line. The process ends with `use`. */
  async #talkTo(command, args, { cwd = this.folder, env }, use) {
    const child = spawn(command, args, { cwd, env: { ...this.env, ...env }, timeout: TIMEOUT_MS })
    const closed = once(child, 'close')
    let errors = ''
    child.stderr.on('data', (chunk) => (errors += chunk))
    // A process that has ended is reported by `nextLine`.
    child.stdin.on('error', () => {})
    const lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]()
    async function nextLine() {
      const { value, done } = await lines.next()
      if (!done) return value
      await closed
      throw new Error(`${args.join(' ')} ended early:\n${errors}`)
    }
    try {
      return await use(nextLine, child.stdin)
    } finally {
      child.kill()
      await closed
    }
  }

  /** Hands `use` a function that makes a request such as `GET /notes`, and gives its JSON or its text. */
  http(use) {
    const args = [executableIn(this.build), '--port', '0', '--no-open']
    return this.#talkTo(process.execPath, args, {}, async (nextLine) => {
      let url
      while (!url) url = /http:\S+/.exec(await nextLine())?.[0]
      return use(async (request, body) => {
        const [method, path] = request.split(' ')
        const response = await fetch(`${url}/api/memory${path}`, { method, body: JSON.stringify(body) })
        const text = await response.text()
        if (!response.ok) throw new Error(`${request} answered ${response.status}: ${text}`)
        return response.headers.get('content-type')?.startsWith('application/json') ? JSON.parse(text) : text
      })
    })
  }

  /** Hands `use` the tools of the MCP server, started in `cwd` as `entry` says, and a function that calls one. */
  mcp(cwd, use, entry = { command: process.execPath, args: [executableIn(this.build), 'mcp'] }) {
    return this.#talkTo(entry.command, entry.args, { cwd, env: entry.env }, async (nextLine, input) => {
      const send = (message) => input.write(`${JSON.stringify({ jsonrpc: '2.0', ...message })}\n`)
      let id = 0
      async function request(method, params) {
        send({ id: ++id, method, params })
        let answer
        while (answer?.id !== id) answer = JSON.parse(await nextLine())
        if (answer.error || answer.result.isError)
          throw new Error(`${method} ${JSON.stringify(params)} failed: ${JSON.stringify(answer)}`)
        return answer.result
      }
      const clientInfo = { name: 'test', version: '1' }
      await request('initialize', { protocolVersion: '2025-06-18', capabilities: {}, clientInfo })
      send({ method: 'notifications/initialized' })
      const { tools } = await request('tools/list', {})
      return use({ tools, call: (name, given) => request('tools/call', { name, arguments: given }) })
    })
  }

  /** Runs `use(library, given)` in a program that imports the package. It is sent as text, so it can use no outer name. */
  async library(use, given = {}) {
    const cwd = mkdtempSync(join(scratch, 'program-'))
    mkdirSync(join(cwd, 'node_modules'))
    symlinkSync(this.build, join(cwd, 'node_modules', 'carryover'))
    const input = `import * as library from 'carryover'
      console.log(JSON.stringify(await (${use})(library, ${JSON.stringify(given)})))`
    return JSON.parse(await this.exec(process.execPath, ['--input-type=module'], { cwd, input }))
  }
}
