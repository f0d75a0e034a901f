// A scratch home in which the built command runs.
import { spawn, spawnSync } from 'node:child_process'
import { once } from 'node:events'
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { executable } from '../scripts/workspace.mjs'

const TELL_MEMORY = 'data:text/javascript,process.on("exit",()=>console.error(process.resourceUsage().maxRSS))'

/** @type {string[]} */
const folders = []
process.on('exit', () => folders.forEach((folder) => rmSync(folder, { recursive: true, force: true })))

export class Machine {
  /** @param {string} [databaseUrl] */
  constructor(databaseUrl) {
    this.databaseUrl = databaseUrl
    this.executable = executable
    this.folder = mkdtempSync(join(tmpdir(), 'carryover-bench-'))
    this.home = join(this.folder, 'memory')
    this.claudeDir = join(this.folder, 'claude')
    folders.push(this.folder)
  }

  get env() {
    return {
      HOME: this.folder,
      CARRYOVER_HOME: this.home,
      CLAUDE_CONFIG_DIR: this.claudeDir,
      CARRYOVER_DATABASE_URL: this.databaseUrl,
    }
  }

  /**
   * @param {{ sessionId: string, cwd: string }} session
   * @param {string} jsonl
   */
  write({ sessionId, cwd }, jsonl) {
    const project = join(this.claudeDir, 'projects', cwd.replace(/\W/g, '-'))
    mkdirSync(project, { recursive: true })
    writeFileSync(join(project, `${sessionId}.jsonl`), jsonl)
    return join(project, `${sessionId}.jsonl`)
  }

  /** @param {string[]} args */
  node(...args) {
    const { status, stdout, stderr } = spawnSync(process.execPath, args, {
      env: this.env,
      maxBuffer: 2 ** 28,
      encoding: 'utf8',
    })
    if (status !== 0) throw new Error(`node ${args.slice(0, 4).join(' ')} failed:\n${stderr}`)
    return { stdout, stderr }
  }

  /** @param {string[]} args */
  run(...args) {
    return this.node(this.executable, ...args)
  }

  /**
   * @param {string} event
   * @param {object} input
   */
  hook(event, input) {
    const options = { env: this.env, input: JSON.stringify(input) }
    return String(spawnSync(process.execPath, [this.executable, 'hook', event], options).stdout)
  }

  /** @param {string[]} args */
  peakMegabytes(...args) {
    return (
      (Number(
        this.node('--import', TELL_MEMORY, this.executable, ...args)
          .stderr.trim()
          .split('\n')
          .at(-1),
      ) *
        1024) /
      1e6
    )
  }

  /**
   * @template Result
   * @param {(url: string, pid: number) => Promise<Result>} use
   */
  async serve(use) {
    const server = spawn(process.execPath, [this.executable, '--port', '0', '--no-open'], { env: this.env })
    try {
      return await use(/http:\S+/.exec(String((await once(server.stdout, 'data'))[0]))?.[0] ?? '', server.pid ?? 0)
    } finally {
      server.kill()
      await once(server, 'exit')
    }
  }
}
