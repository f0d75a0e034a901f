import type { ProjectId, SessionId, SyncReport } from '@carryover/shared'
import pLimit from 'p-limit'
import { idleExclusions, isExcluded, withoutExcluded } from '../catalog/projects/exclusion'
import { locatedIn } from '../catalog/projects/lookup'
import { glance } from '../catalog/sessions/glance'
import { findHeld, findRegistered, registeredOf, sessionNotFound } from '../catalog/sessions/lookup'
import { discoverFully } from '../catalog/sessions/sources'
import type { Client, Source } from '../clients/client'
import { clearLeftovers } from '../store/leftovers'
import { sharedNameOf } from '../store/project-ids'
import type { Work } from '../system/work'
import { isUpToDate, targetOf, UNCHANGED, type Target } from './archive-session'
import { Archivers } from './archivers'
import { refreshIdentity } from './identity'
import type { Ingest } from './ingest'
import { newVersionWarnings } from './new-versions'
import { catchUpProjections, type CatchUpOptions, type ProjectionFailure } from './projections'
import { QuietProjects } from './quiet-projects'
import { addBehind, addFailure, addOutcome, emptyReport, joinReports } from './sync-report'
import { readmit } from './trash'

/** Enough sessions at once to overlap compression, disk and parsing. */
const PARALLEL_SESSIONS = 12

export interface SyncOptions extends Work {
  /** Only these. One that was removed comes back, since it is asked for by name. */
  sessionIds?: SessionId[]
  /** Only these projects' folders. */
  projectIds?: ProjectId[]
  /** For a watcher: whether new sessions are taken where the project has no setting of its own. */
  registersNew?: boolean
  /** For a caller that cannot wait: how long projections get to make up what they missed before this sync. */
  catchUpMs?: number
}

/** What a sync finds in one project. */
interface Tally {
  report: SyncReport
  behind: ProjectionFailure[]
  /** Something was left that the next sync must look at again. */
  isUnfinished: boolean
}

type TallyOf = (projectId?: ProjectId) => Tally

/** Every transcript, by session. An archive with no transcript is here too, in case a crash left it unlisted. */
async function findTargets(
  ingest: Ingest,
  projectIds: ProjectId[],
  tallyOf: TallyOf,
): Promise<Map<SessionId, Target[]>> {
  const targets = new Map<SessionId, Target[]>()
  for (const projectId of await withoutExcluded(ingest, projectIds)) {
    const { report } = tallyOf(projectId)
    const { sources, skipped, failures } = await discoverFully(ingest, projectId)
    report.skipped.push(...skipped)
    for (const error of failures) addFailure(report, (error as NodeJS.ErrnoException).path ?? projectId, error)
    for (const source of sources)
      targets.set(source.sessionId, [...(targets.get(source.sessionId) ?? []), targetOf(source)])
  }
  for (const projectId of projectIds) {
    for (const sessionId of await ingest.store.archivedIds(projectId)) {
      if (!targets.has(sessionId)) targets.set(sessionId, [{ sessionId, projectId }])
    }
  }
  return targets
}

/** Two folders can share a name, and only one of them lie below an excluded one. */
async function startsInExcluded(ingest: Ingest, { projectId, source }: Target): Promise<boolean> {
  if (!source || (await ingest.store.config.read()).excludedProjects.length === 0) return false
  return isExcluded(ingest, { projectId, folder: (await glance(ingest, source))?.cwd })
}

async function syncSession(
  ingest: Ingest,
  targets: [Target, ...Target[]],
  { registersNew }: SyncOptions,
  tallyOf: TallyOf,
  archivers = new Archivers(ingest),
): Promise<void> {
  const [{ sessionId, projectId }] = targets
  const held = await findHeld(ingest, sessionId, projectId)
  const registered = await registeredOf(ingest, held)
  if (!registered) {
    if (held || (await startsInExcluded(ingest, targets[0]))) return
    const setting = (await ingest.store.manifests.project(projectId))?.settings.autoRegisterNewSessions
    if (registersNew !== undefined && !(setting ?? registersNew))
      return targets.forEach((target) => (tallyOf(target.projectId).isUnfinished = true))
  }
  const places = await Promise.all(
    targets.map(async (target) => ({ target, files: target.source && (await ingest.clients.open(target.source)) })),
  )
  // Of one session in two folders, the copy that was written last comes last, and so is the current one.
  for (const { target, files } of places.sort((a, b) => (a.files?.modifiedMs ?? 0) - (b.files?.modifiedMs ?? 0))) {
    const tally = tallyOf(target.projectId)
    // Another project holds it, and a change there would go unnoticed.
    if (places.length > 1 || (registered && registered.manifest.projectId !== target.projectId))
      tally.isUnfinished = true
    const outcome =
      registered && isUpToDate(ingest, registered, files)
        ? UNCHANGED
        : await archivers.archive(target, (files?.sizeBytes ?? 0) - (registered?.session.archive.bytes ?? 0))
    addOutcome(tally.report, target, outcome)
    if ('behind' in outcome) tally.behind.push(...outcome.behind)
  }
}

async function syncSessions(
  ingest: Ingest,
  projectIds: ProjectId[],
  options: SyncOptions,
  tallyOf: TallyOf,
): Promise<void> {
  const { sessionIds, signal, onProgress } = options
  const found = await findTargets(ingest, projectIds, tallyOf)
  const wanted = sessionIds ? [...new Set(sessionIds)] : [...found.keys()]
  const archivers = new Archivers(ingest)
  let done = 0
  await pLimit(PARALLEL_SESSIONS)
    .map(wanted, async (sessionId) => {
      if (signal?.aborted) return
      const [first, ...others] = found.get(sessionId) ?? []
      const { report } = tallyOf(first?.projectId)
      try {
        if (sessionIds && (await readmit(ingest, sessionId))) report.added.push(sessionId)
        else if (!first) throw sessionNotFound(sessionId)
        if (first) await syncSession(ingest, [first, ...others], options, tallyOf, archivers)
      } catch (error) {
        addFailure(report, first?.source?.path ?? sessionId, error)
      }
      onProgress?.({ done: ++done, total: wanted.length, label: 'Archiving' })
    })
    .finally(() => archivers.close())
  signal?.throwIfAborted()
}

