// Reads and changes the projects' manifests, and their sessions' entries.
import { setImmediate } from 'node:timers/promises'
import { isDeepStrictEqual } from 'node:util'
import type { CarryoverError, ProjectId, SessionId } from '@carryover/shared'
import { hasCode } from '../system/codes'
import { explain } from '../system/errors'
import { infoOf } from '../system/files'
import { listFolder } from '../system/folders'
import { objectOf } from '../system/json'
import { parseKnown, parseWhole, withUnknownFields } from '../system/unknown-fields'
import { touchMarker } from './cache'
import { EntryCache, entryIdsIn, loadEntry, removeEntry, saveEntry } from './entries'
import { refuseNewer } from './json-files'
import { checked, damagedFile, readKept, stampOfKept, writeKept, type KeepOptions } from './kept-files'
import {
  FullManifest,
  joinEntries,
  Manifest,
  MANIFEST_VERSION,
  newManifest,
  SessionEntry,
  splitEntries,
} from './manifest'
import { migrate, migrateInMemory, needsMigration, removeBackups, type Migration } from './migrate'
import { manifestPathsIn, type StorePaths } from './paths'
import { projectIdsAmong, sharedNameOf } from './project-ids'
import { ProjectLocks } from './project-locks'
import { movesFiles, spread } from './spread'

export interface Damage {
  projectId: ProjectId
  /** Where it is only this session's entry. */
  sessionId?: SessionId
  error: CarryoverError
}

export interface AllManifests<Kind extends Manifest> {
  manifests: Kind[]
  /** What could not be read. It never stops the rest. */
  damaged: Damage[]
}

type Scan = [FullManifest, Damage[]]

const isFull = (manifest: Manifest): manifest is FullManifest => 'sessions' in manifest

/** What they give is shared between callers: change it only inside an update. */
export class Manifests {
  private readonly cache = new Map<ProjectId, { stamp?: string; manifest: Promise<Manifest | undefined> }>()
  private readonly entries = new EntryCache()
  /** For a store that cannot be written, the entries that a manifest still holds. */
  private readonly unspread = new WeakMap<Manifest, Map<SessionId, SessionEntry>>()
  private listed: { names: string[]; ids: ProjectId[] } = { names: [], ids: [] }
  private readonly dueScans = new Map<Manifest, Promise<Scan>>()
  private readonly locks: ProjectLocks

  constructor(
    private readonly paths: StorePaths,
    private readonly migrations: Migration[],
  ) {
    this.locks = new ProjectLocks(paths.locks)
  }

  async projectIds(): Promise<ProjectId[]> {
    const names = listFolder(this.paths.projects)
    if (!isDeepStrictEqual(names, this.listed.names)) this.listed = { names, ids: projectIdsAmong(names) }
    return this.listed.ids
  }

  /** Without its sessions, and so at a cost that does not grow with them. */
  async project(projectId: ProjectId): Promise<Manifest | undefined> {
    // A twin may have sessions still to come from its namesake.
    if (sharedNameOf(projectId) !== projectId) await this.project(sharedNameOf(projectId)).catch(() => {})
    const stamp = stampOfKept(manifestPathsIn(this.paths.project(projectId)))
    const cached = this.cache.get(projectId)
    if (stamp && cached?.stamp === stamp) return cached.manifest
    const manifest = this.open(projectId)
    this.cache.set(projectId, { stamp, manifest })
    manifest.catch(() => this.cache.delete(projectId))
    return manifest
  }

  async projects(): Promise<AllManifests<Manifest>> {
    const damaged: Damage[] = []
    const ids = await this.projectIds()
    const opened = ids.map((projectId) =>
      this.project(projectId).catch((error: unknown) => void damaged.push({ projectId, error: explain(error) })),
    )
    const manifests = (await Promise.all(opened)).filter((manifest) => manifest !== undefined)
    // A migration may have given one of them a twin.
    return (await this.projectIds()).length > ids.length ? this.projects() : { manifests, damaged }
  }

  /** `manifest` is what `project` gave. */
  entry(manifest: Manifest, sessionId: SessionId): SessionEntry | undefined {
    const { projectId } = manifest
    return (
      this.unspread.get(manifest)?.get(sessionId) ??
      this.entries.read(this.paths.project(projectId), projectId, sessionId)
    )
  }

  async entryIds(manifest: Manifest): Promise<SessionId[]> {
    return [
      ...new Set([
        ...(await entryIdsIn(this.paths.project(manifest.projectId))),
        ...(this.unspread.get(manifest)?.keys() ?? []),
      ]),
    ]
  }

  /** An entry that cannot be read is left out, and added to `damaged`. */
  async withSessions(manifest: Manifest, damaged: Damage[] = []): Promise<FullManifest> {
    const entries = (await this.entryIds(manifest)).flatMap((sessionId) => {
      try {
        return this.entry(manifest, sessionId) ?? []
      } catch (error) {
        damaged.push({ projectId: manifest.projectId, sessionId, error: explain(error) })
        return []
      }
    })
    return joinEntries(manifest, entries)
  }

  async read(projectId: ProjectId): Promise<FullManifest | undefined> {
    const manifest = await this.project(projectId)
    return manifest && this.withSessions(manifest)
  }

  async all(): Promise<AllManifests<FullManifest>> {
    const { manifests, damaged } = await this.projects()
    const scans = await Promise.all(manifests.map((one) => this.nextScanOf(one)))
    return { manifests: scans.map(([full]) => full), damaged: [...damaged, ...scans.flatMap(([, own]) => own)] }
  }

