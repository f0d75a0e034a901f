// Lets sync pass over a project in which no file has changed since a sync left it in order, without opening its manifest.
import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import type { Config, ProjectId, SyncReport } from '@carryover/shared'
import { isExcluded } from '../catalog/projects/exclusion'
import { describerOf } from '../catalog/sessions/load-conversation'
import { projectsFolder } from '../clients/claude-code/paths'
import type { Context } from '../features/context'
import { readCached, writeCached } from '../store/cache'
import { remove } from '../store/durable'
import { infoOf, stampOf } from '../system/files'
import { fingerprint, sha256 } from '../system/hash'
import { entryOf, objectOf, type Json } from '../system/json'

const FILE = 'synced.json'
/** Only an archive that was lately appended to can have been torn since. `check` looks at them all. */
const ARCHIVES_WATCHED = 5

export type Outcomes = Pick<SyncReport, 'unchanged' | 'skipped'>

function sourcesOf(folder: string): { stamp: string; latest: string[] } {
  const files: { name: string; time: number }[] = []
  let stamps = ''
  function visit(prefix: string): void {
    for (const name of readdirSync(folder + prefix)) {
      const info = infoOf(`${folder}${prefix}/${name}`)
      if (info?.isDirectory() && prefix.split('/').length < 5) visit(`${prefix}/${name}`)
      else if (!prefix) files.push({ name, time: info?.mtimeMs ?? 0 })
      stamps += `${name} ${info?.size} ${Math.round((info?.ctimeMs ?? 0) * 1000)}\n`
    }
  }
  if (infoOf(folder)?.isDirectory()) visit('')
  return {
    stamp: sha256(stamps),
    latest: files
      .sort((a, b) => b.time - a.time)
      .slice(0, ARCHIVES_WATCHED)
      .map(({ name }) => name),
  }
}

/** The next sync then looks at every project. */
export const forgetQuietProjects = ({ store }: Context): Promise<void> => remove(join(store.paths.cache, FILE))

export class QuietProjects {
  private readonly sources = new Map<ProjectId, ReturnType<typeof sourcesOf>>()
  private isChanged = false

  private constructor(
    private readonly context: Context,
    private readonly config: Config,
    private readonly noted: Json,
  ) {}

  static async open(context: Context): Promise<QuietProjects> {
    return new QuietProjects(context, await context.store.config.read(), await readCached(context.store.paths, FILE))
  }

  /** What a sync of the project would find, if it is known to have nothing to do. */
  outcomesIn(projectId: ProjectId): Outcomes | undefined {
    try {
      this.sources.set(projectId, sourcesOf(join(projectsFolder(this.context.claudeDir), projectId)))
    } catch {
      // The sync itself reports a folder that cannot be read.
      return undefined
    }
    const noted = objectOf(entryOf(this.noted, projectId))
    return noted.stamp === this.stampOf(projectId) ? (noted.outcomes as Outcomes) : undefined
  }

  /** Goes by the sources as `outcomesIn` saw them, so that a change made during the sync is not missed. */
  note(projectId: ProjectId, outcomes: Outcomes): void {
    if (!this.sources.has(projectId)) return
    this.noted[projectId] = { stamp: this.stampOf(projectId), outcomes }
    this.isChanged = true
  }

  async save(): Promise<void> {
    if (this.isChanged && infoOf(this.context.store.paths.projects))
      await writeCached(this.context.store.paths, FILE, this.noted)
  }

  private stampOf(projectId: ProjectId): string {
    const { manifest, originals } = this.context.store.paths.project(projectId)
    const { stamp, latest = [] } = this.sources.get(projectId) ?? {}
    const stored = [manifest, originals, ...latest.map((name) => `${originals}/${name}.gz`)].map((path) =>
      stampOf(infoOf(path)),
    )
    return fingerprint(
      this.context.claudeDir,
      this.context.database.identity,
      describerOf(this.config),
      isExcluded(this.config, projectId),
      stamp,
      stored,
    )
  }
}
