// A real PostgreSQL server on a scratch folder and socket, for the tests and the benchmark.
import { execFileSync } from 'node:child_process'
import { existsSync, mkdtempSync, readdirSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { delimiter, join } from 'node:path'

const DEBIAN = '/usr/lib/postgresql'

/** @returns {string | undefined} The folder of the server's programs. */
export function findPostgres() {
  const debian = existsSync(DEBIAN) ? readdirSync(DEBIAN).map((version) => join(DEBIAN, version, 'bin')) : []
  return [...(process.env.PATH ?? '').split(delimiter), ...debian].find((folder) =>
    ['initdb', 'pg_ctl', 'createdb'].every((name) => existsSync(join(folder, name))),
  )
}

export class Postgres {
  /** @param {string} programs */
  constructor(programs) {
    this.programs = programs
    this.folder = mkdtempSync(join(tmpdir(), 'carryover-pg-'))
    this.data = join(this.folder, 'data')
    this.databases = 0
    this.isRunning = false
    // The server refuses to run as root.
    this.asUser = process.getuid?.() === 0 ? ['runuser', '-u', 'postgres', '--'] : []
    if (this.asUser.length > 0) execFileSync('chown', ['postgres', this.folder])
    this.run('initdb', '-D', this.data, '-U', 'carryover', '-A', 'trust', '-E', 'UTF8', '--no-locale', '--no-sync')
    this.start()
  }

  /**
   * @param {string} program
   * @param {string[]} args
   */
  run(program, ...args) {
    const [command = '', ...rest] = [...this.asUser, join(this.programs, program), ...args]
    execFileSync(command, rest, { cwd: this.folder, stdio: 'pipe' })
  }

  start() {
    const options = `-k ${this.folder} -c listen_addresses=''`
    this.run('pg_ctl', 'start', '-w', '-D', this.data, '-l', join(this.folder, 'log'), '-o', options)
    this.isRunning = true
  }

  stop() {
    if (this.isRunning) this.run('pg_ctl', 'stop', '-D', this.data, '-m', 'fast')
    this.isRunning = false
  }

  /** @returns {string} The URL of a new, empty database. */
  newDatabase() {
    const name = `memory${++this.databases}`
    this.run('createdb', '-h', this.folder, '-U', 'carryover', name)
    return `postgresql://carryover@localhost/${name}?host=${encodeURIComponent(this.folder)}`
  }

  discard() {
    this.stop()
    rmSync(this.folder, { recursive: true, force: true })
  }
}
