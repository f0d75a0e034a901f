import { onDemand } from '../../system/on-demand'

export const operations = {
  light: {
    ...onDemand(() => import('./session'), 'openAgentSession'),
    ...onDemand(() => import('./state'), 'listAgentSessions'),
  },
}
