import type { ProjectId, Repository } from '@carryover/shared'
import { sharedNameOf } from '../../store/project-ids'
import { isSameRepository } from './repository'

export interface Relative {
  projectId: ProjectId
  originalPath: string | null
  repository: Repository | null
  links?: ProjectId[]
}

/** An import can bring a folder under its own name that is here as a twin, or the reverse. */
const isSameFolder = (a: Relative, b: Relative): boolean =>
  a.originalPath !== null &&
  a.originalPath === b.originalPath &&
  sharedNameOf(a.projectId) === sharedNameOf(b.projectId)

const areSiblings = (a: Relative, b: Relative): boolean =>
  isSameFolder(a, b) ||
  isSameRepository(a.repository, b.repository) ||
  a.links?.includes(b.projectId) === true ||
  b.links?.includes(a.projectId) === true

/** The project, and all that a repository or a link joins to it, directly or through others. */
export function siblingsOf(project: Relative, all: Relative[]): ProjectId[] {
  const family = new Map([[project.projectId, project]])
  for (const member of family.values()) {
    for (const other of all)
      if (!family.has(other.projectId) && areSiblings(member, other)) family.set(other.projectId, other)
  }
  return [...family.keys()]
}
