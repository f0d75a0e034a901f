import { onDemand } from '../../system/on-demand'

export const operations = {
  light: {
    ...onDemand(() => import('./install'), 'wire', 'adviceAfter'),
    ...onDemand(() => import('./doctor'), 'diagnose', 'listClients'),
  },
  reading: onDemand(() => import('./health'), 'getHealth'),
}
