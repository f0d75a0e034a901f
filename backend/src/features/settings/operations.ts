import { onDemand } from '../../system/on-demand'

export const operations = {
  light: {
    ...onDemand(
      () => import('./settings'),
      'getConfig',
      'checkConfig',
      'updateConfig',
      'resetConfig',
      'getProjectSettings',
      'updateProjectSettings',
    ),
    ...onDemand(() => import('./exclusions'), 'setExcluded', 'sessionsExcludedWith'),
    ...onDemand(() => import('../../catalog/projects/exclusion'), 'idleExclusions'),
  },
}
