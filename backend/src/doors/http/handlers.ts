// What each route of the table calls.
import {
  OWN_PROJECT,
  type ImportReport,
  type PlainText,
  type ProjectId,
  type RouteName,
  type RouteRequest,
  type RouteResult,
  type Routes,
} from '@carryover/shared'
import { journalRoutes } from '@carryover/shared/routes'
import type { Scope } from '../../catalog/projects/scope'
import type { Export } from '../../features/transfer/export'
import { withUpload } from '../../features/transfer/import'
import type { NamedText } from '../../features/versions/content'
import type { Work } from '../../system/work'
import type { Stage } from './served-store'

type Answer<Name extends RouteName> = Name extends 'exportProject'
  ? Export
  : Routes[Name]['returns'] extends typeof PlainText
    ? NamedText
    : RouteResult<Routes[Name]>

/** `work` stops when the caller goes away. A list is given whole, and cut to its page afterwards. */
export type Handlers = {
  [Name in Exclude<RouteName, 'watchEvents'>]: (
    request: RouteRequest<Routes[Name]>,
    work: Work,
  ) => Promise<Answer<Name>> | Answer<Name>
}

const done = (): { success: true } => ({ success: true })

export function handlersOf(stage: Stage): Handlers {
  const { operations } = stage
  const versionText: Handlers['getVersionContent'] = ({ sessionId, versionId, query }) =>
    stage.memory.versionContent(sessionId, versionId, query.format)
  const compositionText: Handlers['getCompositionContent'] = ({ compositionId, query }) =>
    stage.memory.compositionContent(compositionId, query.format)
  /** A change of settings may have turned auto-register on. */
  const thenCatchUp = <Result>(result: Result): Result => {
    void stage.catchUp()
    stage.events.send({ type: 'changed', what: 'memory' })
    return result
  }
  const scopeFor = async (projectId?: ProjectId | null): Promise<Scope | undefined> =>
    projectId ? stage.memory.scopeById(projectId) : undefined
  // Each of the journal's functions takes its route's request as it is.
  const journalHandlers = Object.keys(journalRoutes).map((name) => [
    name,
    (request: never) => stage.memory[name as keyof typeof journalRoutes](request),
  ])
  return {
    ...(Object.fromEntries(journalHandlers) as Pick<Handlers, keyof typeof journalRoutes>),
    getStatus: () => stage.status(),
    startDemo: () => stage.show(true),
    stopDemo: () => stage.show(),
    getConfig: () => stage.memory.getConfig(),
    updateConfig: ({ body }) => stage.memory.updateConfig(body).then(thenCatchUp),
    resetConfig: () => stage.memory.resetConfig().then(thenCatchUp),
    getStats: () => stage.memory.getStats(),
    listOperations: () => operations.list(),
    cancelOperation: ({ operationId }) => operations.cancel(operationId),
    getOpenApi: async () => ({ ...(await import('./openapi')).openApiDocument() }),

    listProjects: () => stage.memory.listProjects(),
    getProject: ({ projectId }) => stage.memory.getProject(projectId),
    getProjectStats: ({ projectId }) => stage.memory.getProjectStats(projectId),
    getProjectSettings: ({ projectId }) => stage.memory.getProjectSettings(projectId),
    updateProjectSettings: ({ projectId, body }) =>
      stage.memory.updateProjectSettings(projectId, body).then(thenCatchUp),
    linkProject: ({ projectId, otherId }) => stage.memory.setLinked(projectId, otherId, true),
    unlinkProject: ({ projectId, otherId }) => stage.memory.setLinked(projectId, otherId, false),
    excludeProject: ({ projectId }) => stage.memory.setExcluded(projectId, true),
    includeProject: ({ projectId }) => stage.memory.setExcluded(projectId, false).then(thenCatchUp),
    exportProject: ({ projectId, query }) => stage.memory.exportProject(projectId, query.includeOriginals),
    importProject: ({ projectId, query: { mode }, body }) =>
      withUpload(stage.memory.home, body as AsyncIterable<Buffer>, (path) =>
        operations.run(
          'import',
          projectId,
          async (work) =>
            (
              await stage.memory.importFrom(path, {
                projectId: projectId === OWN_PROJECT ? undefined : projectId,
                mode,
                ...work,
              })
            )[0] as ImportReport,
        ),
      ),

    listSources: async () => (await stage.memory.listSessions()).filter(({ onDisk }) => onDisk),
    listAllSessions: () => stage.memory.listSessions(),
    sync: ({ body }) => operations.run('sync', null, (work) => stage.memory.sync({ ...body, ...work })),
    listSessions: ({ projectId }) => stage.memory.listProjectSessions(projectId),
    registerSession: ({ projectId, sessionId }) => stage.memory.registerSession(projectId, sessionId),
    unregisterSession: ({ projectId, sessionId }) => stage.memory.unregisterSession(sessionId, projectId).then(done),
    getSession: ({ sessionId }) => stage.memory.getAnySession(sessionId),
    listTurns: ({ sessionId, query }) => stage.memory.listTurns(sessionId, query),
    getOutline: ({ sessionId }) => stage.memory.getOutline(sessionId),
    findInSession: ({ sessionId, query }) => stage.memory.findInSession(sessionId, query.q),
    listTrash: () => stage.memory.listTrash(),
    restoreSession: ({ sessionId }) =>
      stage.memory.restoreSession(sessionId).then(() => stage.memory.getSession(sessionId)),
    purgeSession: ({ sessionId }) => stage.memory.purgeSession(sessionId),

    listVersions: ({ sessionId }) => stage.memory.listVersions(sessionId),
    createVersion: ({ sessionId, body }) =>
      operations.run('compression', sessionId, (work) => stage.memory.createVersion(sessionId, body, work)),
    previewVersion: ({ sessionId, body }, work) => stage.memory.previewVersion(sessionId, body, work),
    getVersion: ({ sessionId, versionId }) => stage.memory.getVersion(sessionId, versionId),
    deleteVersion: ({ sessionId, versionId, query }) => stage.memory.deleteVersion(sessionId, versionId, query.force),
    getVersionContent: versionText,
    downloadVersion: versionText,
    resumeVersion: ({ sessionId, versionId }) => stage.memory.resumeVersion(sessionId, versionId),

    listKeepits: ({ sessionId }) => stage.memory.listKeepits(sessionId),
    listProjectKeepits: ({ projectId }) => stage.memory.listProjectKeepits(projectId),
    markKeepit: ({ sessionId, body }) => stage.memory.markKeepit(sessionId, body),
    updateKeepit: ({ sessionId, markerId, body }) => stage.memory.updateKeepit(sessionId, markerId, body),
    unmarkKeepit: ({ sessionId, markerId }) => stage.memory.unmarkKeepit(sessionId, markerId).then(done),
    previewDecay: ({ body }) => stage.memory.previewDecay(body.sessionId, body.settings),

    listCompositions: ({ projectId }) => stage.memory.listProjectCompositions(projectId),
    createComposition: ({ projectId, body }) =>
      operations.run('composition', projectId, (work) => stage.memory.createComposition(projectId, body, work)),
    previewComposition: ({ projectId, body }, work) => stage.memory.previewComposition(projectId, body, work),
    getComposition: ({ compositionId }) => stage.memory.getComposition(compositionId),
    deleteComposition: ({ compositionId }) => stage.memory.deleteComposition(compositionId).then(done),
    getCompositionContent: compositionText,
    downloadComposition: compositionText,
    resumeComposition: ({ compositionId }) => stage.memory.resumeComposition(compositionId),

    search: async ({ query: { q, projectId, ...filters } }, work) =>
      stage.memory.search(q, { ...filters, scope: await scopeFor(projectId), ...work }),
    getBrief: async ({ query }) => stage.memory.getBrief(await stage.memory.scopeById(query.projectId)),
    getLayers: async ({ query }) => stage.memory.getLayers(await stage.memory.scopeById(query.projectId)),
    listNotes: async ({ query }) => stage.memory.listNotes(await scopeFor(query.projectId), query.category),
    addNote: async ({ body: { projectId, ...fields } }) => stage.memory.addNote(fields, await scopeFor(projectId)),
    getNote: ({ noteId }) => stage.memory.getNote(noteId),
    updateNote: ({ noteId, body }) => stage.memory.updateNote(noteId, body),
    deleteNote: ({ noteId }) => stage.memory.deleteNote(noteId).then(done),
  }
}
