import type { Db, TableRow, Tables } from './tables'

/** Few enough that no statement has more values than an engine takes. */
const ROWS_AT_ONCE = 200

export const inBatches = <Item>(items: Item[]): Item[][] =>
  Array.from({ length: Math.ceil(items.length / ROWS_AT_ONCE) }, (_, i) =>
    items.slice(i * ROWS_AT_ONCE, (i + 1) * ROWS_AT_ONCE),
  )

/** A row whose id is there already replaces that one where `condition` holds, in which the new row is called `excluded`. */
export async function upsertRows(db: Db, table: keyof Tables, rows: TableRow[], condition: string): Promise<void> {
  const incoming = Object.fromEntries(
    Object.keys(rows[0] ?? {})
      .filter((column) => column !== 'id')
      .map((column) => [column, db.sql.ref(`excluded.${column}`)]),
  )
  for (const batch of inBatches(rows)) {
    await db
      .insertInto(table as 'sessions')
      .values(batch)
      .onConflict((clash) => clash.column('id').doUpdateSet(incoming).where(db.sql.raw<boolean>(condition)))
      .execute()
  }
}
