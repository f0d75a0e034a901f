// What Carryover does as a Claude Code session starts, pauses and ends.
import { basename, dirname, join } from 'node:path'
import type { SessionId, SyncReport } from '@carryover/shared'
import { isExcluded } from '../../catalog/projects/exclusion'
import { resolveProject, type Scope } from '../../catalog/projects/scope'
import { findRemoved } from '../../catalog/sessions/lookup'
import { projectsFolder } from '../../clients/claude-code/paths'
import { addFiles } from '../../ingest/add-files'
import { catchUp } from '../../ingest/watch'
import { writeCached } from '../../store/cache'
import { projectIdOf } from '../../store/project-ids'
import { infoOf } from '../../system/files'
import type { Context } from '../context'
import { getBrief, sessionsIn } from './brief'
import { readyName, stampsOf } from './ready'

/** An older session that grows unseen is caught by the next closing hook. */
const SOURCES_WATCHED = 10

export interface SessionEvent {
  cwd: string
  sessionId?: string
  transcriptPath?: string
}

async function scopeAt(context: Context, { cwd, transcriptPath = '' }: SessionEvent): Promise<Scope> {
  // The session may have left the folder that it was started in, and is filed under that one.
  const folder =
    dirname(dirname(transcriptPath)) === projectsFolder(context.claudeDir) ? basename(dirname(transcriptPath)) : cwd
  const projectId = projectIdOf(cwd)
  return resolveProject(context, folder, cwd)
    .catch(() => resolveProject(context, cwd, cwd))
    .catch(() => ({ projectId, projectIds: [projectId], remote: null }))
}

const failuresOf = ({ failed }: SyncReport): string[] => failed.map(({ file, message }) => `${file}: ${message}`)

/** Archives what the project has gained, and makes the brief. One that any new session could take is kept ready. */
export async function startSession(
  context: Context,
  event: SessionEvent,
  version: string,
  isAfterCompaction = false,
): Promise<{ text: string; failures: string[] }> {
  const { paths } = context.store
  const scope = await scopeAt(context, event)
  const latest = (await sessionsIn(context, scope)).slice(0, SOURCES_WATCHED).map(({ session }) => session.originalFile)
  const sources = stampsOf([...scope.projectIds.map((id) => join(projectsFolder(context.claudeDir), id)), ...latest])
  const failures = failuresOf(await catchUp(context, scope.projectIds, true))
  const stored = stampsOf([
    paths.config,
    paths.projects,
    paths.databaseChange,
    ...scope.projectIds.map((id) => paths.project(id).manifest),
  ])
  const { sessionId } = event
  const { text } = await getBrief(context, scope, { sessionId, isAfterCompaction })
  const isForAnyone =
    !sessionId || !(await sessionsIn(context, scope)).some(({ session }) => session.sessionId === sessionId)
  // A shared database changes with no sign here.
  if (isForAnyone && text && failures.length === 0 && !context.database.isShared) {
    await writeCached(paths, readyName(context.claudeDir, event.cwd), {
      cwd: event.cwd,
      text,
      version,
      stamps: { ...sources, ...stored },
    })
  }
  return { text, failures }
}

/** Archives the session's own project first, then all that earlier hooks missed. Returns what failed. */
export async function saveSession(context: Context, event: SessionEvent): Promise<string[]> {
  const { transcriptPath = '', sessionId } = event
  const isElsewhere = infoOf(transcriptPath) && dirname(dirname(transcriptPath)) !== projectsFolder(context.claudeDir)
  const scope = await scopeAt(context, event)
  const isWanted =
    isElsewhere &&
    !isExcluded(await context.store.config.read(), scope.projectId) &&
    !(await findRemoved(context, sessionId as SessionId))
  const reports = [
    ...(isWanted ? [await addFiles(context, [transcriptPath])] : []),
    await catchUp(context, [scope.projectId], true),
    await catchUp(context, undefined, true),
  ]
  return [...new Set(reports.flatMap(failuresOf))]
}
