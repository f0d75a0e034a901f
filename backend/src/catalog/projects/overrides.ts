import type { Config, ProjectSettings } from '@carryover/shared'
import type { Manifest } from '../../store/manifest'

export const projectSettings = (
  { defaults }: Config,
  { settings: overrides }: Pick<Manifest, 'settings'>,
): ProjectSettings => ({
  defaultCompressionPreset: overrides.defaultCompressionPreset ?? defaults.compressionPreset,
  autoRegisterNewSessions: overrides.autoRegisterNewSessions ?? defaults.autoRegisterSessions,
  keepitDecayEnabled: overrides.keepitDecayEnabled ?? defaults.keepitDecayEnabled,
  shareJournal: overrides.shareJournal ?? false,
  overrides,
})

/** The config as it holds in one project. */
export function configFor(config: Config, manifest: Manifest): Config {
  const {
    defaultCompressionPreset: compressionPreset,
    autoRegisterNewSessions: autoRegisterSessions,
    keepitDecayEnabled,
  } = projectSettings(config, manifest)
  return { ...config, defaults: { ...config.defaults, compressionPreset, autoRegisterSessions, keepitDecayEnabled } }
}
