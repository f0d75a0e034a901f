import { onDemand } from '../../system/on-demand'

export const operations = {
  light: {
    ...onDemand(() => import('./backups'), 'backUp'),
    ...onDemand(() => import('./restore'), 'restoreBackup'),
    ...onDemand(() => import('./export'), 'exportProject'),
  },
  long: onDemand(() => import('./import'), 'importFrom'),
}
