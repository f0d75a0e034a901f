import { z } from 'zod'
import { Activity, LogQuery } from './activity'
import { ClientId } from './clients'
import { Brief, Layers } from './briefs'
import { Composition, CompositionPreview, CompositionRequest, Resumable } from './compositions'
import { Config, ConfigChange } from './config'
import { CompositionId, MarkerId, ProjectId, SessionId, VersionId } from './ids'
import { SummarisedSession } from './journal'
import { journalRoutes } from './journal-routes'
import { ChangedKeepit, DecayPreview, Keepit, KeepitChange, NewKeepit } from './keepits'
import { Lesson, LessonChange, LessonFilters, LessonId, Recall, RecallRequest } from './lessons'
import { NewNote, Note, NoteChange, NoteId } from './notes'
import { Operation } from './operations'
import { Health, RecentWork } from './overview'
import {
  Exclusions,
  ImportMode,
  ImportReport,
  Project,
  ProjectDetails,
  ProjectSettings,
  ProjectSettingsChange,
  ProjectStats,
  Stats,
} from './projects'
import { EventStream, PlainText, route, Zip } from './route'
import { MAX_QUERY_LENGTH, SearchQuery, SearchResult } from './search'
import { Exchange, Offer, OfferId, OfferVerdict, Remote } from './remotes'
import { Purged, Session, SessionListing, Status, SyncReport, TrashedSession } from './sessions'
import { CompressionSettings, TextFormat } from './settings'
import { TurnEntry, TurnHit, TurnOutline, TurnPage } from './turns'
import { Version, VersionPreview } from './versions'

const project = z.object({ projectId: ProjectId })
const session = z.object({ sessionId: SessionId })
const projectSession = project.extend(session.shape)
const link = project.extend({ otherId: ProjectId })
const version = session.extend({ versionId: VersionId })
const keepit = session.extend({ markerId: MarkerId })
const composition = z.object({ compositionId: CompositionId })
const lesson = z.object({ lessonId: LessonId })
const note = z.object({ noteId: NoteId })
const ofProject = z.object({ projectId: ProjectId.optional().describe('The most recent unless given.') })
const narrowed = z.object({ projectId: ProjectId.optional().describe('With its siblings. Unless given, all.') })
const resuming = z.object({ client: ClientId.optional().describe('Unless given, that of the newest session in it.') })
const format = z.object({ format: TextFormat.optional() })
const page = z.object({
  limit: z.coerce.number().int().min(0).optional(),
  offset: z.coerce.number().int().min(0).optional(),
})

const clientPage = page.extend({ client: ClientId.optional().describe("Only this client's.") })

export const Done = z.object({ success: z.literal(true) })

/** A list is a bare array, with optional `limit` and `offset`. */
const listOf = <Item extends z.ZodType>(item: Item): { query: typeof page; returns: z.ZodArray<Item> } => ({
  query: page,
  returns: z.array(item),
})

const listByClient = <Item extends z.ZodType>(item: Item): { query: typeof clientPage; returns: z.ZodArray<Item> } => ({
  query: clientPage,
  returns: z.array(item),
})

