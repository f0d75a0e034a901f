import type { Config, ProjectId } from '@carryover/shared'
import { projectIdOf } from '../transcript/folders'

/** The config may name a project by its id or by its folder. */
export const isExcluded = ({ excludedProjects }: Config, projectId: ProjectId): boolean =>
  excludedProjects.some((name) => name === projectId || projectIdOf(name.replace(/(?<=.)[\\/]$/, '')) === projectId)
