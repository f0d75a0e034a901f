import type { Config, ProjectId } from '@carryover/shared'
import { projectIdOf } from '../../store/project-ids'

/** The config may name a project by its id or by its folder. */
export const means = (name: string, projectId: ProjectId): boolean =>
  name === projectId || projectIdOf(name.replace(/(?<=.)[\\/]$/, '')) === projectId

export const isExcluded = ({ excludedProjects }: Config, projectId: ProjectId): boolean =>
  excludedProjects.some((name) => means(name, projectId))
