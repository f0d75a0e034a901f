// Rows of a zip that must not come in.
import type { TableRow } from '../../db/tables'
import { isObject, objectOf, parseOrNot } from '../../system/json'
import type { Rows } from './rows'

const filtered = (rows: Rows, keep: (row: TableRow, table: string) => boolean): Rows =>
  Object.fromEntries(Object.entries(rows).map(([table, own]) => [table, own.filter((row) => keep(row, table))])) as Rows

export const withoutSessions = (rows: Rows, ids: unknown[]): Rows =>
  filtered(rows, (row, table) => !ids.includes(table === 'sessions' ? row.id : row.session_id))

/** A captured snapshot holds the session's title, and a copy of each of its entries. */
function withoutCopies(snapshot: TableRow): TableRow {
  const fields = Object.entries(objectOf(parseOrNot(String(snapshot.snapshot_data)))).map(([key, value]) => [
    key,
    Array.isArray(value)
      ? value.filter((entry) => objectOf(entry).derived !== true)
      : key === 'session' && isObject(value)
        ? { ...value, title: null }
        : value,
  ])
  return { ...snapshot, snapshot_data: JSON.stringify(Object.fromEntries(fields)) }
}

/** Without what was derived from the transcripts of sessions that `isPrivate` names, and what cannot stand without that. */
export function withoutDerived(rows: Rows, isPrivate: (session: TableRow) => boolean): Rows {
  const closed = new Set(
    rows.sessions.filter((session) => session.derived_from && isPrivate(session)).map(({ id }) => id),
  )
  const isClosed = (row: TableRow): boolean => Boolean(row.derived) && closed.has(row.session_id)
  const gone = new Set(rows.intents.filter(isClosed).map(({ id }) => id))
  const kept = filtered(rows, (row, table) => !isClosed(row) && !(table === 'choice_points' && gone.has(row.intent_id)))
  const used = new Set(Object.values(kept).flatMap((own) => own.map(({ session_id }) => session_id)))
  return {
    ...kept,
    snapshots: kept.snapshots.map((row) => (closed.has(row.session_id) ? withoutCopies(row) : row)),
    sessions: kept.sessions.flatMap<TableRow>((row) =>
      !closed.has(row.id) ? row : used.has(row.id) ? { ...row, title: null, derived_from: null } : [],
    ),
  }
}
