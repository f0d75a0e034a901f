import { CarryoverError } from '@carryover/shared'
import { noteChange } from '../store/cache'
import { StorePaths } from '../store/paths'
import { hasCode } from '../system/codes'
import { infoOf } from '../system/files'
import { isDamagedDatabase } from './sqlite'
import type { Db } from './tables'

/** So that a database that is down costs a sync one wait, and not one for each session. */
const RETRY_AFTER_MS = 2000

/** The network's codes, and PostgreSQL's classes for connection, login, a missing database, resources and shutdown. */
const UNREACHABLE = /^(E[A-Z_]+|(08|28|3D|53|57)\w{3})$/

/** Notes and the journal: `memory.db`, or PostgreSQL where a URL is given. Nothing is loaded or opened before its first use. */
export class Database {
  private connection?: Promise<Db>
  private failure?: { error: unknown; at: number }

  constructor(
    private readonly paths: StorePaths,
    private readonly url?: string,
  ) {}

  /** Other people may read it. */
  get isShared(): boolean {
    return this.url !== undefined
  }

  /** False until the first write has made the file. */
  get exists(): boolean {
    return this.isShared || infoOf(this.paths.database) !== undefined
  }

  async read<Result>(work: (db: Db) => Promise<Result>): Promise<Result> {
    try {
      return await work(await this.connect())
    } catch (error) {
      throw this.explained(error)
    }
  }

  /** One transaction. */
  async write<Result>(work: (db: Db) => Promise<Result>): Promise<Result> {
    const result = await this.read((db) => db.transaction().execute(work))
    noteChange(this.paths.databaseChange)
    return result
  }

  async close(): Promise<void> {
    const { connection } = this
    this.connection = undefined
    await connection?.then(
      (db) => db.destroy(),
      () => {},
    )
  }

  private connect(): Promise<Db> {
    if (this.failure && Date.now() - this.failure.at < RETRY_AFTER_MS) return Promise.reject(this.failure.error)
    return (this.connection ??= import('./connecting')
      .then(({ connect }) => connect(this.paths.database, this.url))
      .catch((error: unknown) => {
        this.connection = undefined
        this.failure = { error, at: Date.now() }
        throw error
      }))
  }

  private explained(error: unknown): unknown {
    if (!(error instanceof Error) || error instanceof CarryoverError) return error
    const code = 'code' in error ? String(error.code) : ''
    const isDown = this.isShared
      ? UNREACHABLE.test(code) || /connection|timeout|SASL|SSL|Invalid URL/i.test(error.message)
      : isDamagedDatabase(error)
    if (!isDown) return error
    const reason = error.message || code
    const message = this.isShared
      ? `The database does not answer (${reason}). Check the server and CARRYOVER_DATABASE_URL. Archiving, compression and search of sessions go on without it.`
      : `${this.paths.database} is damaged (${reason}). Move it away, then restore a backup or run "carryover sync".`
    return new CarryoverError('DATABASE_UNAVAILABLE', message, undefined, { cause: error })
  }
}

/** For work that can go on without the database. */
export const unlessDown = <Result>(work: Promise<Result>): Promise<Result | undefined> =>
  work.catch((error: unknown) => {
    if (hasCode(error, 'DATABASE_UNAVAILABLE')) return undefined
    throw error
  })
