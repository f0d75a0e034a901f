import { onDemand } from '../../system/on-demand'

export const operations = {
  reading: onDemand(() => import('./search'), 'search'),
  long: onDemand(() => import('./meaning/meaning'), 'embedPassages'),
}
