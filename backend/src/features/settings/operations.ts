import {
  getConfig,
  getProjectSettings,
  resetConfig,
  setExcluded,
  updateConfig,
  updateProjectSettings,
} from './settings'

export const operations = {
  light: { getConfig, updateConfig, resetConfig, getProjectSettings, updateProjectSettings, setExcluded },
}
