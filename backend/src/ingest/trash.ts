// Unregistering, restoring and purging. Each holds the session's lock, and can be run again after a crash.
import { join } from 'node:path'
import type { ProjectId, Purged, SessionId, TrashedSession } from '@carryover/shared'
import { maskOf } from '../catalog/masking'
import { getManifest } from '../catalog/projects/lookup'
import { findHeld, findRemoved, sessionIn, sessionNotFound } from '../catalog/sessions/lookup'
import { findSources, sourceOf } from '../catalog/sessions/sources'
import { answersFolder } from '../store/answers'
import { move, remove, writeDurably } from '../store/durable'
import { sessionEntries } from '../store/folders'
import { clearLeftovers, purgeAside } from '../store/leftovers'
import { withSessionLock } from '../store/locks'
import type { FullManifest } from '../store/manifest'
import type { SessionPaths } from '../store/paths'
import { infoOf } from '../system/files'
import { entryOf, without } from '../system/json'
import type { Ingest } from './ingest'
import { forgetEverywhere, hideEverywhere } from './projections'

export async function moveSessionFiles(from: SessionPaths, to: SessionPaths): Promise<void> {
  for (const [source, target] of await sessionEntries(from, to)) await move(source, target)
}

export function moveToTrash(manifest: FullManifest, sessionId: SessionId): void {
  manifest.trash[sessionId] = { ...sessionIn(manifest, sessionId), trashedAt: new Date().toISOString() }
  manifest.sessions = without(manifest.sessions, sessionId)
}

/** `projectId`, if given, must be the session's. */
export function unregisterSession(ingest: Ingest, sessionId: SessionId, projectId?: ProjectId): Promise<void> {
  const { paths, manifests } = ingest.store
  return withSessionLock(ingest, sessionId, async () => {
    if (projectId) await getManifest(ingest, projectId)
    const held = await findHeld(ingest, sessionId, projectId)
    const absent = sessionNotFound(sessionId, 'Only a session in memory can be removed.')
    if (!held || held.entry.state === 'purged' || (projectId && held.manifest.projectId !== projectId)) throw absent
    const own = held.manifest.projectId
    const [live, trashed] = [paths.session(own, sessionId), paths.trashed(own, sessionId)]
    if (held.entry.state === 'trashed' && (await sessionEntries(live, trashed)).length === 0) throw absent
    if (held.entry.state === 'registered')
      await manifests.updateSession(own, sessionId, (stored) => moveToTrash(stored, sessionId))
    await hideEverywhere(ingest, sessionId)
    await moveSessionFiles(live, trashed)
  })
}

/** Lets a removed session in again. True if it was in the trash, and so is registered now. */
export async function readmit(ingest: Ingest, sessionId: SessionId): Promise<boolean> {
  if (!(await findRemoved(ingest, sessionId))) return false
  const { paths, manifests } = ingest.store
  return withSessionLock(ingest, sessionId, async () => {
    const removed = await findRemoved(ingest, sessionId)
    if (!removed) return false
    const { projectId } = removed.manifest
    // Nothing else lifts a purge that a remote has been told of.
    if (removed.entry.state === 'purged' && infoOf(paths.remotes))
      await writeDurably(join(paths.readmitted, sessionId), '')
    await moveSessionFiles(paths.trashed(projectId, sessionId), paths.session(projectId, sessionId))
    return manifests.updateSession(projectId, sessionId, (manifest) => {
      const trashed = entryOf(manifest.trash, sessionId)
      if (trashed) manifest.sessions[sessionId] = trashed
      manifest.trash = without(manifest.trash, sessionId)
      manifest.purged = manifest.purged.filter((id) => id !== sessionId)
      return trashed !== undefined
    })
  })
}

export async function restoreSession(ingest: Ingest, sessionId: SessionId): Promise<void> {
  const isInTrash = (await findRemoved(ingest, sessionId))?.entry.state === 'trashed'
  if (!isInTrash || !(await readmit(ingest, sessionId)))
    throw sessionNotFound(sessionId, 'It is not in the trash: see "carryover trash".')
}

/** Where a session has an entry, an archive that a killed sync did not get to list, or a transcript. */
async function projectOf(ingest: Ingest, sessionId: SessionId): Promise<ProjectId | undefined> {
  const { store } = ingest
  return (
    (await findHeld(ingest, sessionId))?.manifest.projectId ??
    (await store.manifests.projectIds()).find((projectId) => store.holdsArchive(projectId, sessionId)) ??
    (await findSources(ingest)).find((source) => source.sessionId === sessionId)?.projectId
  )
}

/**
 * For good, whether it is registered, in the trash or not yet archived. The client's own transcript is not touched.
 * One that `mayReturn`, as a teammate's does when it is shared again, leaves no tombstone.
 */
export function purgeSession(ingest: Ingest, sessionId: SessionId, { mayReturn = false } = {}): Promise<Purged> {
  const { paths, manifests } = ingest.store
  return withSessionLock(ingest, sessionId, async () => {
    const projectId = await projectOf(ingest, sessionId)
    if (!projectId) throw sessionNotFound(sessionId)
    // First, since a database that is down must not be left with all that remains of it.
    await forgetEverywhere(ingest, sessionId)
    if (infoOf(paths.readmitted)) await remove(join(paths.readmitted, sessionId))
    await manifests.updateSession(projectId, sessionId, (manifest) => {
      manifest.sessions = without(manifest.sessions, sessionId)
      manifest.trash = without(manifest.trash, sessionId)
      manifest.purged = mayReturn ? [] : [sessionId]
    })
    for (const place of [paths.session(projectId, sessionId), paths.trashed(projectId, sessionId)]) {
      for (const [path] of await sessionEntries(place, place)) await remove(path)
    }
    await remove(answersFolder(paths, sessionId))
    await clearLeftovers(paths)
    const setAside = await purgeAside(paths.aside, sessionId)

    const compositions = (await manifests.projects()).manifests.flatMap((manifest) =>
      Object.values(manifest.compositions),
    )
    const quoting = compositions.filter(({ components }) => components.some((part) => part.sessionId === sessionId))
    const quotedIn = quoting.map(({ compositionId, name }) => ({ compositionId, name }))
    return { sessionId, quotedIn, ...(setAside.length > 0 && { setAside }) }
  })
}

export async function listTrash({ store, clients }: Ingest): Promise<TrashedSession[]> {
  const mask = maskOf(await store.config.read())
  const rows = (await store.manifests.all()).manifests.flatMap(({ projectId, trash }) =>
    Object.values(trash).map(async (session) => {
      const { sessionId, client, nativeId, title, archive, compressions, trashedAt } = session
      const sizes = { archivedBytes: archive.gzipBytes, versionCount: compressions.length }
      // A source that cannot be read is no copy to count on.
      const source = await clients.open(sourceOf(projectId, session)).catch(() => undefined)
      return { sessionId, client, nativeId, projectId, title: mask(title), ...sizes, trashedAt, onDisk: !!source }
    }),
  )
  return (await Promise.all(rows)).sort((a, b) => (a.trashedAt < b.trashedAt ? 1 : -1))
}
