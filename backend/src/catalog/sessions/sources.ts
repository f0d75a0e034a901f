import type { ProjectId, SessionId } from '@carryover/shared'
import { listProjectIds, readProjectFolder, type Source } from '../../clients/claude-code/paths'
import type { Context } from '../../features/context'
import { isExcluded } from '../projects/exclusion'
import { matchId, sessionNotFound } from './lookup'

/** Every transcript on disk, but for those of excluded projects. A folder that cannot be read is sync's to report. */
export async function findSources({ store, claudeDir }: Context, projectIds?: ProjectId[]): Promise<Source[]> {
  const config = await store.config.read()
  const included = (projectIds ?? (await listProjectIds(claudeDir))).filter(
    (projectId) => !isExcluded(config, projectId),
  )
  const folders = await Promise.allSettled(included.map((projectId) => readProjectFolder(claudeDir, projectId)))
  return folders.flatMap((folder) => (folder.status === 'fulfilled' ? folder.value.sources : []))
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
