// Lets sync pass over a project in which no file has changed since a sync left it in order, without opening its manifest.
import { join } from 'node:path'
import type { Config, ProjectId, SyncReport } from '@carryover/shared'
import { describerOf } from '../catalog/masking'
import type { Client, Survey } from '../clients/client'
import { readCached, writeCached } from '../store/cache'
import { remove } from '../store/durable'
import { signsIn } from '../store/paths'
import { infoOf, stampOf } from '../system/files'
import { fingerprint } from '../system/hash'
import { entryOf, objectOf, type Json } from '../system/json'
import type { Ingest, Projection } from './ingest'

const FILE = 'synced.json'

export type Outcomes = Pick<SyncReport, 'unchanged' | 'skipped'>

/** The next sync then looks at every project. */
export const forgetQuietProjects = ({ store }: Ingest): Promise<void> => remove(join(store.paths.cache, FILE))

export class QuietProjects {
  private readonly sources = new Map<ProjectId, Survey[]>()
  private isChanged = false

  private constructor(
    private readonly ingest: Ingest,
    private readonly clients: Client[],
    private readonly projections: Projection[],
    private readonly config: Config,
    private readonly noted: Json,
  ) {}

  /** `clients` are those that are read. */
  static async open(ingest: Ingest, clients: Client[]): Promise<QuietProjects> {
    return new QuietProjects(
      ingest,
      clients,
      await ingest.projections(),
      await ingest.store.config.read(),
      await readCached(ingest.store.paths, FILE),
    )
  }

  /** What a sync of the project would find, if it is known to have nothing to do. */
  async outcomesIn(projectId: ProjectId): Promise<Outcomes | undefined> {
    const surveys = await Promise.all(this.clients.map((client) => client.survey(projectId))).catch(() => undefined)
    // The sync itself reports a folder that cannot be read.
    if (!surveys) return undefined
    this.sources.set(projectId, surveys)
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
    if (this.isChanged && infoOf(this.ingest.store.paths.projects))
      await writeCached(this.ingest.store.paths, FILE, this.noted)
  }

  private stampOf(projectId: ProjectId): string {
    const { store } = this.ingest
    const paths = store.paths.project(projectId)
    const surveys = this.sources.get(projectId) ?? []
    // Only an archive that was lately appended to can have been torn since. `check` looks at them all.
    const archives = surveys.flatMap(({ latest }) => latest).map((id) => store.paths.session(projectId, id).archive)
    return fingerprint(
      this.clients.map(({ roots }) => roots),
      this.projections.map((projection) => [projection.version, projection.identity()]),
      describerOf(this.config),
      this.config.excludedProjects,
      surveys.map(({ stamp }) => stamp),
      [...signsIn(paths), paths.originals, ...archives].map((path) => stampOf(infoOf(path))),
    )
  }
}
