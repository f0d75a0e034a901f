import type { Config, ProjectId } from '@carryover/shared'
import { projectIdOf, sharedNameOf } from '../../store/project-ids'

/** The config may name a project by its id or by its folder. Twins' sessions lie together, so one name means both. */
export const means = (name: string, projectId: ProjectId): boolean =>
  sharedNameOf(name) === sharedNameOf(projectId) ||
  projectIdOf(name.replace(/(?<=.)[\\/]$/, '')) === sharedNameOf(projectId)

export const isExcluded = ({ excludedProjects }: Config, projectId: ProjectId): boolean =>
  excludedProjects.some((name) => means(name, projectId))
