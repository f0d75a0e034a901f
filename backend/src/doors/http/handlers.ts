// What each route of the table calls.
import {
  ofClient,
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
import type { Launch } from '../../clients/client'
import type { Export } from '../../features/transfer/export'
import { withUpload } from '../../features/transfer/import'
import type { NamedText } from '../../features/versions/content'
import type { Work } from '../../system/work'
import type { ServedStore } from './served-store'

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

export function handlersOf(served: ServedStore, launch: Launch): Handlers {
  const { operations } = served
  const versionText: Handlers['getVersionContent'] = ({ sessionId, versionId, query }) =>
    served.memory.versionContent(sessionId, versionId, query.format)
  const compositionText: Handlers['getCompositionContent'] = ({ compositionId, query }) =>
    served.memory.compositionContent(compositionId, query.format)
  /** A change of settings may have turned auto-register on. */
  const thenCatchUp = <Result>(result: Result): Result => {
    void served.catchUp()
    served.events.send({ type: 'changed', what: 'memory' })
    return result
  }
  const scopeFor = async (projectId?: ProjectId | null): Promise<Scope | undefined> =>
    projectId ? served.memory.scopeById(projectId) : undefined
  // Each of the journal's functions takes its route's request as it is.
  const journalHandlers = Object.keys(journalRoutes).map((name) => [
    name,
    (request: never) => served.memory[name as keyof typeof journalRoutes](request),
  ])
  return {
    ...(Object.fromEntries(journalHandlers) as Pick<Handlers, keyof typeof journalRoutes>),
    getStatus: () => served.status(),
    startDemo: () => served.show(true),
    stopDemo: () => served.show(),
    getConfig: () => served.memory.getConfig(),
    updateConfig: ({ body }) => served.memory.updateConfig(body).then(thenCatchUp),
    resetConfig: () => served.memory.resetConfig().then(thenCatchUp),
    getStats: () => served.memory.getStats(),
    getHealth: async ({ query }) => served.memory.getHealth(launch, await scopeFor(query.projectId)),
    listOperations: () => operations.list(),
    cancelOperation: ({ operationId }) => operations.cancel(operationId),
    getOpenApi: async () => ({ ...(await import('./openapi')).openApiDocument() }),

    listProjects: () => served.memory.listProjects(),
    getProject: ({ projectId }) => served.memory.getProject(projectId),
    getProjectStats: ({ projectId }) => served.memory.getProjectStats(projectId),
    getProjectSettings: ({ projectId }) => served.memory.getProjectSettings(projectId),
    updateProjectSettings: ({ projectId, body }) =>
      served.memory.updateProjectSettings(projectId, body).then(thenCatchUp),
    linkProject: ({ projectId, otherId }) => served.memory.setLinked(projectId, otherId, true),
    unlinkProject: ({ projectId, otherId }) => served.memory.setLinked(projectId, otherId, false),
    getExclusions: async () => ({
      idle: await served.memory.idleExclusions(),
      held: await served.memory.sessionsExcludedWith(),
    }),
    excludeProject: ({ projectId }) => served.memory.setExcluded(projectId, true),
    includeProject: ({ projectId }) => served.memory.setExcluded(projectId, false).then(thenCatchUp),
    exportProject: ({ projectId, query }) =>
      served.memory.exportProject(projectId, query.includeOriginals, query.includeTrash),
    importProject: ({ projectId, query: { mode }, body }) =>
      withUpload(served.memory.home, body as AsyncIterable<Buffer>, (path) =>
        operations.run(
          'import',
          projectId,
          async (work) =>
            (
              await served.memory.importFrom(path, {
                projectId: projectId === OWN_PROJECT ? undefined : projectId,
                mode,
                ...work,
              })
            )[0] as ImportReport,
        ),
      ),

    listSources: async ({ query }) =>
      ofClient(await served.memory.listSessions(), query.client).filter(({ onDisk }) => onDisk),
    listAllSessions: async ({ query }) => ofClient(await served.memory.listSessions(), query.client),
    sync: ({ body }) =>
      operations
        .run('sync', null, (work) => served.memory.sync({ ...body, ...work }))
        .finally(() => served.embedding?.start()),
    listSessions: async ({ projectId, query }) =>
      ofClient(await served.memory.listProjectSessions(projectId), query.client),
    registerSession: ({ projectId, sessionId }) => served.memory.registerSession(projectId, sessionId),
    unregisterSession: ({ projectId, sessionId }) => served.memory.unregisterSession(sessionId, projectId).then(done),
    getSession: ({ sessionId }) => served.memory.getAnySession(sessionId),
    listTurns: ({ sessionId, query }) => served.memory.listTurns(sessionId, query),
    getOutline: ({ sessionId }) => served.memory.getOutline(sessionId),
    findInSession: ({ sessionId, query }) => served.memory.findInSession(sessionId, query.q),
    listSubagentSteps: ({ sessionId, subagent }) => served.memory.listSubagentSteps(sessionId, subagent),
    listTrash: () => served.memory.listTrash(),
    restoreSession: ({ sessionId }) =>
      served.memory.restoreSession(sessionId).then(() => served.memory.getSession(sessionId)),
    purgeSession: ({ sessionId }) => served.memory.purgeSession(sessionId),

    listVersions: ({ sessionId }) => served.memory.listVersions(sessionId),
    createVersion: ({ sessionId, body }) =>
      operations.run('compression', sessionId, (work) => served.memory.createVersion(sessionId, body, work)),
    previewVersion: ({ sessionId, body }, work) => served.memory.previewVersion(sessionId, body, work),
    getVersion: ({ sessionId, versionId }) => served.memory.getVersion(sessionId, versionId),
    deleteVersion: ({ sessionId, versionId, query }) => served.memory.deleteVersion(sessionId, versionId, query.force),
    getVersionContent: versionText,
    downloadVersion: versionText,
    resumeVersion: ({ sessionId, versionId, query }) => served.memory.resumeVersion(sessionId, versionId, query),

    listKeepits: ({ sessionId }) => served.memory.listKeepits(sessionId),
    listProjectKeepits: ({ projectId }) => served.memory.listProjectKeepits(projectId),
    markKeepit: ({ sessionId, body }) => served.memory.markKeepit(sessionId, body),
    updateKeepit: ({ sessionId, markerId, body }) => served.memory.updateKeepit(sessionId, markerId, body),
    unmarkKeepit: ({ sessionId, markerId }) => served.memory.unmarkKeepit(sessionId, markerId).then(done),
    previewDecay: ({ body }) => served.memory.previewDecay(body.sessionId, body.settings),

    listCompositions: ({ projectId }) => served.memory.listProjectCompositions(projectId),
    listAllCompositions: ({ query: { projectId } }) => served.memory.listCompositions(projectId && [projectId]),
    createComposition: ({ projectId, body }) =>
      operations.run('composition', projectId, (work) => served.memory.createComposition(projectId, body, work)),
    previewComposition: ({ projectId, body }, work) => served.memory.previewComposition(projectId, body, work),
    findSessionsAbout: async ({ query }) => served.memory.sessionsAbout(query.about, await scopeFor(query.projectId)),
    getComposition: ({ compositionId }) => served.memory.getComposition(compositionId),
    deleteComposition: ({ compositionId }) => served.memory.deleteComposition(compositionId).then(done),
    getCompositionContent: compositionText,
    downloadComposition: compositionText,
    resumeComposition: ({ compositionId, query }) => served.memory.resumeComposition(compositionId, query),

    search: async ({ query: { q, projectId, ...filters } }, work) =>
      served.memory.search(q, { ...filters, scope: await scopeFor(projectId), ...work }),
    listActivity: async ({ query: { projectId, ...filters } }, work) =>
      served.memory.listActivity({ ...filters, scope: await scopeFor(projectId), ...work }),
    listRecentWork: async ({ query }) => served.memory.listRecentWork(await scopeFor(query.projectId)),
    getBrief: async ({ query }) => served.memory.getBrief(await served.memory.scopeById(query.projectId)),
    getLayers: async ({ query }) => served.memory.getLayers(await served.memory.scopeById(query.projectId)),
    recall: async ({ query, body }) => served.memory.recall(await served.memory.scopeById(query.projectId), body),
    listLessons: async ({ query: { projectId, kind, status } }) =>
      served.memory.listLessons(await served.memory.scopeById(projectId), { kind, status }),
    getLesson: async ({ lessonId, query }) =>
      served.memory.getLesson(lessonId, await served.memory.scopeById(query.projectId)),
    updateLesson: async ({ lessonId, query, body }) =>
      served.memory.updateLesson(lessonId, body, await served.memory.scopeById(query.projectId)),
    listNotes: async ({ query }) => served.memory.listNotes(await scopeFor(query.projectId), query.category),
    addNote: async ({ body: { projectId, ...fields } }) => served.memory.addNote(fields, await scopeFor(projectId)),
    getNote: ({ noteId }) => served.memory.getNote(noteId),
    updateNote: ({ noteId, body }) => served.memory.updateNote(noteId, body),
    deleteNote: ({ noteId }) => served.memory.deleteNote(noteId).then(done),

    listRemotes: () => served.memory.listRemotes(),
    exchange: () => operations.run('sync', null, (work) => served.memory.exchange(work)),
    listOffers: async ({ query }) => served.memory.listOffers(await scopeFor(query.projectId)),
    judgeOffer: ({ offerId, body }) => served.memory.judgeOffer(offerId, body),
  }
}
