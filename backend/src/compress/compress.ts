// From settings to a finished text.
import {
  DEFAULT_RATIO,
  estimateTokens,
  formatReference,
  keepitStatsOf,
  presetTiers,
  shortId,
  sum,
  survivalThreshold,
  survives,
  type CompressionFigures,
  type CompressionSettings,
  type DecayConfig,
  type Tier,
  type TurnCoverage,
} from '@carryover/shared'
import type { Conversation } from '../conversation/conversation'
import { HANDOVER_MESSAGES } from '../conversation/handover'
import { fit, leastTokens, type FitOptions, type Fitted, type KeepitPolicy } from './fit'
import { frameText, frameTokens, STANDALONE_FRAME, type Frame } from './frame'
import { Material, type MaterialOptions, type Subject } from './material'

/** What a ratio always leaves for content, so that a short session does not shrink to its heading. */
const LEAST_CONTENT_TOKENS = 150

export interface Compressed extends CompressionFigures {
  /** The text under a version id. Ids of one length cost the same, so it fits under any. */
  textAs: (versionId: string) => string
  coverage: () => TurnCoverage[]
}

/** The last material made from each conversation, so that the preview of another budget starts from there. */
const lastMaterials = new WeakMap<Conversation, { key: string; material: Material }>()

export function materialOf(
  subject: Subject,
  settings: CompressionSettings,
  saidElsewhere?: MaterialOptions['saidElsewhere'],
): Material {
  const options = {
    keepitMode: settings.keepitMode ?? 'decay',
    skipFirstMessages: settings.skipFirstMessages,
    filters: settings.mode === 'clean' ? (settings.filters ?? {}) : undefined,
  }
  if (saidElsewhere) return new Material(subject, { ...options, saidElsewhere })
  const key = JSON.stringify([subject.sessionId, subject.keepits, subject.relevance, options])
  const last = lastMaterials.get(subject.conversation)
  const material = last?.key === key ? last.material : new Material(subject, options)
  lastMaterials.set(subject.conversation, { key, material })
  return material
}

function tiersOf({ mode, customTiers, tierPreset = 'standard' }: CompressionSettings): Tier[] | undefined {
  if (mode !== 'tiered') return undefined
  return customTiers ?? (tierPreset === 'custom' ? undefined : presetTiers(tierPreset))
}

/** The ratio that the settings ask for. */
export function ratioOf(settings: CompressionSettings, originalTokens: number): number {
  if (settings.mode === 'budget') return Math.max(1, originalTokens / (settings.targetTokens ?? 1))
  if (settings.mode === 'clean') return 1
  const tiers = tiersOf(settings)
  if (!tiers) return settings.compactionRatio ?? DEFAULT_RATIO
  const shares = tiers.map((tier, i) => (tier.endPercent - (tiers[i - 1]?.endPercent ?? 0)) / tier.compactionRatio)
  return 100 / sum(shares)
}

export function thresholdOf(settings: CompressionSettings, originalTokens: number, decay: DecayConfig): number {
  if (settings.keepitMode === 'preserve-all' || settings.mode === 'clean') return 0
  const { aggressiveness, sessionDistance: distance = 1 } = settings
  return survivalThreshold({ ratio: ratioOf(settings, originalTokens), distance, aggressiveness }, decay)
}

export function keepitPolicy(settings: CompressionSettings, originalTokens: number, decay: DecayConfig): KeepitPolicy {
  const threshold = thresholdOf(settings, originalTokens, decay)
  return {
    isRequired: ({ pinned }) => pinned || settings.keepitMode === 'preserve-all',
    survives: ({ weight }) => survives(weight, threshold, decay),
  }
}

/** A budget is a limit. A ratio is a target, which the keepits that survive may push past. */
export function fitOptions(
  material: Material,
  settings: CompressionSettings,
  decay: DecayConfig,
  frameTokens: number,
): FitOptions {
  const { originalTokens } = material
  const policy = keepitPolicy(settings, originalTokens, decay)
  if (settings.mode === 'clean') return { ...policy, budgetTokens: Infinity, frameTokens }
  const budgetTokens =
    settings.mode === 'budget'
      ? (settings.targetTokens ?? 0)
      : Math.max(
          Math.floor(originalTokens / ratioOf(settings, originalTokens)),
          leastTokens(material, policy.survives, frameTokens) + LEAST_CONTENT_TOKENS,
        )
  const isPushed = budgetTokens > originalTokens / ratioOf(settings, originalTokens)
  return {
    ...policy,
    budgetTokens,
    frameTokens,
    tiers: isPushed ? undefined : tiersOf(settings),
    fillsUp: settings.mode !== 'budget',
  }
}

export function versionFrame({ subject, turns }: Material, versionId: string): Frame {
  if (subject.conversation.isStandalone) return STANDALONE_FRAME
  const reference = formatReference(subject.sessionId, turns.at(-1)?.number ?? 1)
  return { source: `version=${shortId(subject.sessionId)}/${versionId}`, reference }
}

export function figuresOf(
  originalTokens: number,
  text: string,
  { keepits, warnings }: Pick<Fitted, 'keepits' | 'warnings'>,
): CompressionFigures {
  const outputTokens = estimateTokens(text)
  const compressionRatio = Math.round((100 * originalTokens) / outputTokens) / 100
  const keepitStats = keepitStatsOf(keepits)
  return {
    originalTokens,
    outputTokens,
    outputMessages: HANDOVER_MESSAGES,
    compressionRatio,
    keepitStats,
    keepits,
    warnings,
  }
}

/** How the text is made to fit: by `fit` itself, or with a model's help. */
export type Fitter = (
  material: Material,
  options: FitOptions,
  settings: CompressionSettings,
) => Fitted | Promise<Fitted>

/** `versionId` is the id that it is likely to get. */
export async function compress(
  material: Material,
  settings: CompressionSettings,
  decay: DecayConfig,
  versionId: string,
  fitter: Fitter = fit,
): Promise<Compressed> {
  const fitted = await fitter(
    material,
    fitOptions(material, settings, decay, frameTokens(versionFrame(material, versionId))),
    settings,
  )
  const textAs = (id: string): string => frameText(versionFrame(material, id), fitted.body)
  return { ...figuresOf(material.originalTokens, textAs(versionId), fitted), textAs, coverage: fitted.coverage }
}