/** Brings the project's identity up to date, and makes up what its projections have missed. */
async function settle(ingest: Ingest, projectId: ProjectId, tally: Tally, options: CatchUpOptions): Promise<void> {
  try {
    const { paths } = ingest.store
    await clearLeftovers(paths, paths.project(projectId).folder, 1)
    const manifest = await ingest.store.manifests.read(projectId)
    if (manifest) await refreshIdentity(ingest, manifest)
    const sessions = manifest ? await locatedIn(ingest, [manifest]) : []
    const { failures, isDone } = await catchUpProjections(ingest, sessions, await ingest.projections(), {
      ...options,
      failed: tally.behind,
    })
    addBehind(tally.report, failures)
    tally.isUnfinished ||= !isDone
  } catch (error) {
    options.signal?.throwIfAborted()
    if (tally.report.failed.length === 0) addFailure(tally.report, projectId, error)
  }
}

/** Folders that share a name share their sources' place, so they are synced together. */
async function projectsToSync(
  { store, clients }: Ingest,
  wanted?: ProjectId[],
  report?: SyncReport,
): Promise<ProjectId[]> {
  const stored = await store.manifests.projectIds()
  const onFailure = ({ roots }: Client, error: unknown): void => report && addFailure(report, roots.join(', '), error)
  if (!wanted) return [...new Set([...(await clients.projectIds(onFailure)), ...stored])]
  const names = new Set(wanted.map(sharedNameOf))
  return [...new Set([...names, ...stored.filter((projectId) => names.has(sharedNameOf(projectId)))])]
}

/** Archives all new and grown sessions. One that fails is reported, and stops no other. */
export async function sync(ingest: Ingest, options: SyncOptions = {}): Promise<SyncReport> {
  const { clients } = ingest
  const { sessionIds, catchUpMs = Infinity, signal, onProgress } = options
  const unreadable = emptyReport([])
  const all = await projectsToSync(ingest, options.projectIds, unreadable)
  const read = await clients.read()
  const quiet = await QuietProjects.open(ingest, read)
  const known = sessionIds ? [] : await Promise.all(all.map((projectId) => quiet.outcomesIn(projectId)))
  const open = all.filter((_, i) => !known[i])
  const tallies = new Map<ProjectId | undefined, Tally>()
  const tallyOf: TallyOf = (projectId) => {
    const tally = tallies.get(projectId) ?? { report: emptyReport([]), behind: [], isUnfinished: false }
    tallies.set(projectId, tally)
    return tally
  }

  await syncSessions(ingest, open, options, tallyOf)
  // Archiving may have made twins.
  open.push(...(await projectsToSync(ingest, open)).filter((projectId) => !all.includes(projectId)))
  const deadline = Date.now() + catchUpMs
  for (const projectId of open) await settle(ingest, projectId, tallyOf(projectId), { deadline, signal, onProgress })
  for (const projectId of open) {
    const {
      report: { added, updated, unchanged, skipped, failed },
      isUnfinished,
    } = tallyOf(projectId)
    if (failed.length === 0 && !isUnfinished)
      quiet.note(projectId, { unchanged: unchanged + added.length + updated.length, skipped })
  }
  await quiet.save()
  const passedOver = known.map((outcomes) => ({ ...emptyReport([]), ...outcomes }))
  const { config } = ingest.store.paths
  const idle = options.projectIds || sessionIds ? [] : await idleExclusions(ingest)
  tallyOf().report.warnings.push(...idle.map((message) => ({ file: config, message })))
  const fault = await ingest.store.config.fault()
  if (fault) addFailure(tallyOf().report, config, fault)
  if (options.registersNew === undefined) tallyOf().report.warnings.push(...newVersionWarnings(ingest))
  return joinReports(
    read.flatMap(({ roots }) => roots),
    [unreadable, ...passedOver, ...[...tallies.values()].map(({ report }) => report)],
  )
}

/** A sync for a watcher or a hook: it never throws, and registers new sessions where the settings say so. `registersNew` stands in for the config's setting. */
export async function catchUp(
  ingest: Ingest,
  projectIds?: ProjectId[],
  registersNew?: boolean,
  catchUpMs?: number,
): Promise<SyncReport> {
  try {
    registersNew ??= (await ingest.store.config.read()).defaults.autoRegisterSessions
    return await sync(ingest, { projectIds, registersNew, catchUpMs })
  } catch (error) {
    const report = emptyReport([])
    addFailure(report, ingest.clients.roots.join(', '), error)
    return report
  }
}

/** As `catchUp`, for one session alone. Its cost does not depend on how many others there are. */
export async function catchUpSource(ingest: Ingest, source: Source): Promise<SyncReport> {
  const tally: Tally = { report: emptyReport([]), behind: [], isUnfinished: false }
  try {
    if (!(await isExcluded(ingest, source))) {
      const { companions = [] } = (await findRegistered(ingest, source.sessionId, source.projectId))?.session ?? {}
      await syncSession(ingest, [targetOf({ ...source, companions })], { registersNew: true }, () => tally)
    }
  } catch (error) {
    addFailure(tally.report, source.path, error)
  }
  return tally.report
}
