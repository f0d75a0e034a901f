// From what a caller typed to a session that is in memory and up to date.
import { CarryoverError, type ProjectId, type Session, type SessionId } from '@carryover/shared'
import type { Context } from '../context'
import { isExcluded } from '../projects/exclusion'
import { explain } from '../system/errors'
import type { Work } from '../system/work'
import { listProjectIds, readProjectFolder, type Source } from '../transcript/folders'
import { archiveSession, isUpToDate, type Outcome } from './archiving'
import { findSession, getLocated, sessionNotFound, type Located } from './lookup'
import { notATranscript } from './reading'
import { inspectSource, targetOf, targetsIn } from './source-files'
import { readmit } from './trash'
import { sessionView } from './view'

/** Every transcript on disk, but for those of excluded projects. A folder that cannot be read is sync's to report. */
export async function findSources({ store, claudeDir }: Context, projectIds?: ProjectId[]): Promise<Source[]> {
  const config = await store.config.read()
  const included = (projectIds ?? (await listProjectIds(claudeDir))).filter(
    (projectId) => !isExcluded(config, projectId),
  )
  const folders = await Promise.allSettled(included.map((projectId) => readProjectFolder(claudeDir, projectId)))
  return folders.flatMap((folder) => (folder.status === 'fulfilled' ? folder.value.sources : []))
}

/** The one id that is `typed` or starts with it. */
export function matchId<Id extends string>(typed: string, ids: Id[], what: string): Id | undefined {
  const candidates = [...new Set(ids)]
    .filter((id) => typed !== '' && id.toLowerCase().startsWith(typed.toLowerCase()))
    .sort()
  const exact = candidates.find((id) => id === typed)
  if (exact || candidates.length < 2) return exact ?? candidates[0]
  const message = `"${typed}" starts ${candidates.length} ${what}. Type more of one: ${candidates.slice(0, 10).join(', ')}`
  throw new CarryoverError('AMBIGUOUS_ID', message, { candidates })
}

export async function resolveSessionId(context: Context, typed: string): Promise<SessionId> {
  const { manifests, damaged } = await context.store.manifests.all()
  const stored = manifests.flatMap(({ sessions, trash }) =>
    Object.values({ ...sessions, ...trash }).map(({ sessionId }) => sessionId),
  )
  const unreadable = await Promise.all(damaged.map(({ projectId }) => context.store.archivedIds(projectId)))
  const onDisk = (await findSources(context)).map(({ sessionId }) => sessionId)
  const sessionId = matchId(typed, [...stored, ...unreadable.flat(), ...onDisk], 'sessions')
  if (!sessionId) throw sessionNotFound(typed)
  return sessionId
}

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
