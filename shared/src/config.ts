import { z } from 'zod'
import { TierPreset } from './settings'

export const CONFIG_VERSION = '2.0.0'

export const Weight = z.number().min(0).max(1)

export const DecayConfig = z.strictObject({
  compressionBase: z
    .strictObject({ light: Weight.default(0.1), moderate: Weight.default(0.3), aggressive: Weight.default(0.5) })
    .prefault({}),
  maxSessionDistance: z.number().int().min(1).max(1000).default(10),
  pinnedWeight: z.number().gt(0).max(1).default(1),
})
export type DecayConfig = z.infer<typeof DecayConfig>

/** Every field has a default, so a hand-written file holds only what it changes. */
export const Config = z.strictObject({
  version: z.string().default(CONFIG_VERSION),
  createdAt: z.string().nullable().default(null),
  redactSecrets: z.boolean().default(true),
  excludedProjects: z.array(z.string().min(1)).default([]),
  defaults: z
    .strictObject({
      compressionPreset: TierPreset.default('standard'),
      keepitDecayEnabled: z.boolean().default(true),
    })
    .prefault({}),
  keepitDecay: DecayConfig.prefault({}),
})
export type Config = z.infer<typeof Config>
