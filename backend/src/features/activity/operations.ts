import { onDemand } from '../../system/on-demand'

export const operations = {
  reading: onDemand(() => import('./log'), 'listActivity'),
}
