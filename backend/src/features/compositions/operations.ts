import { onDemand } from '../../system/on-demand'

export const operations = {
  light: {
    ...onDemand(() => import('./choose-sessions'), 'chooseSessions'),
    ...onDemand(
      () => import('./stored'),
      'listCompositions',
      'listProjectCompositions',
      'resolveCompositionId',
      'getComposition',
      'deleteComposition',
      'compositionContent',
      'resumeComposition',
    ),
  },
  reading: {
    ...onDemand(() => import('./create'), 'previewComposition'),
    ...onDemand(() => import('../search/topics'), 'sessionsAbout'),
  },
  long: onDemand(() => import('./create'), 'createComposition'),
}
