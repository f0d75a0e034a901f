import { z } from 'zod'
import { Weight } from './config'
import { Count, MarkerId, SessionId, VersionId } from './ids'

/** The most that a marker weighs when the assistant wrote it and no person has confirmed it. */
export const UNCONFIRMED_WEIGHT_LIMIT = 0.9

export const Keepit = z.object({
  markerId: MarkerId,
  sessionId: SessionId,
  turn: Count,
  reference: z.string().describe('Where it was first said, such as 3f2a91c0:12.'),
  messageUuid: z.string().nullable(),
  content: z.string(),
  context: z.string().describe('The text around it.'),
  position: z.object({ start: Count, end: Count }),
  weight: Weight.describe('The weight in effect.'),
  pinned: z.boolean(),
  author: z.enum(['user', 'assistant']),
  origin: z.enum(['marker', 'marked', 'inherited']).describe('Typed, marked later, or from a composition.'),
  confirmed: z.boolean(),
  retired: z.boolean(),
  createdAt: z.string(),
  survivedIn: z.array(VersionId),
  summarizedIn: z.array(VersionId),
})
export type Keepit = z.infer<typeof Keepit>

export const KeepitOutcome = z.object({
  markerId: MarkerId,
  weight: Weight,
  status: z.enum(['preserved', 'summarized', 'dropped']).describe('Checked against the finished text.'),
})
export type KeepitOutcome = z.infer<typeof KeepitOutcome>

export const KeepitStats = z.object({
  preserved: Count,
  summarized: Count.describe('Shortened to a line, or left out for lack of room.'),
  weights: z.record(z.string(), Count).describe('How many keepits have each weight.'),
})
export type KeepitStats = z.infer<typeof KeepitStats>

export function countByWeight(keepits: { weight: number }[]): Record<string, number> {
  const counts: Record<string, number> = {}
  for (const { weight } of keepits) counts[weight.toFixed(2)] = (counts[weight.toFixed(2)] ?? 0) + 1
  return counts
}

export function keepitStatsOf(outcomes: KeepitOutcome[]): KeepitStats {
  const preserved = outcomes.filter(({ status }) => status === 'preserved').length
  return { preserved, summarized: outcomes.length - preserved, weights: countByWeight(outcomes) }
}
