import { SessionId, type ProjectId } from '@carryover/shared'
import { infoOf } from '../system/files'
import { listFolder } from '../system/folders'
import { ConfigFile } from './config'
import { withLock, type LockOptions } from './locks'
import { Manifests } from './manifests'
import type { Migration } from './migrate'
import { ARCHIVE_SUFFIX, projectPathsIn, StorePaths } from './paths'

/** Opening one touches nothing: folders appear with the first write. */
export class Store {
  readonly paths: StorePaths
  readonly config: ConfigFile
  readonly manifests: Manifests

  constructor(home: string, migrations: Migration[] = []) {
    this.paths = new StorePaths(home)
    this.config = new ConfigFile(this.paths)
    this.manifests = new Manifests(this.paths, migrations)
  }

  holdsArchive(projectId: ProjectId, sessionId: SessionId): boolean {
    return infoOf(this.paths.session(projectId, sessionId).archive) !== undefined
  }

  /** The sessions that have an archive in a project, whatever its manifest says. */
  async archivedIds(projectId: ProjectId, place: 'session' | 'trashed' = 'session'): Promise<SessionId[]> {
    const own = this.paths.project(projectId)
    const names = listFolder((place === 'session' ? own : projectPathsIn(own.trash)).originals)
    const stems = names
      .filter((name) => name.endsWith(ARCHIVE_SUFFIX))
      .map((name) => name.slice(0, -ARCHIVE_SUFFIX.length))
    return stems.flatMap((stem) => SessionId.safeParse(stem).data ?? [])
  }

  lock<Result>(
    name: string,
    work: (assertHeld: () => void) => Promise<Result>,
    options?: LockOptions,
  ): Promise<Result> {
    return withLock(this.paths.locks, name, work, options)
  }

  /** Takes them in the order given, which all callers must agree on. */
  lockAll<Result>([name, ...rest]: string[], work: () => Promise<Result>): Promise<Result> {
    return name === undefined ? work() : this.lock(name, () => this.lockAll(rest, work))
  }
}
