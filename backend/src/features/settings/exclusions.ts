import { CarryoverError, type Config, type ProjectId, type SessionId } from '@carryover/shared'
import { entriesCovering, withoutExcluded } from '../../catalog/projects/exclusion'
import type { Context } from '../context'

/** What is in memory already stays there. A `folder` stands in for the id of a project that has no sessions. */
export async function setExcluded(
  context: Context,
  projectId: ProjectId,
  excluded: boolean,
  folder?: string | null,
): Promise<Config> {
  const { config, manifests } = context.store
  const place = { projectId, folder }
  const { excludedProjects } = await config.readStrictly()
  const own = await entriesCovering(context, excludedProjects, place, { isItself: true })
  const [wider] = (await entriesCovering(context, excludedProjects, place)).filter((entry) => !own.includes(entry))
  if (wider && !excluded)
    throw new CarryoverError(
      'VALIDATION_ERROR',
      `It is excluded through "${wider}", a folder above it or its repository. Include that one, and exclude the parts of it that should stay out.`,
    )
  const entry = folder && !(await manifests.project(projectId)) ? folder : projectId
  return config.update((current) => ({
    ...current,
    excludedProjects: [...current.excludedProjects.filter((name) => !own.includes(name)), ...(excluded ? [entry] : [])],
  }))
}

/** The sessions in memory or in the trash that the exclusion of this project, or of any, would have kept out. */
export async function sessionsExcludedWith(context: Context, projectId?: ProjectId): Promise<SessionId[]> {
  const { manifests } = await context.store.manifests.all()
  const included = await withoutExcluded(
    context,
    manifests.map((manifest) => manifest.projectId),
  )
  const sessionIds: SessionId[] = []
  for (const manifest of manifests.filter((one) => !included.includes(one.projectId))) {
    if (projectId && (await entriesCovering(context, [projectId], { projectId: manifest.projectId })).length === 0)
      continue
    sessionIds.push(...Object.values({ ...manifest.sessions, ...manifest.trash }).map(({ sessionId }) => sessionId))
  }
  return sessionIds
}
