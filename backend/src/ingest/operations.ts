import { onDemand } from '../system/on-demand'

export const operations = {
  light: {
    ...onDemand(() => import('./add-files'), 'addFiles'),
    ...onDemand(() => import('./register'), 'useSession'),
    ...onDemand(() => import('./watch'), 'watchSources'),
    ...onDemand(() => import('./trash'), 'unregisterSession', 'restoreSession', 'purgeSession', 'listTrash'),
    ...onDemand(() => import('./identity'), 'ensureProject'),
    ...onDemand(() => import('./archive-session'), 'archiveSession'),
  },
  long: {
    ...onDemand(() => import('./sync'), 'sync', 'catchUp'),
    ...onDemand(() => import('./register'), 'registerSession'),
  },
}
