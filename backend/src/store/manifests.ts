import { readFile } from 'node:fs/promises'
import { ZodError } from 'zod'
import { CarryoverError, describeProblems, fieldProblems, ProjectId } from '@carryover/shared'
import { hasCode } from '../system/codes'
import { explain, unlessMissing } from '../system/errors'
import { infoOf, stampOf } from '../system/files'
import { listFolder } from '../system/folders'
import { without } from '../system/json'
import { keepAs, writeDurably } from './durable'
import { isSealed, parseJson, refuseNewer, sealed } from './json-files'
import { LOCKS, withLock } from './locks'
import { Manifest, MANIFEST_VERSION, newManifest } from './manifest'
import { migrate, needsMigration, type Migration } from './migrate'
import type { StorePaths } from './paths'

interface Change {
  apply: (manifest: Manifest) => unknown
  resolve: (result: never) => void
  reject: (error: unknown) => void
}

export interface AllManifests {
  manifests: Manifest[]
  /** Projects that could not be read. One of them never stops the others. */
  damaged: { projectId: ProjectId; error: CarryoverError }[]
}

export class Manifests {
  private readonly cache = new Map<ProjectId, { stamp: string; manifest: Promise<Manifest | undefined> }>()
  /** Read just as they were written, and so valid already. Checking 1,000 sessions again would take longer than a hook may. */
  private readonly checked = new WeakSet<object>()
  private readonly waiting = new Map<ProjectId, Change[]>()

  constructor(
    private readonly paths: StorePaths,
    private readonly migrations: Migration[],
  ) {}

  /** The result is shared between callers: change a manifest only inside `update`. */
  async read(projectId: ProjectId): Promise<Manifest | undefined> {
    const own = this.paths.project(projectId)
    const stamp = stampOf(infoOf(own.manifest) ?? infoOf(own.previousManifest))
    const cached = this.cache.get(projectId)
    if (cached?.stamp === stamp) return cached.manifest
    const manifest = this.loadJson(projectId).then((value) => {
      if (needsMigration(value, this.migrations)) return this.update(projectId, (migrated) => migrated)
      return value === undefined ? undefined : this.parse(projectId, value)
    })
    this.cache.set(projectId, { stamp, manifest })
    manifest.catch(() => this.cache.delete(projectId))
    return manifest
  }

  /** Call it under the project's lock. True also where there is no manifest at all. */
  isSound(projectId: ProjectId): Promise<boolean> {
    return this.load(projectId).then(
      () => true,
      (error: unknown) => (hasCode(error, 'MANIFEST_CORRUPTION') ? false : Promise.reject(error)),
    )
  }

  async projectIds(): Promise<ProjectId[]> {
    const names = await listFolder(this.paths.projects)
    return names.sort().flatMap((name) => ProjectId.safeParse(name).data ?? [])
  }

  async all(): Promise<AllManifests> {
    const all: AllManifests = { manifests: [], damaged: [] }
    const reads = (await this.projectIds()).map((projectId) =>
      this.read(projectId).catch((error: unknown) => void all.damaged.push({ projectId, error: explain(error) })),
    )
    all.manifests = (await Promise.all(reads)).filter((manifest) => manifest !== undefined)
    return all
  }

  /**
   * One locked read, change and write; the manifest is created if need be. Changes that arrive while the lock is being
   * taken share one write, and `apply` runs again if another of them throws, so it must only touch the manifest.
   */
  update<Result>(projectId: ProjectId, apply: (manifest: Manifest) => Result): Promise<Result> {
    return new Promise((resolve, reject) => {
      const waiting = this.waiting.get(projectId)
      if (waiting) return void waiting.push({ apply, resolve, reject })
      this.waiting.set(projectId, [{ apply, resolve, reject }])
      void this.drain(projectId)
    })
  }

  /** An update that leaves no trace of what it removes: a second write replaces the previous manifest too. */
  async erase(projectId: ProjectId, apply: (manifest: Manifest) => void): Promise<void> {
    await this.update(projectId, apply)
    await this.update(projectId, () => {})
  }

  private async drain(projectId: ProjectId): Promise<void> {
    const waiting = this.waiting.get(projectId) ?? []
    while (waiting.length > 0) {
      let batch: Change[] = []
      try {
        const results = await withLock(this.paths.locks, LOCKS.project(projectId), (assertHeld) => {
          batch = waiting.splice(0)
          return this.commit(projectId, batch, assertHeld)
        })
        for (const [change, result] of results) change.resolve(result as never)
      } catch (error) {
        for (const change of batch.length > 0 ? batch : waiting.splice(0)) change.reject(error)
      }
    }
    this.waiting.delete(projectId)
  }

  private async commit(projectId: ProjectId, changes: Change[], assertHeld: () => void): Promise<Map<Change, unknown>> {
    if (changes.length === 0) return new Map()
    const stored = await this.load(projectId)
    const manifest = stored ?? newManifest(projectId)
    const results = new Map<Change, unknown>()
    for (const change of changes) {
      try {
        results.set(change, change.apply(manifest))
      } catch (error) {
        change.reject(error)
        return this.commit(
          projectId,
          changes.filter((other) => other !== change),
          assertHeld,
        )
      }
    }
    manifest.lastModified = new Date().toISOString()
    const paths = this.paths.project(projectId)
    const checked = Manifest.parse(manifest)
    await writeDurably(paths.manifest, sealed(checked), async () => {
      assertHeld()
      if (infoOf(paths.manifest)) await keepAs(paths.manifest, paths.previousManifest)
    })
    this.cache.set(projectId, { stamp: stampOf(infoOf(paths.manifest)), manifest: Promise.resolve(checked) })
    return results
  }

  /** Call it under the project's lock: an older format is brought up to date here. */
  private async load(projectId: ProjectId): Promise<Manifest | undefined> {
    const value = await this.loadJson(projectId)
    if (!needsMigration(value, this.migrations)) return value === undefined ? undefined : this.parse(projectId, value)
    return migrate(this.paths.project(projectId), projectId, value, this.migrations, (migrated) =>
      this.parse(projectId, migrated),
    ).catch((error: unknown) => {
      throw error instanceof ZodError ? this.damaged(projectId, describeProblems(fieldProblems(error))) : error
    })
  }

  private async loadJson(projectId: ProjectId): Promise<unknown> {
    const { manifest: path, previousManifest } = this.paths.project(projectId)
    // Starting afresh in place of a lost manifest would soon overwrite the previous one too.
    const bytes = (await unlessMissing(readFile(path))) ?? (await unlessMissing(readFile(previousManifest)))
    let value: unknown
    try {
      value = bytes && parseJson(bytes)
      if (bytes && isSealed(bytes)) this.checked.add(value as object)
    } catch {
      throw this.damaged(projectId, 'It is not valid JSON.')
    }
    refuseNewer(value, MANIFEST_VERSION, path)
    return value
  }

  private parse(projectId: ProjectId, value: unknown): Manifest {
    if (this.checked.has(value as object)) return { ...without(value as Manifest, 'checksum'), projectId }
    const parsed = Manifest.safeParse(value)
    if (!parsed.success) throw this.damaged(projectId, describeProblems(fieldProblems(parsed.error)))
    return { ...parsed.data, projectId }
  }

  private damaged(projectId: ProjectId, reason: string): CarryoverError {
    const { manifest } = this.paths.project(projectId)
    const message = `${manifest} is damaged and was left as it is: ${reason} Run "carryover check --repair".`
    return new CarryoverError('MANIFEST_CORRUPTION', message, { projectId, reason })
  }
}
