// What each route of the table calls.
import type { PlainText, RouteName, RouteRequest, RouteResult, Routes } from '@carryover/shared'
import type { NamedText } from '../versions/content'
import type { Stage } from './stage'

type Answer<Name extends RouteName> = Routes[Name]['returns'] extends typeof PlainText
  ? NamedText
  : RouteResult<Routes[Name]>

export type Handlers = {
  [Name in RouteName]: (request: RouteRequest<Routes[Name]>) => Promise<Answer<Name>> | Answer<Name>
}

export function handlersOf(stage: Stage): Handlers {
  const versionText: Handlers['getVersionContent'] = ({ sessionId, versionId, query }) =>
    stage.memory.versionContent(sessionId, versionId, query.format)
  const compositionText: Handlers['getCompositionContent'] = ({ compositionId, query }) =>
    stage.memory.compositionContent(compositionId, query.format)
  return {
    getStatus: () => stage.status(),
    startDemo: () => stage.startDemo(),
    stopDemo: () => stage.stopDemo(),
    listSources: async () => (await stage.memory.listSessions()).filter(({ onDisk }) => onDisk),
    listAllSessions: () => stage.memory.listSessions(),
    sync: ({ body }) => stage.memory.sync(body),
    registerSession: ({ projectId, sessionId }) => stage.memory.registerSession(projectId, sessionId),
    createVersion: ({ sessionId, body }) => stage.memory.createVersion(sessionId, body),
    getVersionContent: versionText,
    downloadVersion: versionText,
    previewComposition: ({ projectId, body }) => stage.memory.previewComposition(projectId, body),
    createComposition: ({ projectId, body }) => stage.memory.createComposition(projectId, body),
    getCompositionContent: compositionText,
    downloadComposition: compositionText,
    resumeComposition: ({ compositionId }) => stage.memory.resumeComposition(compositionId),
  }
}
