// From what a caller typed to a session that is in memory and up to date.
import { CarryoverError, type ProjectId, type Session, type SessionId } from '@carryover/shared'
import { isExcluded } from '../catalog/projects/exclusion'
import { notATranscript } from '../catalog/sessions/load-conversation'
import { findSession, getLocated, sessionNotFound, type Located } from '../catalog/sessions/lookup'
import { findSources, resolveSessionId } from '../catalog/sessions/sources'
import { sessionView } from '../catalog/sessions/view'
import { listProjectIds, readProjectFolder, type Source } from '../clients/claude-code/paths'
import type { Context } from '../features/context'
import { explain } from '../system/errors'
import type { Work } from '../system/work'
import { archiveSession, isUpToDate, type Outcome } from './archive-session'
import { inspectSource, targetOf, targetsIn } from './source-files'
import { readmit } from './trash'

async function archiveSource(
  context: Context,
  { sessionId, projectId, path }: Source,
  work?: Work,
): Promise<Outcome['status']> {
  const targets = await targetsIn(
    await readProjectFolder(context.claudeDir, projectId),
    await context.store.manifests.read(projectId),
  )
  const outcome = await archiveSession(
    context,
    targets.find((target) => target.path === path) ?? { sessionId, projectId },
    work,
  )
  if (outcome.status === 'skipped') throw notATranscript(path, outcome.reason)
  return outcome.status
}

/** A registered session, with whatever its source has gained. If the source cannot be copied, the archive serves as it is. */
export async function openSession(context: Context, sessionId: SessionId, work?: Work): Promise<Located> {
  const located = await getLocated(context, sessionId)
  const { config, manifest, session } = located
  const target = isExcluded(config, manifest.projectId)
    ? { sessionId, projectId: manifest.projectId }
    : targetOf(manifest.projectId, session)
  try {
    if (isUpToDate(context, config, manifest.projectId, session, await inspectSource(target))) return located
    await archiveSession(context, target, work)
  } catch (error) {
    const { code, message } = explain(error)
    if (code !== 'PERMISSION_DENIED' && code !== 'DISK_SPACE_EXHAUSTED') throw error
    const warning = { line: 0, message: `Its newest lines could not be archived, and are left out. ${message}` }
    return { ...located, session: { ...session, warnings: [...session.warnings, warning] } }
  }
  return getLocated(context, sessionId)
}

/** The id for a prefix. The session is registered on first use. */
export async function useSession(context: Context, typed: string, work?: Work): Promise<SessionId> {
  const sessionId = await resolveSessionId(context, typed)
  if (await findSession(context, sessionId)) return sessionId
  for (const source of await findSources(context))
    if (source.sessionId === sessionId) await archiveSource(context, source, work)
  return sessionId
}

export async function registerSession(
  context: Context,
  projectId: ProjectId,
  sessionId: SessionId,
  work?: Work,
): Promise<Session> {
  const registered = new CarryoverError(
    'SESSION_ALREADY_REGISTERED',
    `Session ${sessionId} is already in memory. Sync it to add what is new.`,
    { sessionId },
  )
  if (await findSession(context, sessionId)) throw registered
  if (await readmit(context, sessionId)) return sessionView(await openSession(context, sessionId, work))
  const source = (await findSources(context, [projectId])).find((candidate) => candidate.sessionId === sessionId)
  if (
    !source &&
    !(await listProjectIds(context.claudeDir)).includes(projectId) &&
    !(await context.store.manifests.read(projectId))
  ) {
    throw new CarryoverError(
      'PROJECT_NOT_FOUND',
      `There is no project "${projectId}". List the sources to find its id.`,
      { projectId },
    )
  }
  if (!source)
    throw sessionNotFound(sessionId, 'Claude Code has no such transcript in that project, or the project is excluded.')
  if ((await archiveSource(context, source, work)) !== 'added') throw registered
  return sessionView(await getLocated(context, sessionId))
}
