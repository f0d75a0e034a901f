import { ProjectId } from '@carryover/shared'
import { fingerprint } from '../system/hash'

const MAX_FOLDER_NAME = 200

/** A project's id, for every client, is the name that Claude Code gives its folder. */
export function projectIdOf(cwd: string): ProjectId {
  const name = cwd.replace(/[^a-zA-Z0-9]/g, '-')
  if (name.length <= MAX_FOLDER_NAME) return ProjectId.parse(name)
  let hash = 0
  for (let i = 0; i < cwd.length; i++) hash = (Math.imul(hash, 31) + cwd.charCodeAt(i)) | 0
  return ProjectId.parse(`${name.slice(0, MAX_FOLDER_NAME)}-${Math.abs(hash).toString(36)}`)
}

/**
 * Two folders can have one name. That at `ownerPath` keeps it as its id, and the other, its twin, gets an id of its own.
 */
export function projectIdAt(folder: string, ownerPath: string | null | undefined): ProjectId {
  const name = projectIdOf(folder)
  const isTaken = ownerPath && ownerPath !== folder && projectIdOf(ownerPath) === name
  return isTaken ? ProjectId.parse(`${name}~${fingerprint(folder).slice(0, 8)}`) : name
}

/** The name under which clients file a project, which for a twin is not its id. */
export const sharedNameOf = (projectId: string): ProjectId => projectId.replace(/~[0-9a-f]{8}$/, '') as ProjectId

export const projectIdsAmong = (names: string[]): ProjectId[] =>
  names.toSorted().flatMap((name) => ProjectId.safeParse(name).data ?? [])