// prettier-ignore
export const routeGroups = {
  Server: {
    getStatus: route('GET', '/status', 'Where the store and the transcripts are', { returns: Status }),
    startDemo: route('POST', '/demo', 'Switch to sample sessions in a throw-away store', { returns: Status }),
    stopDemo: route('DELETE', '/demo', 'Switch back to the real store', { returns: Status }),
    getConfig: route('GET', '/config', 'The config', { returns: Config }),
    updateConfig: route('PUT', '/config', 'Change fields of the config', { body: ConfigChange, returns: Config }),
    resetConfig: route('POST', '/config/reset', 'Go back to the defaults', { returns: Config }),
    getStats: route('GET', '/stats', 'Totals of the whole store', { returns: Stats }),
    getHealth: route('GET', '/health', 'Which clients are wired, and what they are about to delete', { query: narrowed, returns: Health }),
    watchEvents: route('GET', '/events', 'Changes and progress, as server-sent events', { returns: EventStream }),
    listOperations: route('GET', '/operations', 'Long work under way', listOf(Operation)),
    cancelOperation: route('DELETE', '/operations/:operationId', 'Stop it; its own request then fails', {
      params: z.object({ operationId: z.string() }), returns: Operation }),
    getOpenApi: route('GET', '/openapi.json', 'This API as OpenAPI 3.1', { returns: z.record(z.string(), z.unknown()) }),
  },
  Projects: {
    listProjects: route('GET', '/projects', 'Projects in memory, the latest first', listOf(Project)),
    getProject: route('GET', '/projects/:projectId', 'One, with its sessions and compositions', {
      params: project, returns: ProjectDetails }),
    getProjectStats: route('GET', '/projects/:projectId/stats', 'Its totals', { params: project, returns: ProjectStats }),
    getProjectSettings: route('GET', '/projects/:projectId/settings', 'Its settings in effect', {
      params: project, returns: ProjectSettings }),
    updateProjectSettings: route('PUT', '/projects/:projectId/settings', 'Override the config for it', {
      params: project, body: ProjectSettingsChange, returns: ProjectSettings }),
    linkProject: route('PUT', '/projects/:projectId/links/:otherId', 'Make two projects siblings', {
      params: link, returns: Project }),
    unlinkProject: route('DELETE', '/projects/:projectId/links/:otherId', 'Undo that', { params: link, returns: Project }),
    getExclusions: route('GET', '/exclusions', 'What the exclusions miss', { returns: Exclusions }),
    excludeProject: route('PUT', '/projects/:projectId/exclusion', 'Stop archiving it', { params: project, returns: Config }),
    includeProject: route('DELETE', '/projects/:projectId/exclusion', 'Archive it again', { params: project, returns: Config }),
    exportProject: route('GET', '/projects/:projectId/export', 'A zip of it, with originals and without the trash unless said', {
      params: project, query: z.object({ includeOriginals: z.stringbool().optional(), includeTrash: z.stringbool().optional() }), returns: Zip }),
    importProject: route('POST', '/projects/:projectId/import', 'Take such a zip in; `merge` unless said. The project `*` is the zip\'s own', {
      params: project, query: z.object({ mode: ImportMode.optional() }), body: Zip, returns: ImportReport }),
  },
  Sessions: {
    listSources: route('GET', '/sources', 'Transcripts on disk, registered or not', listByClient(SessionListing)),
    listAllSessions: route('GET', '/sessions', 'Every session, in memory or on disk, newest first', listByClient(SessionListing)),
    sync: route('POST', '/sync', 'Archive all new and grown sessions, or the given ones', {
      body: z.strictObject({ sessionIds: z.array(SessionId).optional() }), returns: SyncReport }),
    listSessions: route('GET', '/projects/:projectId/sessions', "A project's registered sessions", {
      params: project, ...listByClient(Session) }),
    registerSession: route('POST', '/projects/:projectId/sessions/:sessionId', 'Archive one session', {
      status: 201, params: projectSession, returns: Session }),
    unregisterSession: route('DELETE', '/projects/:projectId/sessions/:sessionId', 'Move it to the trash', {
      params: projectSession, returns: Done }),
    getSession: route('GET', '/sessions/:sessionId', "A registered session with its journal's fields, or a session of the journal alone", { params: session, returns: z.union([SummarisedSession.partial().extend(Session.shape), SummarisedSession]) }),
    listTurns: route('GET', '/sessions/:sessionId/turns', 'The conversation, 50 turns at a time unless said', {
      params: session, query: page, returns: TurnPage }),
    getOutline: route('GET', '/sessions/:sessionId/outline', 'A line for each turn', { params: session, ...listOf(TurnOutline) }),
    findInSession: route('GET', '/sessions/:sessionId/find', 'The entries that hold a text', {
      params: session, query: z.object({ q: z.string().min(1).max(1000) }), returns: z.array(TurnHit) }),
    listSubagentSteps: route('GET', '/sessions/:sessionId/subagents/:subagent', "What a subagent did, by a call's `subagent`", {
      params: session.extend({ subagent: z.string().min(1).max(2000) }), ...listOf(TurnEntry) }),
    listTrash: route('GET', '/trash', 'Unregistered sessions', listOf(TrashedSession)),
    restoreSession: route('POST', '/sessions/:sessionId/restore', 'Bring one back from the trash', {
      params: session, returns: Session }),
    purgeSession: route('POST', '/sessions/:sessionId/purge', 'Remove one for good', { params: session, returns: Purged }),
  },
  Versions: {
    listVersions: route('GET', '/sessions/:sessionId/versions', 'Its versions, `original` first', {
      params: session, ...listOf(Version) }),
    createVersion: route('POST', '/sessions/:sessionId/versions', 'Compress a session', {
      status: 201, params: session, body: CompressionSettings, returns: Version }),
    previewVersion: route('POST', '/sessions/:sessionId/versions/preview', 'The same, without storing', {
      params: session, body: CompressionSettings, returns: VersionPreview }),
    getVersion: route('GET', '/sessions/:sessionId/versions/:versionId', 'One version', { params: version, returns: Version }),
    deleteVersion: route('DELETE', '/sessions/:sessionId/versions/:versionId', 'Delete it; one in use needs `force`', {
      params: version, query: z.object({ force: z.stringbool().optional() }), returns: Session }),
    getVersionContent: route('GET', '/sessions/:sessionId/versions/:versionId/content', 'Its text', {
      params: version, query: format, returns: PlainText }),
    downloadVersion: route('GET', '/sessions/:sessionId/versions/:versionId/download', 'The same, as a file', {
      params: version, query: format, returns: PlainText }),
    resumeVersion: route('POST', '/sessions/:sessionId/versions/:versionId/resume', 'Write it as a session to resume', {
      status: 201, params: version, query: resuming, returns: Resumable }),
  },
  Keepits: {
    listKeepits: route('GET', '/sessions/:sessionId/keepits', "A session's keepits", { params: session, ...listOf(Keepit) }),
    listProjectKeepits: route('GET', '/projects/:projectId/keepits', "A project's", { params: project, ...listOf(Keepit) }),
    markKeepit: route('POST', '/sessions/:sessionId/keepits', 'Mark a passage', {
      status: 201, params: session, body: NewKeepit, returns: Keepit }),
    updateKeepit: route('PUT', '/sessions/:sessionId/keepits/:markerId', 'Weigh, confirm or retire one', {
      params: keepit, body: KeepitChange, returns: ChangedKeepit }),
    unmarkKeepit: route('DELETE', '/sessions/:sessionId/keepits/:markerId', 'Unmark it; a typed one is retired', {
      params: keepit, returns: Done }),
    previewDecay: route('POST', '/decay/preview', 'Which keepits would survive these settings', {
      body: session.extend({ settings: CompressionSettings }), returns: DecayPreview }),
  },
  Compositions: {
    listCompositions: route('GET', '/projects/:projectId/compositions', 'Those that are stored in a project, newest first', {
      params: project, ...listOf(Composition) }),
    listAllCompositions: route('GET', '/compositions', "All, or those that hold any of a project's sessions", {
      query: page.extend({ projectId: ProjectId.optional() }), returns: z.array(Composition) }),
    createComposition: route('POST', '/projects/:projectId/compositions', 'Join sessions under one budget', {
      status: 201, params: project, body: CompositionRequest, returns: Composition }),
    previewComposition: route('POST', '/projects/:projectId/compositions/preview', 'The same, without storing', {
      params: project, body: CompositionRequest, returns: CompositionPreview }),
    findSessionsAbout: route('GET', '/topic', 'The sessions in memory that bear on a topic, the best first', {
      query: narrowed.extend({ about: z.string().trim().min(1).max(MAX_QUERY_LENGTH) }), returns: z.array(SessionId) }),
    getComposition: route('GET', '/compositions/:compositionId', 'One composition', { params: composition, returns: Composition }),
    deleteComposition: route('DELETE', '/compositions/:compositionId', 'Delete it', { params: composition, returns: Done }),
    getCompositionContent: route('GET', '/compositions/:compositionId/content', 'Its text', {
      params: composition, query: format, returns: PlainText }),
    downloadComposition: route('GET', '/compositions/:compositionId/download', 'The same, as a file', {
      params: composition, query: format, returns: PlainText }),
    resumeComposition: route('POST', '/compositions/:compositionId/resume', 'Write it as a session to resume', {
      status: 201, params: composition, query: resuming, returns: Resumable }),
  },
  Recall: {
    search: route('GET', '/search', 'Passages that bear on a question; words in double quotes must stand together', { query: SearchQuery, returns: SearchResult }),
    listActivity: route('GET', '/log', 'What was done, by local day; or the history of a file; or the work that made a commit', { query: LogQuery, returns: Activity }),
    listRecentWork: route('GET', '/work', 'Where the latest work of each branch stands', { query: narrowed, returns: z.array(RecentWork) }),
    getBrief: route('GET', '/brief', 'What the next session of a project starts with', { query: ofProject, returns: Brief }),
    getLayers: route('GET', '/layers', "The use of each layer of a project's memory", { query: ofProject, returns: Layers }),
    recall: route('POST', '/recall', 'What a prompt or a failed command would be given, and why', { query: ofProject, body: RecallRequest, returns: Recall }),
    listLessons: route('GET', '/lessons', "A project's rules, commands and pitfalls, the weightiest of each first", { query: page.extend({ ...ofProject.shape, ...LessonFilters.shape }), returns: z.array(Lesson) }),
    getLesson: route('GET', '/lessons/:lessonId', 'One lesson', { params: lesson, query: ofProject, returns: Lesson }),
    updateLesson: route('PUT', '/lessons/:lessonId', 'Confirm, dismiss or reword it', { params: lesson, query: ofProject, body: LessonChange, returns: Lesson }),
    listNotes: route('GET', '/notes', "Every note, or a project's with those for all", { query: page.extend({ projectId: ProjectId.optional(), category: z.string().optional() }), returns: z.array(Note) }),
    addNote: route('POST', '/notes', 'Store a note', { status: 201, body: NewNote, returns: Note }),
    getNote: route('GET', '/notes/:noteId', 'One note', { params: note, returns: Note }),
    updateNote: route('PUT', '/notes/:noteId', 'Change the fields that are sent', { params: note, body: NoteChange, returns: Note }),
    deleteNote: route('DELETE', '/notes/:noteId', 'Delete it', { params: note, returns: Done }),
  },
  Remotes: {
    listRemotes: route('GET', '/remotes', 'When each remote was last reached, and what waits', { returns: z.array(Remote) }),
    exchange: route('POST', '/remotes/exchange', 'Exchange with every remote now', { returns: z.array(Exchange) }),
    listOffers: route('GET', '/offers', "Teammates' pins, notes and rules: all, or a project's", { query: page.extend({ projectId: ProjectId.optional() }), returns: z.array(Offer) }),
    judgeOffer: route('PUT', '/offers/:offerId', 'Accept or dismiss one', { params: z.object({ offerId: OfferId }), body: OfferVerdict, returns: Offer }),
  },
  Journal: journalRoutes,
}

export const routes = {
  ...routeGroups.Server,
  ...routeGroups.Remotes,
  ...routeGroups.Projects,
  ...routeGroups.Sessions,
  ...routeGroups.Versions,
  ...routeGroups.Keepits,
  ...routeGroups.Compositions,
  ...routeGroups.Recall,
  ...routeGroups.Journal,
}

export type Routes = typeof routes
export type RouteName = keyof Routes

export * from './journal-routes'
