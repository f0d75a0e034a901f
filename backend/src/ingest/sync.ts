import pLimit from 'p-limit'
import type { ProjectId, SessionId, SyncReport } from '@carryover/shared'
import { isExcluded } from '../catalog/projects/exclusion'
import { sessionNotFound } from '../catalog/sessions/lookup'
import { listProjectIds, projectsFolder, readProjectFolder } from '../clients/claude-code/paths'
import type { Context } from '../features/context'
import { journal } from '../features/journal'
import { isRemovedFrom } from '../store/manifest'
import { explain } from '../system/errors'
import { entryOf } from '../system/json'
import type { Work } from '../system/work'
import { archiveSession, isUpToDate, UNCHANGED } from './archive-session'
import { QuietProjects } from './quiet-projects'
import { inspectSource, targetsIn, type Target } from './source-files'
import { addFailure, addOutcome, emptyReport, joinReports } from './sync-report'
import { readmit } from './trash'

/** Enough sessions at once to overlap compression, disk and parsing, and to share writes of a manifest. */
const PARALLEL_SESSIONS = 8

export interface SyncOptions extends Work {
  /** Only these. One that was removed comes back, since it is asked for by name. */
  sessionIds?: SessionId[]
  /** Only these projects' folders. */
  projectIds?: ProjectId[]
  /** For a watcher: whether new sessions are taken where the project has no setting of its own. */
  registersNew?: boolean
}

/** Every transcript, by session. An archive with no transcript is here too, in case a crash kept it from the manifest. */
async function findTargets(
  context: Context,
  projectIds: ProjectId[],
  reportOf: (projectId: ProjectId) => SyncReport,
): Promise<Map<SessionId, Target[]>> {
  const { store, claudeDir } = context
  const config = await store.config.read()
  const targets = new Map<SessionId, Target[]>()
  for (const projectId of projectIds.filter((id) => !isExcluded(config, id))) {
    try {
      const folder = await readProjectFolder(claudeDir, projectId)
      const reason = 'its name is no session id; "carryover add" takes it under the id in its records'
      reportOf(projectId).skipped.push(...folder.misnamed.map((file) => ({ file, reason })))
      for (const target of await targetsIn(folder, await store.manifests.read(projectId).catch(() => undefined))) {
        targets.set(target.sessionId, [...(targets.get(target.sessionId) ?? []), target])
      }
    } catch (error) {
      addFailure(reportOf(projectId), `${projectsFolder(claudeDir)}/${projectId}`, error)
    }
  }
  for (const projectId of projectIds) {
    for (const sessionId of await store.archivedIds(projectId)) {
      if (!targets.has(sessionId)) targets.set(sessionId, [{ sessionId, projectId }])
    }
  }
  return targets
}

/** Gives a report for each project, and the projects in which a new session was left alone. */
async function syncProjects(
  context: Context,
  projectIds: ProjectId[],
  { sessionIds, registersNew, signal, onProgress }: SyncOptions,
): Promise<{ reports: Map<string, SyncReport>; unfinished: Set<string> }> {
  const reports = new Map<string, SyncReport>()
  const unfinished = new Set<string>()
  const reportOf = (projectId = ''): SyncReport =>
    reports.get(projectId) ?? (reports.set(projectId, emptyReport([])).get(projectId) as SyncReport)
  const config = await context.store.config.read()
  const { manifests } = await context.store.manifests.all()
  const found = await findTargets(context, projectIds, reportOf)
  const wanted = sessionIds ? [...new Set(sessionIds)] : [...found.keys()]

  async function syncSession(sessionId: SessionId): Promise<void> {
    const targets = found.get(sessionId)
    if (sessionIds && (await readmit(context, sessionId))) reportOf(targets?.[0]?.projectId).added.push(sessionId)
    else if (!targets) throw sessionNotFound(sessionId)
    const manifest = manifests.find(({ sessions }) => entryOf(sessions, sessionId))
    const session = manifest?.sessions[sessionId]
    if (!targets || (!sessionIds && manifests.some((other) => !session && isRemovedFrom(other, sessionId)))) return
    if (!session && registersNew !== undefined) {
      const project = manifests.find(({ projectId }) => projectId === targets[0]?.projectId)
      if (!(project?.settings.autoRegisterNewSessions ?? registersNew))
        return targets.forEach(({ projectId }) => unfinished.add(projectId))
    }
    const places = await Promise.all(targets.map(async (target) => ({ target, files: await inspectSource(target) })))
    // Of one session in two folders, the copy that was written last comes last, and so is the current one.
    for (const { target, files } of places.sort((a, b) => (a.files?.modifiedMs ?? 0) - (b.files?.modifiedMs ?? 0))) {
      // Another project's manifest holds it, and a change to that would go unnoticed.
      if (places.length > 1 || (manifest && manifest.projectId !== target.projectId)) unfinished.add(target.projectId)
      const isDone = manifest && session && isUpToDate(context, config, manifest.projectId, session, files)
      addOutcome(reportOf(target.projectId), target, isDone ? UNCHANGED : await archiveSession(context, target))
    }
  }

  let done = 0
  await pLimit(PARALLEL_SESSIONS).map(wanted, async (sessionId) => {
    if (signal?.aborted) return
    const [first] = found.get(sessionId) ?? []
    await syncSession(sessionId).catch((error: unknown) =>
      addFailure(reportOf(first?.projectId), first?.path ?? sessionId, error),
    )
    onProgress?.({ done: ++done, total: wanted.length, label: 'Archiving' })
  })
  signal?.throwIfAborted()
  return { reports, unfinished }
}

/** Archives all new and grown sessions. One that fails is reported, and stops no other. */
export async function sync(context: Context, options: SyncOptions = {}): Promise<SyncReport> {
  const { store, claudeDir } = context
  const all = options.projectIds ?? [
    ...new Set([...(await listProjectIds(claudeDir)), ...(await store.manifests.projectIds())]),
  ]
  const quiet = await QuietProjects.open(context)
  const known = all.map((projectId) => (options.sessionIds ? undefined : quiet.outcomesIn(projectId)))
  const open = all.filter((_, i) => !known[i])
  const parts = known.map((outcomes) => ({ ...emptyReport([]), ...outcomes }))
  if (open.length > 0 || options.sessionIds) {
    let behind: string | undefined
    const { reports, unfinished } = await syncProjects(context, open, options)
    for (const projectId of open) {
      const { added, updated, unchanged, skipped, failed } = reports.get(projectId) ?? emptyReport([])
      if (failed.length === 0)
        await journal.catchUpJournal(context, projectId).catch((error: unknown) => {
          unfinished.add(projectId)
          behind ??= explain(error).message
        })
      if (failed.length === 0 && !unfinished.has(projectId))
        quiet.note(projectId, { unchanged: unchanged + added.length + updated.length, skipped })
    }
    await quiet.save()
    parts.push(...reports.values())
    if (behind)
      parts.push({
        ...emptyReport([]),
        warnings: [{ file: 'journal', message: `It will be filled in by a later sync. ${behind}` }],
      })
  }
  return joinReports([projectsFolder(claudeDir)], parts)
}
