import { formatRatio, formatTokens, type Version } from '@carryover/shared'

/** How a version was made, in a few words. */
export function recipeOf({ settings }: Pick<Version, 'settings'>): string {
  if (!settings) return 'Uncut'
  const { mode, targetTokens = 0, compactionRatio = 0, tierPreset, engine, model } = settings
  const names = {
    budget: `Budget ${formatTokens(targetTokens)}`,
    uniform: `Uniform ${formatRatio(compactionRatio)}`,
    tiered: `Tiered, ${tierPreset}`,
    clean: 'Cleaned',
  }
  const recipe = engine === 'local' ? names[mode] : `${names[mode]}, by ${model ?? engine}`
  return settings.standalone ? `${recipe}, standalone` : recipe
}

export const optionOf = (version: Version): string =>
  `${version.versionId} · ${recipeOf(version)} · ${formatTokens(version.outputTokens)} tokens${version.stale ? ' · stale' : ''}`

export const bytesOf = ({ fileSizes }: Version): number => fileSizes.md + fileSizes.jsonl
