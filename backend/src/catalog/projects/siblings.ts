import type { ProjectId, Repository } from '@carryover/shared'
import { isSameRepository } from './repository'

export interface Relative {
  projectId: ProjectId
  repository: Repository | null
  links?: ProjectId[]
}

const areSiblings = (a: Relative, b: Relative): boolean =>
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