  /** A page asks for several lists at once. All who ask before a scan begins share it, so none gets an older state. */
  private nextScanOf(manifest: Manifest): Promise<Scan> {
    const scan =
      this.dueScans.get(manifest) ??
      setImmediate().then(async (): Promise<Scan> => {
        this.dueScans.delete(manifest)
        const damaged: Damage[] = []
        return [await this.withSessions(manifest, damaged), damaged]
      })
    this.dueScans.set(manifest, scan)
    return scan
  }

  /** One locked read, change and write. The manifest is created if need be. */
  update<Result>(
    projectId: ProjectId,
    apply: (manifest: Manifest) => Result,
    { erases = false } = {},
  ): Promise<Result> {
    return this.change(projectId, async (stored, assertHeld) => {
      const manifest = structuredClone(stored)
      const result = apply(manifest)
      if (erases) await removeBackups(this.paths, projectId)
      await this.save(manifest, stored, { assertHeld, erases })
      return result
    })
  }

  /** The same for one session, which is the only one in what `apply` is given. Only what it changes is written. */
  updateSession<Result>(
    projectId: ProjectId,
    sessionId: SessionId,
    apply: (manifest: FullManifest) => Result,
  ): Promise<Result> {
    const paths = this.paths.project(projectId)
    return this.change(projectId, async (stored, assertHeld) => {
      const before = loadEntry(paths, projectId, sessionId)
      const full = structuredClone(joinEntries(stored, before ? [before] : []))
      const result = apply(full)
      const { manifest, entries } = splitEntries({ ...full, lastModified: stored.lastModified })
      if (!infoOf(paths.manifest) || !isDeepStrictEqual(manifest, stored))
        await this.save(manifest, stored, { assertHeld })
      const entry = entries.get(sessionId)
      if (entry?.state === 'purged') await removeBackups(this.paths, projectId)
      if (!entry) await removeEntry(paths, sessionId)
      else
        await saveEntry(
          paths,
          parseKnown(SessionEntry, { ...entry, modifiedAt: new Date().toISOString() }),
          before,
          assertHeld,
        )
      return result
    })
  }

  /** Changes the manifest and any number of sessions, all or none. An entry that `next` lacks stays. */
  replace(projectId: ProjectId, next: (current: FullManifest) => FullManifest): Promise<void> {
    return this.change(projectId, async (stored, assertHeld) => {
      const damaged: Damage[] = []
      const current = await this.withSessions(stored, damaged)
      if (damaged[0]) throw damaged[0].error
      const full = parseWhole(FullManifest, { ...next(current), lastModified: new Date().toISOString() })
      await writeKept(manifestPathsIn(this.paths.project(projectId)), full, { assertHeld })
    })
  }

  /** Call it under the project's lock. True also where there is no manifest at all. */
  isSound(projectId: ProjectId): Promise<boolean> {
    return this.settle(projectId, () => {}).then(
      () => true,
      (error: unknown) => (hasCode(error, 'MANIFEST_CORRUPTION') ? false : Promise.reject(error)),
    )
  }

  private change<Result>(
    projectId: ProjectId,
    work: (stored: Manifest, assertHeld: () => void) => Promise<Result>,
  ): Promise<Result> {
    return this.locks.run(projectId, async (assertHeld) => {
      const result = await work((await this.settle(projectId, assertHeld)) ?? newManifest(projectId), assertHeld)
      touchMarker(this.paths.project(projectId).changes, { grows: true })
      return result
    })
  }

  private save(manifest: Manifest, stored: Manifest, options: KeepOptions): Promise<void> {
    const next = parseKnown(Manifest, { ...manifest, lastModified: new Date().toISOString() })
    return writeKept(
      manifestPathsIn(this.paths.project(manifest.projectId)),
      withUnknownFields(Manifest, stored, next),
      options,
    )
  }

  private async open(projectId: ProjectId): Promise<Manifest | undefined> {
    const found = await this.load(projectId)
    if (found !== 'old' && !(found && isFull(found))) return found
    return this.locks
      .run(projectId, (assertHeld) => this.settle(projectId, assertHeld))
      .catch(async (error: unknown) => {
        if (!hasCode(explain(error), 'PERMISSION_DENIED', 'DISK_SPACE_EXHAUSTED')) throw error
        const full = await this.load(projectId, 'in memory')
        if (full === 'old') throw error
        if (!full || !isFull(full)) return full
        if (
          movesFiles(full) &&
          (await this.projectIds()).some((id) => id !== projectId && sharedNameOf(id) === projectId)
        )
          throw error
        const { manifest, entries } = splitEntries(full)
        this.unspread.set(manifest, entries)
        return manifest
      })
  }

  /** Call it under the project's lock: it brings an older format up to date, and spreads entries. */
  private async settle(projectId: ProjectId, assertHeld: () => void): Promise<Manifest | undefined> {
    const found = (await this.load(projectId, 'on disk')) as Manifest | undefined
    return found && isFull(found) ? spread(this.paths, found, assertHeld) : found
  }

  private async load(projectId: ProjectId, migrates?: 'on disk' | 'in memory'): Promise<Manifest | 'old' | undefined> {
    const paths = this.paths.project(projectId)
    try {
      const kept = readKept(manifestPathsIn(paths))
      // Sessions outlive the loss of both files.
      if (!kept) return infoOf(paths.entries) && newManifest(projectId)
      refuseNewer(kept.value, MANIFEST_VERSION, paths.manifest)
      if (!needsMigration(kept.value, this.migrations))
        return { ...checked('sessions' in objectOf(kept.value) ? FullManifest : Manifest, kept), projectId }
      const old = { paths, projectId, value: kept.value, bytes: kept.bytes }
      if (migrates === 'on disk') return await migrate(old, this.migrations)
      return (migrates && (await migrateInMemory(old, this.migrations))) ?? 'old'
    } catch (error) {
      throw damagedFile(paths.manifest, projectId, error)
    }
  }
}
