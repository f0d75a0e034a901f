// Resonances and breathing cycles. They come from callers alone, as no transcript states them.

import type { JournalRequest, JournalResult } from '@carryover/shared'
import type { Context } from '../context'
import { addEntry, changeEntry, cleaned } from './caller-writes'
import { matching, pageOfEntries } from './entries'

export const createResonance = (
  context: Context,
  { body }: JournalRequest<'createResonance'>,
): JournalResult<'createResonance'> => addEntry(context, 'resonances', body)

export function listResonances(
  { database }: Context,
  { query: { limit, offset, ...where } }: JournalRequest<'listResonances'>,
): JournalResult<'listResonances'> {
  return database.read(async (db) => {
    const [resonances, total] = await pageOfEntries(db, 'resonances', { where, limit, offset })
    const { mean } = await matching(db, 'resonances', { where })
      .select(db.sql<number | null>`avg(intensity)`.as('mean'))
      .executeTakeFirstOrThrow()
    return { resonances, total, avg_intensity: Math.round((mean ?? 0) * 10_000) / 10_000 }
  })
}

export const createCycle = (context: Context, { body }: JournalRequest<'createCycle'>): JournalResult<'createCycle'> =>
  addEntry(context, 'breathing_cycles', body)

export async function listCycles(
  { database }: Context,
  { query: { limit, offset, ...where } }: JournalRequest<'listCycles'>,
): JournalResult<'listCycles'> {
  const [breathing_cycles, total] = await database.read((db) =>
    pageOfEntries(db, 'breathing_cycles', { where, limit, offset }),
  )
  return { breathing_cycles, total }
}

export async function completeCycle(
  context: Context,
  { cycle_id, body }: JournalRequest<'completeCycle'>,
): JournalResult<'completeCycle'> {
  const { success, phase_data } = await cleaned(context, body)
  return changeEntry(context, 'breathing_cycles', cycle_id, (cycle) => ({
    success,
    phase_data: { ...cycle.phase_data, ...phase_data },
    completed_at: new Date().toISOString(),
  }))
}
