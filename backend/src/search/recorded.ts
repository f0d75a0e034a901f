// What the index takes from the database.
import { Config } from '@carryover/shared'
import type { Context } from '../context'
import { maskOf } from '../sessions/reading'
import { fingerprint } from '../system/hash'
import type { Wanted } from './indexing'
import { packed } from './passages'

export const RECORDED = 'recorded/'

/** Undefined where nothing has changed since `knownStamp`. */
export async function recordedSources(
  { database }: Context,
  config: Config,
  knownStamp?: string,
): Promise<{ stamp: string; wanted: Wanted[] } | undefined> {
  if (!database.exists) return knownStamp ? { stamp: '', wanted: [] } : undefined
  return database.read(async (db) => {
    const latest = await db
      .selectFrom('notes')
      .select(({ fn }) => [fn.countAll().as('count'), fn.max('updated_at').as('time')])
      .execute()
    const stamp = fingerprint(latest, config.redactSecrets)
    if (stamp === knownStamp) return undefined
    const notes = await db.selectFrom('notes').selectAll().execute()
    const wanted = notes.map(({ id, project_id, project_remote, category, text, updated_at: timestamp }): Wanted => [
      {
        name: RECORDED + id,
        basis: fingerprint(category, text, config.redactSecrets),
        project_id,
        project_remote,
        session_id: null,
        title: category,
      },
      () =>
        packed([maskOf(config)(text)]).map((part) => ({
          kind: 'note',
          turn: null,
          timestamp,
          text: part,
          context: category,
        })),
    ])
    return { stamp, wanted }
  })
}
