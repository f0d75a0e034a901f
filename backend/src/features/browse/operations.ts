import { onDemand } from '../../system/on-demand'

export const operations = {
  light: {
    ...onDemand(() => import('../../catalog/projects/scope'), 'resolveProject', 'scopeById'),
    ...onDemand(() => import('./projects'), 'listProjects', 'getProject', 'listProjectSessions', 'setLinked'),
    ...onDemand(() => import('./stats'), 'getProjectStats', 'getStats'),
    ...onDemand(() => import('../../catalog/sessions/list'), 'listSessions'),
    ...onDemand(() => import('../../catalog/sessions/sources'), 'resolveSessionId'),
    ...onDemand(() => import('../../catalog/sessions/view'), 'getSession'),
    ...onDemand(() => import('./render-markdown'), 'showSession', 'showFile', 'rawSession', 'rawFile'),
    ...onDemand(() => import('../../catalog/sessions/glance'), 'isTranscript'),
  },
  reading: {
    ...onDemand(() => import('./turns'), 'listTurns', 'getOutline', 'findInSession'),
    ...onDemand(() => import('./subagents'), 'listSubagentSteps'),
  },
}
