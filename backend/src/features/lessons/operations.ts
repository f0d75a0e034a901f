import { onDemand } from '../../system/on-demand'

export const operations = {
  reading: {
    ...onDemand(() => import('./lessons'), 'listLessons', 'getLesson', 'updateLesson'),
    ...onDemand(() => import('./export'), 'exportLessons'),
  },
}
