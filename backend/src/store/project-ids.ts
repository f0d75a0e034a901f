import { ProjectId } from '@carryover/shared'

const MAX_FOLDER_NAME = 200

/** A project's id, for every client, is the name that Claude Code gives its folder. */
export function projectIdOf(cwd: string): ProjectId {
  const name = cwd.replace(/[^a-zA-Z0-9]/g, '-')
  if (name.length <= MAX_FOLDER_NAME) return ProjectId.parse(name)
  let hash = 0
  for (let i = 0; i < cwd.length; i++) hash = (Math.imul(hash, 31) + cwd.charCodeAt(i)) | 0
  return ProjectId.parse(`${name.slice(0, MAX_FOLDER_NAME)}-${Math.abs(hash).toString(36)}`)
}

export const projectIdsAmong = (names: string[]): ProjectId[] =>
  names.toSorted().flatMap((name) => ProjectId.safeParse(name).data ?? [])
