import { z } from 'zod'
import { CompositionId, Count, SessionId, VersionId } from './ids'
import { KeepitOutcome, KeepitStats } from './keepits'
import { CompressionSettings } from './settings'

export const PerFormat = <Value extends z.ZodType>(value: Value): z.ZodObject<{ md: Value; jsonl: Value }> =>
  z.object({ md: value, jsonl: value })

/** What is known of any compression, stored or not. */
export const CompressionFigures = z.object({
  originalTokens: Count,
  outputTokens: Count,
  outputMessages: Count,
  compressionRatio: z.number(),
  keepitStats: KeepitStats,
  keepits: z.array(KeepitOutcome),
  warnings: z.array(z.string()),
})
export type CompressionFigures = z.infer<typeof CompressionFigures>

export const Version = CompressionFigures.extend({
  versionId: VersionId,
  sessionId: SessionId,
  file: z.string(),
  createdAt: z.string(),
  settings: CompressionSettings.nullable().describe('Null for `original`.'),
  stale: z.boolean().describe('Its session, keepits or masking have changed since.'),
  usedInCompositions: z.array(z.object({ compositionId: CompositionId, name: z.string() })),
  fileSizes: PerFormat(Count),
  downloadUrls: PerFormat(z.string()),
})
export type Version = z.infer<typeof Version>

export const TurnCoverage = z.object({
  turn: Count,
  originalTokens: Count,
  kept: z.enum(['whole', 'shortened', 'dropped']),
})
export type TurnCoverage = z.infer<typeof TurnCoverage>

export const VersionPreview = CompressionFigures.extend({
  settings: CompressionSettings,
  text: z.string(),
  coverage: z.array(TurnCoverage),
})
export type VersionPreview = z.infer<typeof VersionPreview>
