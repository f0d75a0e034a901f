// The sessions' own files in a project, so that a turn of one rewrites nothing of the others.
import { isDeepStrictEqual } from 'node:util'
import { SessionId, type ProjectId } from '@carryover/shared'
import { z } from 'zod'
import { listFolder } from '../system/folders'
import { withUnknownFields } from '../system/unknown-fields'
import { remove } from './durable'
import { checked, damagedFile, readKept, stampOfKept, writeKept } from './kept-files'
import { SessionEntry } from './manifest'
import { entryPathsIn, type ProjectPaths } from './paths'

export async function entryIdsIn({ entries }: ProjectPaths): Promise<SessionId[]> {
  const stems = listFolder(entries).flatMap((name) => /^([^.]+)(\.previous)?\.json$/.exec(name)?.[1] ?? [])
  return [...new Set(stems)].sort().flatMap((stem) => SessionId.safeParse(stem).data ?? [])
}

export function loadEntry(paths: ProjectPaths, projectId: ProjectId, sessionId: SessionId): SessionEntry | undefined {
  const own = entryPathsIn(paths, sessionId)
  try {
    const kept = readKept(own)
    const entry = kept && checked(SessionEntry, kept)
    // A file that was copied under another name must not pass for that session.
    if (entry && entry.sessionId !== sessionId) z.object({ sessionId: z.literal(sessionId) }).parse(entry)
    return entry
  } catch (error) {
    throw damagedFile(own.file, projectId, error)
  }
}

export const isSameEntry = (a: SessionEntry | undefined, b: SessionEntry | undefined): boolean =>
  isDeepStrictEqual({ ...a, modifiedAt: '' }, { ...b, modifiedAt: '' })

/** Writes a valid entry, with the unknown fields of the one that it replaces. A purged one keeps nothing of that. */
export function saveEntry(
  paths: ProjectPaths,
  entry: SessionEntry,
  stored: SessionEntry | undefined,
  assertHeld?: () => void,
): Promise<void> {
  const erases = entry.state === 'purged'
  const whole = erases ? entry : withUnknownFields(SessionEntry, stored, entry)
  return writeKept(entryPathsIn(paths, entry.sessionId), whole, { assertHeld, erases })
}

export async function removeEntry(paths: ProjectPaths, sessionId: SessionId): Promise<void> {
  const { file, previous } = entryPathsIn(paths, sessionId)
  for (const path of [previous, file]) await remove(path)
}

/** What was read is shared between callers, for as long as its file stays as it is. */
export class EntryCache {
  private readonly known = new Map<string, { stamp: string; entry: SessionEntry | undefined }>()

  read(paths: ProjectPaths, projectId: ProjectId, sessionId: SessionId): SessionEntry | undefined {
    const own = entryPathsIn(paths, sessionId)
    const stamp = stampOfKept(own)
    if (!stamp) return undefined
    if (this.known.get(own.file)?.stamp !== stamp)
      this.known.set(own.file, { stamp, entry: loadEntry(paths, projectId, sessionId) })
    return this.known.get(own.file)?.entry
  }
}
