// What Carryover does as a session starts, pauses and ends.
import { dirname } from 'node:path'
import { SessionId, type SyncReport } from '@carryover/shared'
import { isExcluded } from '../../catalog/projects/exclusion'
import { resolveProject, type Scope } from '../../catalog/projects/scope'
import { projectOfFolder } from '../../catalog/projects/twins'
import { findRegistered, findRemoved } from '../../catalog/sessions/lookup'
import type { Source } from '../../clients/client'
import type { SessionEvent } from '../../clients/profile'
import { addFiles } from '../../ingest/add-files'
import { catchUp, catchUpSource } from '../../ingest/sync'
import { failuresOf } from '../../ingest/sync-report'
import { writeCached } from '../../store/cache'
import { signsIn } from '../../store/paths'
import { projectIdOf } from '../../store/project-ids'
import { infoOf } from '../../system/files'
import type { Context } from '../context'
import { getBrief, sessionsIn } from './brief'
import { readyName, stampsOf, type Ready, type ReadyKey } from './ready'

/** An older session that grows unseen is caught by the next closing hook. */
const SOURCES_WATCHED = 10
/** A session waits for its start, so an index that has to be made anew is left to later syncs. */
const START_CATCH_UP_MS = 1000

const sourceAt = ({ clients }: Context, event: SessionEvent): Source | undefined =>
  clients.of(event).sourceAt(event.transcriptPath ?? '')

/** The session may have left the folder that it was started in, and is filed under that one. */
async function scopeAt(context: Context, event: SessionEvent): Promise<Scope> {
  const { cwd } = event
  const source = sourceAt(context, event)
  const folders = [cwd]
  for (let folder = cwd; dirname(folder) !== folder;) folders.push((folder = dirname(folder)))
  const start =
    source &&
    (folders.find((folder) => projectIdOf(folder) === source.projectId) ??
      (await findRegistered(context, source.sessionId).catch(() => undefined))?.manifest.projectId ??
      source.projectId)
  return resolveProject(context, start ?? cwd, cwd)
    .catch(() => resolveProject(context, cwd, cwd))
    .catch(async () => {
      const own = await projectOfFolder(context, cwd)
      return { projectId: own, projectIds: [own], remote: null }
    })
}

/** Archives what the project has gained, and makes the brief. One that any new session could take is kept ready, under `readyKey`. */
export async function startSession(
  context: Context,
  event: SessionEvent,
  readyKey: ReadyKey,
): Promise<{ text: string; failures: string[] }> {
  const {
    store: { paths },
    clients,
  } = context
  const presumed = await scopeAt(context, event)
  const latest = (await sessionsIn(context, presumed))
    .slice(0, SOURCES_WATCHED)
    .map(({ session }) => session.originalFile)
  const sources = stampsOf([
    ...presumed.projectIds.flatMap((id) => clients.all.flatMap((client) => client.signsOf(id))),
    ...latest,
  ])
  const failures = failuresOf(await catchUp(context, presumed.projectIds, true, START_CATCH_UP_MS))
  // Archiving has brought these projects' repositories up to date, which may have parted some of them.
  const scope = await scopeAt(context, event)
  const stored = stampsOf([
    paths.config,
    paths.projects,
    paths.databaseChange,
    // Any project may become a sibling.
    ...(await context.store.manifests.projectIds()).map((id) => paths.project(id).manifest),
    ...scope.projectIds.flatMap((id) => signsIn(paths.project(id))),
  ])
  const { sessionId } = event
  const { text } = await getBrief(context, scope, { sessionId, isAfterCompaction: event.start === 'compacted' })
  const isForAnyone =
    !sessionId || !(await sessionsIn(context, scope)).some(({ session }) => session.sessionId === sessionId)
  // A shared database changes with no sign here.
  if (isForAnyone && text && failures.length === 0 && !context.database.isShared)
    await writeCached(paths, readyName(readyKey), {
      key: readyKey,
      text,
      stamps: { ...sources, ...stored },
    } satisfies Ready)
  return { text, failures }
}

/** A transcript outside of the client's own folder. */
async function saveStray(context: Context, event: SessionEvent, path: string): Promise<SyncReport[]> {
  const sessionId = SessionId.safeParse(event.sessionId).data
  const isWanted =
    !isExcluded(await context.store.config.read(), (await scopeAt(context, event)).projectId) &&
    !(sessionId && (await findRemoved(context, sessionId)))
  return isWanted ? [await addFiles(context, [path])] : []
}

/**
 * Archives the event's own session. With `sweeps`, or where the event names no transcript, all that earlier hooks missed
 * follows. Returns what failed.
 */
export async function saveSession(context: Context, event: SessionEvent, { sweeps = false } = {}): Promise<string[]> {
  const { transcriptPath = '' } = event
  const reports: SyncReport[] = []
  if (infoOf(transcriptPath)) {
    const source = sourceAt(context, event)
    reports.push(...(source ? [await catchUpSource(context, source)] : await saveStray(context, event, transcriptPath)))
  }
  if (sweeps || transcriptPath === '') reports.push(await catchUp(context, undefined, true))
  return [...new Set(reports.flatMap(failuresOf))]
}
