import pLimit from 'p-limit'
import type { ProjectId, SessionId, SyncReport } from '@carryover/shared'
import type { Context } from '../context'
import { isExcluded } from '../projects/exclusion'
import { isRemovedFrom, type Manifest } from '../store/manifest'
import { explain } from '../system/errors'
import type { Work } from '../system/work'
import { listProjectIds, projectsFolder, readProjectFolder } from '../transcript/folders'
import { archiveSession, isUpToDate, UNCHANGED, type Outcome } from './archiving'
import { sessionNotFound } from './lookup'
import { readmit } from './trash'
import { inspectSource, targetsIn, type Target } from './source-files'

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

export const emptyReport = (searched: string[]): SyncReport => ({
  searched,
  added: [],
  updated: [],
  unchanged: 0,
  skipped: [],
  failed: [],
  warnings: [],
})

export function addFailure(report: SyncReport, file: string, error: unknown): void {
  const { code, message } = explain(error)
  report.failed.push({ file, code, message })
}

export function addOutcome(report: SyncReport, { sessionId, path }: Target, outcome: Outcome): void {
  const file = path ?? sessionId
  if (outcome.status === 'removed') return
  if (outcome.status === 'skipped') return void report.skipped.push({ file, reason: outcome.reason })
  if (outcome.status === 'unchanged') report.unchanged++
  else if (!report.added.includes(sessionId)) report[outcome.status].push(sessionId)
  report.warnings.push(...outcome.warnings.map((message) => ({ file, message })))
}

/** Every transcript, by session. An archive with no transcript is here too, in case a crash kept it from the manifest. */
async function findTargets(
  context: Context,
  manifests: Manifest[],
  report: SyncReport,
  only?: ProjectId[],
): Promise<Map<SessionId, Target[]>> {
  const { store, claudeDir } = context
  const config = await store.config.read()
  const targets = new Map<SessionId, Target[]>()
  for (const projectId of only ?? (await listProjectIds(claudeDir))) {
    if (isExcluded(config, projectId)) continue
    try {
      const folder = await readProjectFolder(claudeDir, projectId)
      const reason = 'its name is no session id; "carryover add" takes it under the id in its records'
      report.skipped.push(...folder.misnamed.map((file) => ({ file, reason })))
      for (const target of await targetsIn(
        folder,
        manifests.find((manifest) => manifest.projectId === projectId),
      )) {
        targets.set(target.sessionId, [...(targets.get(target.sessionId) ?? []), target])
      }
    } catch (error) {
      addFailure(report, `${projectsFolder(claudeDir)}/${projectId}`, error)
    }
  }
  for (const projectId of only ? [] : await store.manifests.projectIds()) {
    for (const sessionId of await store.archivedIds(projectId)) {
      if (!targets.has(sessionId)) targets.set(sessionId, [{ sessionId, projectId }])
    }
  }
  return targets
}

/** Archives all new and grown sessions. One that fails is reported, and stops no other. */
export async function sync(
  context: Context,
  { sessionIds, projectIds, registersNew, signal, onProgress }: SyncOptions = {},
): Promise<SyncReport> {
  const report = emptyReport([projectsFolder(context.claudeDir)])
  const config = await context.store.config.read()
  const { manifests } = await context.store.manifests.all()
  const owners = new Map<string, Manifest>(
    manifests.flatMap((manifest) => Object.keys(manifest.sessions).map((id) => [id, manifest])),
  )
  const found = await findTargets(context, manifests, report, projectIds)
  const wanted = sessionIds ? [...new Set(sessionIds)] : [...found.keys()]

  async function syncSession(sessionId: SessionId): Promise<void> {
    const targets = found.get(sessionId)
    if (sessionIds && (await readmit(context, sessionId))) report.added.push(sessionId)
    else if (!targets) throw sessionNotFound(sessionId)
    const manifest = owners.get(sessionId)
    const session = manifest?.sessions[sessionId]
    if (!targets || (!sessionIds && manifests.some((other) => !session && isRemovedFrom(other, sessionId)))) return
    if (!session && registersNew !== undefined) {
      const project = manifests.find(({ projectId }) => projectId === targets[0]?.projectId)
      if (!(project?.settings.autoRegisterNewSessions ?? registersNew)) return
    }
    const places = await Promise.all(targets.map(async (target) => ({ target, files: await inspectSource(target) })))
    // Of one session in two folders, the copy that was written last comes last, and so is the current one.
    for (const { target, files } of places.sort((a, b) => (a.files?.modifiedMs ?? 0) - (b.files?.modifiedMs ?? 0))) {
      const isDone = manifest && session && (await isUpToDate(context, config, manifest.projectId, session, files))
      addOutcome(report, target, isDone ? UNCHANGED : await archiveSession(context, target))
    }
  }

  let done = 0
  await pLimit(PARALLEL_SESSIONS).map(wanted, async (sessionId) => {
    if (signal?.aborted) return
    await syncSession(sessionId).catch((error: unknown) =>
      addFailure(report, found.get(sessionId)?.[0]?.path ?? sessionId, error),
    )
    onProgress?.({ done: ++done, total: wanted.length, label: 'Archiving' })
  })
  signal?.throwIfAborted()
  for (const list of [report.added, report.updated]) list.sort()
  for (const list of [report.skipped, report.failed, report.warnings])
    list.sort((a, b) => (a.file < b.file ? -1 : Number(a.file > b.file)))
  return report
}
