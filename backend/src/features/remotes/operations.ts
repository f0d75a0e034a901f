import { onDemand } from '../../system/on-demand'

export const operations = {
  light: onDemand(() => import('./remotes'), 'addRemote', 'remoteKey', 'removeRemote'),
  reading: onDemand(() => import('./remotes'), 'listRemotes', 'previewTeam'),
  long: onDemand(() => import('./remotes'), 'exchange', 'exchangeIfDue'),
}
