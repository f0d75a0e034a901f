import { onDemand } from '../../system/on-demand'

export const operations = {
  light: {
    ...onDemand(() => import('./list'), 'listAllKeepits', 'listProjectKeepits', 'findKeepit'),
    ...onDemand(() => import('./edit'), 'unmarkKeepit'),
  },
  reading: {
    ...onDemand(() => import('./list'), 'listKeepits', 'previewDecay'),
    ...onDemand(() => import('./edit'), 'markKeepit', 'updateKeepit'),
  },
}
