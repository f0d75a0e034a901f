import { onDemand } from '../../system/on-demand'

export const operations = {
  light: {
    ...onDemand(() => import('./check'), 'checkStore'),
    ...onDemand(() => import('./store-wide'), 'listDamage'),
  },
}
