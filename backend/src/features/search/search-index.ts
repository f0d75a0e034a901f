// The tables of the search index.
import type { CacheLayout } from '../../db/cache-databases'
import type { Sqlite } from '../../db/sqlite'
import type { Context } from '../context'
import { clearDeeds, DEED_SCHEMA } from './deed-tables'
import type { Passage } from './passages'
import { indexedText } from './terms'

/** Raise it when the tables, the passages or the terms change. */
const FORMAT = 2

/** The start of the names of all lessons, and of their stamps. */
export const LESSONS = 'lessons/'

const SCHEMA = `
  create table if not exists sources (
    id integer primary key, name text not null unique, basis text not null,
    project_id text, project_remote text, session_id text, title text not null);
  create table if not exists passages (
    id integer primary key, source integer not null, turn integer, kind text not null, sort text not null,
    timestamp text not null, text text not null);
  create index if not exists passages_source on passages (source, turn);
  create virtual table if not exists terms using fts5 (text, context, content = '', contentless_delete = 1,
    tokenize = "porter unicode61 remove_diacritics 2 categories 'L* N* Co M*'");
  create table if not exists stamps (name text primary key, stamp text not null);
  ${DEED_SCHEMA}`

/** What passages come from: a session, its keepits, a note, a lesson. */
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

  /** Those whose names start with `prefix`. */
  sources(prefix: string): IndexSource[] {
    return this.sqlite.all('select * from sources where name >= ? and name < ?', prefix, `${prefix}\u{10ffff}`)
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

  /** Replaces the source's passages from a turn on, or all of them, and clears its deeds as far. Gives its id. */
  put(
    { name, basis, project_id, project_remote, session_id, title }: IndexSource,
    passages: Passage[],
    fromTurn = 0,
  ): number | undefined {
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
    const contexts = new Map(
      [...new Set(passages.map(({ context = '' }) => context))].map((one) => [one, indexedText(one)]),
    )
    for (const { kind, sort = 'other', turn, timestamp, text, context = '' } of passages) {
      const { lastInsertRowid } = this.sqlite.run(
        'insert into passages values (null, ?, ?, ?, ?, ?, ?)',
        row?.id,
        turn,
        kind,
        sort,
        timestamp,
        text,
      )
      this.sqlite.run(
        'insert into terms (rowid, text, context) values (?, ?, ?)',
        lastInsertRowid,
        indexedText(text),
        contexts.get(context),
      )
    }
    return row?.id
  }

  /** Makes the sources under `prefix` those that are wanted, but for the names that `stay` as they are. Then notes `stamp`. */
  reconcile(prefix: string, stamp: string | undefined, wanted: Wanted[], stay: string[] = []): Promise<void> {
    return this.sqlite.write(() => {
      const left = new Map(this.sources(prefix).map(({ name, basis }) => [name, basis]))
      for (const [source, passages] of wanted) if (left.get(source.name) !== source.basis) this.put(source, passages())
      for (const name of [...stay, ...wanted.map(([source]) => source.name)]) left.delete(name)
      for (const name of left.keys()) this.drop(name)
      this.setStamp(prefix, stamp)
    })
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
    clearDeeds(this.sqlite, source, fromTurn)
  }
}

export const INDEX: CacheLayout = { fileName: `search-${FORMAT}.db`, schema: SCHEMA }

export const withIndex = <Result>(
  { caches }: Context,
  work: (tables: IndexTables) => Promise<Result>,
): Promise<Result> => caches.of(INDEX).use((sqlite) => work(new IndexTables(sqlite)))

/** A source, and its passages for where the index lacks them. */
export type Wanted = [source: IndexSource, passages: () => Passage[]]
