// What the server does to the journal as time passes.
import type { Context } from '../context'
import { lockSession } from './caller-writes'
import { listEntries } from './entries'
import { pauseIdleSessions } from './sessions'
import { takeSnapshot } from './snapshots'

const [HOUR_MS, DAY_MS] = [3_600_000, 86_400_000]

/** Automatic snapshots that share a bucket are thinned to the newest: all stay for a day, one a day for a month, then one a week. */
function bucketOf(time: number, now: number): string {
  if (now - time < DAY_MS) return `at ${time}`
  return now - time < 30 * DAY_MS ? `day ${Math.floor(time / DAY_MS)}` : `week ${Math.floor(time / DAY_MS / 7)}`
}

export async function keepUpJournal(context: Context, now = Date.now()): Promise<void> {
  const { database } = context
  if (!database.exists) return
  const automatic = await database.read((db) =>
    listEntries(db, 'snapshots', { where: { snapshot_type: 'auto_hourly' }, isNewestFirst: true }),
  )
  const active = await database.read((db) =>
    db.selectFrom('sessions').select(['id', 'changed_at']).where('status', '=', 'active').execute(),
  )
  for (const { id, changed_at } of active) {
    const last = automatic.find(({ session_id }) => session_id === id)?.created_at
    if (last && (now - Date.parse(last) < HOUR_MS || String(changed_at) <= last)) continue
    const created_at = new Date(now).toISOString()
    await database.write(async (db) => {
      await lockSession(db, String(id))
      // Another server may have come first.
      const recent = await listEntries(db, 'snapshots', {
        where: { session_id: id, snapshot_type: 'auto_hourly' },
        start: new Date(now - HOUR_MS + 1).toISOString(),
      })
      if (recent.length === 0)
        await takeSnapshot(db, String(id), { snapshot_type: 'auto_hourly', tags: ['automatic'], created_at })
    })
  }

  const buckets = new Set<string>()
  const doomed = automatic.filter(
    ({ session_id, created_at, tags }) =>
      tags.includes('automatic') &&
      buckets.size === buckets.add(`${session_id} ${bucketOf(Date.parse(created_at), now)}`).size,
  )
  for (const { snapshot_id } of doomed)
    await database.write((db) => db.deleteFrom('snapshots').where('id', '=', snapshot_id).execute())
  await pauseIdleSessions(context, now)
}
