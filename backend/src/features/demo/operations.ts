import { onDemand } from '../../system/on-demand'

export const operations = {
  light: onDemand(() => import('./demo'), 'fillDemo'),
}
