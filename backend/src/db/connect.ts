// Kysely on either engine. Both give times as ISO strings and JSON as text, so no query needs to know which it has.
import {
  Kysely,
  PostgresDialect,
  sql,
  SqliteDialect,
  SqliteDriver,
  type Driver,
  type SqliteDatabase,
  type TransactionSettings,
} from 'kysely'
import { migrateDatabase } from './migrations'
import { Sqlite } from './sqlite'
import type { Db, Tables } from './tables'

const CONNECT_MS = 3000
const [INT8, NUMERIC, JSON_TEXT, JSONB, TIMESTAMPTZ] = [20, 1700, 114, 3802, 1184]

function sqliteDialect(sqlite: Sqlite): SqliteDialect {
  const database: SqliteDatabase = {
    close: () => sqlite.close(),
    prepare: (sql) => ({
      reader: sqlite.returnsRows(sql),
      all: (values) => sqlite.all(sql, ...values),
      run: (values) => sqlite.run(sql, ...values),
      iterate: (values) => sqlite.all(sql, ...values).values(),
    }),
  }
  class WritingDriver extends SqliteDriver {
    override async beginTransaction(_: unknown, settings?: TransactionSettings): Promise<void> {
      await (settings?.accessMode === 'read only' ? sqlite.exec('begin') : sqlite.begin())
    }

    override async rollbackTransaction(): Promise<void> {
      sqlite.rollBack()
    }
  }
  return new (class extends SqliteDialect {
    override createDriver(): Driver {
      return new WritingDriver({ database })
    }
  })({ database })
}

async function postgresDialect(connectionString: string): Promise<PostgresDialect> {
  const { default: pg } = await import('pg')
  const types = new pg.TypeOverrides()
  for (const id of [INT8, NUMERIC]) types.setTypeParser(id, Number)
  for (const id of [JSON_TEXT, JSONB]) types.setTypeParser(id, String)
  types.setTypeParser(TIMESTAMPTZ, (text) => (pg.types.getTypeParser(TIMESTAMPTZ)(text) as Date).toISOString())
  const pool = new pg.Pool({
    connectionString,
    types,
    max: 5,
    connectionTimeoutMillis: CONNECT_MS,
    allowExitOnIdle: true,
  })
  // A connection that drops tells its query, or is replaced at the next one.
  pool.on('error', () => {}).on('connect', (client) => client.on('error', () => {}))
  return new PostgresDialect({ pool })
}

export async function connect(file: string, url?: string): Promise<Db> {
  const dialect = url ? await postgresDialect(url) : sqliteDialect(await Sqlite.open(file))
  const db = Object.assign(new Kysely<Tables>({ dialect }), { sql, isPostgres: url !== undefined })
  try {
    await migrateDatabase(db, url !== undefined)
  } catch (error) {
    await db.destroy()
    throw error
  }
  return db
}

/** SQLite's own check: "ok", or the first thing that is wrong. */
export const verdictOn = async (db: Db): Promise<string> =>
  String(Object.values((await sql<object>`pragma integrity_check(1)`.execute(db)).rows[0] ?? {}))
