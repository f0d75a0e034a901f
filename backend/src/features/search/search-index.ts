// The index in cache/. All of it can be made again, so one that is damaged or of another format is thrown away.
import { join } from 'node:path'
import { CarryoverError } from '@carryover/shared'
import { isDamagedDatabase, Sqlite } from '../../db/sqlite'
import { remove } from '../../store/durable'
import type { StorePaths } from '../../store/paths'
import { infoOf } from '../../system/files'
import type { Passage } from './passages'
import { indexedText } from './terms'

/** Raise it when the tables, the passages or the terms change. */
const FORMAT = 1

const SCHEMA = `
  create table if not exists sources (
    id integer primary key, name text not null unique, basis text not null,
    project_id text, project_remote text, session_id text, title text not null);
  create table if not exists passages (
    id integer primary key, source integer not null, turn integer, kind text not null, timestamp text not null, text text not null);
  create index if not exists passages_source on passages (source, turn);
  create virtual table if not exists terms using fts5 (text, context, content = '', contentless_delete = 1, tokenize = 'porter unicode61');
  create table if not exists stamps (name text primary key, stamp text not null)`

/** What passages come from: a session, its keepits, a note. */
export interface IndexSource {
  name: string
  /** Changes whenever its passages would. */
  basis: string
  project_id: string | null
  project_remote: string | null
  session_id: string | null
  title: string
}

export class IndexTables {
  constructor(readonly sqlite: Sqlite) {}

  /** Of the sources whose names start with `prefix`. */
  bases(prefix: string): Map<string, string> {
    const rows = this.sqlite.all<IndexSource>(
      'select name, basis from sources where name >= ? and name < ?',
      prefix,
      `${prefix}\u{10ffff}`,
    )
    return new Map(rows.map(({ name, basis }) => [name, basis]))
  }

  stamps(): Map<string, string> {
    return new Map(
      this.sqlite.all<{ name: string; stamp: string }>('select * from stamps').map(({ name, stamp }) => [name, stamp]),
    )
  }

  setStamp(name: string, stamp: string | undefined): void {
    if (stamp === undefined) this.sqlite.run('delete from stamps where name = ?', name)
    else this.sqlite.run('insert or replace into stamps values (?, ?)', name, stamp)
  }

  /** Replaces the source's passages from a turn on, or all of them. */
  put(
    { name, basis, project_id, project_remote, session_id, title }: IndexSource,
    passages: Passage[],
    fromTurn = 0,
  ): void {
    const [row] = this.sqlite.all<{ id: number }>(
      `insert into sources (name, basis, project_id, project_remote, session_id, title) values (?, ?, ?, ?, ?, ?)
       on conflict (name) do update set basis = excluded.basis, project_id = excluded.project_id,
         project_remote = excluded.project_remote, title = excluded.title returning id`,
      name,
      basis,
      project_id,
      project_remote,
      session_id,
      title,
    )
    this.clear(row?.id, fromTurn)
    for (const { kind, turn, timestamp, text, context = '' } of passages) {
      const { lastInsertRowid } = this.sqlite.run(
        'insert into passages values (null, ?, ?, ?, ?, ?)',
        row?.id,
        turn,
        kind,
        timestamp,
        text,
      )
      this.sqlite.run(
        'insert into terms (rowid, text, context) values (?, ?, ?)',
        lastInsertRowid,
        indexedText(text),
        indexedText(context),
      )
    }
  }

  drop(name: string): void {
    this.clear(this.sqlite.all<{ id: number }>('delete from sources where name = ? returning id', name)[0]?.id, 0)
  }

  private clear(source: number | undefined, fromTurn: number): void {
    const rows = this.sqlite.all<{ id: number }>(
      'delete from passages where source = ? and coalesce(turn, 0) >= ? returning id',
      source,
      fromTurn,
    )
    for (const { id } of rows) this.sqlite.run('delete from terms where rowid = ?', id)
  }
}

export class SearchIndex {
  private readonly path: string
  private opened?: Promise<Sqlite>

  constructor({ cache }: StorePaths) {
    this.path = join(cache, `search-${FORMAT}.db`)
  }

  get exists(): boolean {
    return infoOf(this.path) !== undefined
  }

  /** `work` runs once more, on an empty index, if this one proves damaged. */
  async use<Result>(work: (tables: IndexTables) => Promise<Result>): Promise<Result> {
    try {
      return await work(new IndexTables(await this.open()))
    } catch (error) {
      if (error instanceof CarryoverError || !isDamagedDatabase(error)) throw error
      await this.discard()
      return work(new IndexTables(await this.open()))
    }
  }

  async discard(): Promise<void> {
    await this.close()
    for (const suffix of ['-wal', '-shm', '']) await remove(this.path + suffix)
  }

  async close(): Promise<void> {
    const { opened } = this
    this.opened = undefined
    await opened?.then(
      (sqlite) => sqlite.close(),
      () => {},
    )
  }

  private async open(): Promise<Sqlite> {
    const opened = (this.opened ??= Sqlite.open(this.path, { isCache: true }).then(async (sqlite) => {
      if (sqlite.all("select 1 from sqlite_schema where name = 'stamps'").length === 0)
        await sqlite.write(() => sqlite.exec(SCHEMA))
      return sqlite
    }))
    const sqlite = await opened.catch((error: unknown) => {
      this.opened = undefined
      throw error
    })
    if (sqlite.isCurrent) return sqlite
    if (this.opened === opened) await this.close()
    return this.open()
  }
}
