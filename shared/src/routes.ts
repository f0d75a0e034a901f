import { z } from 'zod'
import { Composition, CompositionPreview, CompositionRequest, Resumable } from './compositions'
import { CompositionId, ProjectId, SessionId, VersionId } from './ids'
import { PlainText, route } from './route'
import { Session, SessionListing, Status, SyncReport } from './sessions'
import { CompressionSettings, TextFormat } from './settings'
import { Version } from './versions'

const project = z.object({ projectId: ProjectId })
const session = z.object({ sessionId: SessionId })
const version = session.extend({ versionId: VersionId })
const composition = z.object({ compositionId: CompositionId })
const format = z.object({ format: TextFormat.optional() })

export const routes = {
  getStatus: route('GET', '/status', 'Where the store and the transcripts are', { returns: Status }),
  startDemo: route('POST', '/demo', 'Switch to sample sessions in a throw-away store', { returns: Status }),
  stopDemo: route('DELETE', '/demo', 'Switch back to the real store', { returns: Status }),

  listSources: route('GET', '/sources', 'Transcripts on disk, registered or not', {
    returns: z.array(SessionListing),
  }),
  listAllSessions: route('GET', '/sessions', 'Every session, in memory or on disk, newest first', {
    returns: z.array(SessionListing),
  }),
  sync: route('POST', '/sync', 'Archive all new and grown sessions, or the given ones', {
    body: z.strictObject({ sessionIds: z.array(SessionId).optional() }).prefault({}),
    returns: SyncReport,
  }),
  registerSession: route('POST', '/projects/:projectId/sessions/:sessionId', 'Archive one session', {
    status: 201,
    params: project.extend(session.shape),
    returns: Session,
  }),

  createVersion: route('POST', '/sessions/:sessionId/versions', 'Compress a session', {
    status: 201,
    params: session,
    body: CompressionSettings,
    returns: Version,
  }),
  getVersionContent: route('GET', '/sessions/:sessionId/versions/:versionId/content', "A version's text", {
    params: version,
    query: format,
    returns: PlainText,
  }),
  downloadVersion: route('GET', '/sessions/:sessionId/versions/:versionId/download', 'The same, as a file', {
    params: version,
    query: format,
    returns: PlainText,
  }),

  previewComposition: route('POST', '/projects/:projectId/compositions/preview', 'Compose without storing', {
    params: project,
    body: CompositionRequest,
    returns: CompositionPreview,
  }),
  createComposition: route('POST', '/projects/:projectId/compositions', 'Join sessions under one budget', {
    status: 201,
    params: project,
    body: CompositionRequest,
    returns: Composition,
  }),
  getCompositionContent: route('GET', '/compositions/:compositionId/content', "A composition's text", {
    params: composition,
    query: format,
    returns: PlainText,
  }),
  downloadComposition: route('GET', '/compositions/:compositionId/download', 'The same, as a file', {
    params: composition,
    query: format,
    returns: PlainText,
  }),
  resumeComposition: route('POST', '/compositions/:compositionId/resume', 'Write it as a session to resume', {
    status: 201,
    params: composition,
    returns: Resumable,
  }),
}

export type Routes = typeof routes
export type RouteName = keyof Routes
