import type { Config, ProjectId } from '@carryover/shared'
import type { Context } from '../context'
import { projectIdOf } from '../transcript/folders'

/** The config may name a project by its id or by its folder. */
const means = (name: string, projectId: ProjectId): boolean =>
  name === projectId || projectIdOf(name.replace(/(?<=.)[\\/]$/, '')) === projectId

export const isExcluded = ({ excludedProjects }: Config, projectId: ProjectId): boolean =>
  excludedProjects.some((name) => means(name, projectId))

/** What is in memory already stays there. */
export const setExcluded = ({ store }: Context, projectId: ProjectId, excluded: boolean): Promise<Config> =>
  store.config.update((config) => ({
    ...config,
    excludedProjects: [
      ...config.excludedProjects.filter((name) => !means(name, projectId)),
      ...(excluded ? [projectId] : []),
    ],
  }))
