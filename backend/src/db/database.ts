import { CarryoverError } from '@carryover/shared'
import { touchMarker } from '../store/cache'
import type { StorePaths } from '../store/paths'
import { hasCode } from '../system/codes'
import { explain } from '../system/errors'
import { infoOf } from '../system/files'
import { fingerprint } from '../system/hash'
import { objectOf } from '../system/json'
import { isDamagedDatabase } from './sqlite'
import { inTransaction, type Db } from './tables'

/** So that a database that is down costs a sync one wait, and not one for each session. */
const RETRY_AFTER_MS = 2000

/** The network's codes, and PostgreSQL's classes for connection, login, a missing database, resources and shutdown. */
const UNREACHABLE = /^(E[A-Z_]+|(08|28|3D|53|57)\w{3})$/

/** Notes and the journal: `memory.db`, or PostgreSQL where a URL is given. Nothing is loaded or opened before its first use. */
export class Database {
  private connection?: Promise<Db>
  private inode?: number
  private failure?: { error: unknown; at: number }

  constructor(
    private readonly paths: StorePaths,
    private readonly url?: string,
  ) {}

  /** Other people may read it. */
  get isShared(): boolean {
    return this.url !== undefined
  }

  /** Changes when another database takes its place. */
  get identity(): string {
    return fingerprint(this.url ?? infoOf(this.paths.database)?.birthtimeMs)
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

  /** One transaction. One that `isUnseen` changes nothing that a page or a brief shows. */
  async write<Result>(work: (db: Db) => Promise<Result>, { isUnseen = false } = {}): Promise<Result> {
    const result = await this.read((db) => inTransaction(db, work))
    if (!isUnseen) touchMarker(this.paths.databaseChange)
    return result
  }

  /** What is wrong with it, if anything. SQLite's file is read in full. */
  async fault(): Promise<{ isDamaged: boolean; message: string } | undefined> {
    if (!this.exists) return undefined
    try {
      const message = await this.read(async (db) => (this.isShared ? 'ok' : (await import('./connect')).verdictOn(db)))
      return message === 'ok' ? undefined : { isDamaged: true, message }
    } catch (error) {
      const { cause, message } = explain(error)
      const isDamaged = !this.isShared && isDamagedDatabase(cause)
      return { isDamaged, message: isDamaged ? String(objectOf(cause).message) : message }
    }
  }

  async close(): Promise<void> {
    const { connection } = this
    this.connection = this.inode = this.failure = undefined
    await connection?.then(
      (db) => db.destroy(),
      () => {},
    )
  }

  private connect(): Promise<Db> {
    // A server must not go on writing to a file that someone has moved away.
    if (this.inode && this.inode !== infoOf(this.paths.database)?.ino) void this.close()
    if (this.failure && Date.now() - this.failure.at < RETRY_AFTER_MS) return Promise.reject(this.failure.error)
    return (this.connection ??= import('./connect')
      .then(async ({ connect }) => {
        const db = await connect(this.paths.database, this.url)
        if (!this.isShared) this.inode = infoOf(this.paths.database)?.ino
        return db
      })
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
      : `${this.paths.database} is damaged (${reason}). Run "carryover check --repair".`
    return new CarryoverError('DATABASE_UNAVAILABLE', message, undefined, { cause: error })
  }
}

/** For work that can go on without the database. */
export const unlessDown = <Result>(work: Promise<Result>): Promise<Result | undefined> =>
  work.catch((error: unknown) => {
    if (hasCode(error, 'DATABASE_UNAVAILABLE')) return undefined
    throw error
  })
