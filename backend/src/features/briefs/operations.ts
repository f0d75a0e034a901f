import { onDemand } from '../../system/on-demand'

export const operations = {
  light: onDemand(() => import('./events'), 'startSession', 'saveSession', 'prepareRecall', 'resumeSession'),
  reading: {
    ...onDemand(() => import('./events'), 'getBrief'),
    ...onDemand(() => import('./layers'), 'getLayers'),
    ...onDemand(() => import('./recent-work'), 'listRecentWork'),
  },
}
