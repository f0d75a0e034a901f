import type { DecayConfig } from './config'
import type { Aggressiveness } from './settings'

export interface DecayInput {
  ratio: number
  distance: number
  aggressiveness?: Aggressiveness
}

const MAX_THRESHOLD = 0.99
const MAX_RATIO = 50
/** Weights and thresholds are compared as integers, since 0.1 + 0.2 > 0.3 in floats. */
const SCALE = 10_000

export function decayLevel(ratio: number, aggressiveness?: Aggressiveness): keyof DecayConfig['compressionBase'] {
  if (aggressiveness) return aggressiveness === 'minimal' ? 'light' : aggressiveness
  return ratio <= 5 ? 'light' : ratio <= 15 ? 'moderate' : 'aggressive'
}

/** The least weight that survives whole. */
export function survivalThreshold({ ratio, distance, aggressiveness }: DecayInput, config: DecayConfig): number {
  const base = config.compressionBase[decayLevel(ratio, aggressiveness)]
  const age = Math.min(distance, config.maxSessionDistance) / config.maxSessionDistance
  return Math.round(Math.min(MAX_THRESHOLD, base + (Math.min(ratio, MAX_RATIO) / 100) * age) * SCALE) / SCALE
}

const reaches = (weight: number, threshold: number): boolean =>
  Math.round(weight * SCALE) >= Math.round(threshold * SCALE)

export const isPin = (weight: number, config: DecayConfig): boolean => reaches(weight, config.pinnedWeight)

export const survives = (weight: number, threshold: number, config: DecayConfig): boolean =>
  isPin(weight, config) || reaches(weight, threshold)
