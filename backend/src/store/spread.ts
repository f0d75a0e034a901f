// Several entries change at once by one write: of a manifest that holds them, and outranks their files. This then moves
// them out. It can be run again after a crash, and whoever next reads the manifest does that.
import type { ProjectId, SessionId } from '@carryover/shared'
import pLimit from 'p-limit'
import { hasCode } from '../system/codes'
import { move } from './durable'
import { isSameEntry, loadEntry, saveEntry } from './entries'
import { sessionEntries } from './folders'
import { stampOfKept, writeKept } from './kept-files'
import { LOCKS, withLock } from './locks'
import { newManifest, sessionOf, splitEntries, type FullManifest, type Manifest, type SessionEntry } from './manifest'
import { entryPathsIn, manifestPathsIn, type ProjectPaths, type StorePaths } from './paths'
import { projectIdAt, projectIdOf } from './project-ids'

const PARALLEL_WRITES = 8

/** Where a session belongs whose folder only shares its name with this project's, and that folder. */
function twinFor({ projectId, originalPath }: Manifest, entry: SessionEntry): string | undefined {
  const cwd = sessionOf(entry)?.metadata.cwd
  return cwd && projectIdOf(cwd) === projectId && projectIdAt(cwd, originalPath) !== projectId ? cwd : undefined
}

/** A twin starts with the settings and retirements that held for its sessions. */
async function moveToTwin(paths: StorePaths, from: Manifest, cwd: string, entry: SessionEntry): Promise<void> {
  const projectId = projectIdAt(cwd, from.originalPath)
  const twin = paths.project(projectId)
  const { sessionId } = entry
  await withLock(paths.locks, LOCKS.project(projectId), async () => {
    if (!stampOfKept(manifestPathsIn(twin))) {
      const { createdAt, settings, retiredKeepits } = from
      const displayName = sessionOf(entry)?.metadata.projectName ?? cwd
      await writeKept(manifestPathsIn(twin), {
        ...newManifest(projectId),
        originalPath: cwd,
        displayName,
        createdAt,
        settings,
        retiredKeepits,
      })
    }
    for (const place of ['session', 'trashed'] as const)
      for (const [source, target] of await sessionEntries(
        paths[place](from.projectId, sessionId),
        paths[place](projectId, sessionId),
      ))
        await move(source, target)
    if (!stampOfKept(entryPathsIn(twin, sessionId))) await saveEntry(twin, entry, undefined)
  })
}

function storedEntry(paths: ProjectPaths, projectId: ProjectId, sessionId: SessionId): SessionEntry | undefined {
  try {
    return loadEntry(paths, projectId, sessionId)
  } catch (error) {
    // It stays as the previous one.
    if (hasCode(error, 'MANIFEST_CORRUPTION')) return undefined
    throw error
  }
}

/** Whether spreading moves files. Until it has, they are not where the manifest says. */
export function movesFiles(full: FullManifest): boolean {
  const { manifest, entries } = splitEntries(full)
  return [...entries.values()].some((entry) => twinFor(manifest, entry))
}

/** Call it under the project's lock. */
export async function spread(paths: StorePaths, full: FullManifest, assertHeld: () => void): Promise<Manifest> {
  const { manifest, entries } = splitEntries(full)
  const own = paths.project(manifest.projectId)
  const limit = pLimit(PARALLEL_WRITES)
  const writes = [...entries.values()].map((entry) =>
    limit(async () => {
      const stored = storedEntry(own, manifest.projectId, entry.sessionId)
      const cwd = !stored && twinFor(manifest, entry)
      if (cwd) await moveToTwin(paths, manifest, cwd, entry)
      else if (!isSameEntry(stored, entry)) await saveEntry(own, entry, stored, assertHeld)
    }),
  )
  // None may still be writing when the lock is given up.
  await Promise.allSettled(writes)
  await Promise.all(writes)
  await writeKept(manifestPathsIn(own), manifest, { assertHeld, erases: true })
  return manifest
}
