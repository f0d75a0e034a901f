// Brings one session's archive, and then its entry in the manifest, up to date with its source.
import { basename } from 'node:path'
import type { Config, ProjectId } from '@carryover/shared'
import { mergeKeepits } from '../catalog/keepits/markers'
import { repositoryOf } from '../catalog/projects/repository'
import { glance } from '../catalog/sessions/glance'
import { describerOf, masked } from '../catalog/sessions/load-conversation'
import { findRemoved, findSession, getLocated } from '../catalog/sessions/lookup'
import type { Context } from '../features/context'
import { journal } from '../features/journal'
import { indexSession } from '../features/search/projection'
import { recoverArchive, updateArchive } from '../store/archive'
import { withSessionLock } from '../store/locks'
import type { Archive, Manifest, SideFileHash, StoredSession } from '../store/manifest'
import { projectIdOf } from '../store/project-ids'
import { archiveSideFiles } from '../store/side-files'
import { infoOf } from '../system/files'
import { entryOf } from '../system/json'
import type { Work } from '../system/work'
import { describeSession, type Description } from './describe-session'
import { reread } from './read-tail'
import { bytesOf, inspectSource, type SourceFiles, type Target } from './source-files'

export type Outcome =
  | { status: 'added' | 'updated' | 'unchanged'; warnings: string[] }
  | { status: 'skipped'; reason: string }
  | { status: 'removed' }

const REMOVED: Outcome = { status: 'removed' }
export const UNCHANGED: Outcome = { status: 'unchanged', warnings: [] }

/** Whether there is nothing to do, going by sizes and times alone. It takes no lock. */
export function isUpToDate(
  { store }: Context,
  config: Config,
  projectId: ProjectId,
  session: StoredSession,
  files?: SourceFiles,
): boolean {
  if (session.describedWith !== describerOf(config) || (files && entryOf(session.sources, files.path) !== files.stamp))
    return false
  const archived = infoOf(store.paths.session(projectId, session.sessionId).archive)
  return archived ? archived.size === session.archive.gzipBytes : !files
}

interface Found {
  target: Target
  files?: SourceFiles
  archive: Archive
  sideFiles: SideFileHash[]
  description: Description
  isChanged: boolean
}

function record(manifest: Manifest, { target, files, archive, sideFiles, description, isChanged }: Found): void {
  const { sessionId } = target
  const now = new Date().toISOString()
  const before = entryOf(manifest.sessions, sessionId)
  const isNewest = files && (isChanged || !before?.originalFile)
  manifest.sessions[sessionId] = {
    compressions: [],
    lastVersionNumber: 0,
    registeredAt: now,
    lastAccessed: now,
    ...before,
    ...description,
    sessionId,
    originalFile: isNewest ? files.path : (before?.originalFile ?? ''),
    archive,
    sideFiles: sideFiles.length > 0 ? sideFiles : undefined,
    lacksOriginal: undefined,
    patches: before?.archive.generation === archive.generation ? before.patches : [],
    sources: { ...before?.sources, ...(files && { [files.path]: files.stamp }) },
    looseAgents: target.looseAgents?.map((path) => basename(path)) ?? before?.looseAgents ?? [],
    keepitMarkers: mergeKeepits(description.keepitMarkers, before?.keepitMarkers ?? []),
  }
  const { cwd, projectName } = description.metadata
  if (cwd && (!manifest.originalPath || projectIdOf(cwd) === manifest.projectId)) {
    manifest.originalPath = cwd
    manifest.displayName = projectName ?? cwd
  }
}

async function archiveLocked(context: Context, target: Target, assertHeld: () => void, work: Work): Promise<Outcome> {
  const { store } = context
  const config = await store.config.ensure()
  const located = await findSession(context, target.sessionId)
  const known = located?.session
  if (!known && (await findRemoved(context, target.sessionId))) return REMOVED
  const projectId = located?.manifest.projectId ?? target.projectId
  const paths = store.paths.session(projectId, target.sessionId)
  const files = await inspectSource(target)
  if (known && isUpToDate(context, config, projectId, known, files)) return UNCHANGED

  // A file that is no session is not unpacked in full, and a damaged one is refused in words.
  const reason = files && !infoOf(paths.archive) && (await glance(context, files.path))?.skipReason
  if (reason) return { status: 'skipped', reason }
  const found = files && (await bytesOf(files))
  const bytes = found && { ...found, patches: known?.patches }
  const recovered = await recoverArchive(paths, known?.archive, bytes)
  const warnings = recovered.setAside
    ? [`Its archive had a torn end, which was set aside as ${recovered.setAside}.`]
    : []
  assertHeld()
  const archive = bytes ? await updateArchive(paths, recovered.archive, bytes) : recovered.archive
  if (!archive) return { status: 'skipped', reason: 'it is gone' }
  const sides = await archiveSideFiles(paths.sideFiles, files?.sideFiles ?? [], known?.sideFiles)
  const isChanged = sides.hasWritten || archive.chainHash !== known?.archive.chainHash

  const isSameGeneration = archive.generation === known?.archive.generation
  if (known && !isSameGeneration) {
    warnings.push(
      `It was rewritten. What it held before stays readable: carryover show ${target.sessionId} --generation ${archive.generation - 1}`,
    )
  }
  const same = isSameGeneration ? known : undefined
  const source = bytes?.size === archive.bytes ? { ...bytes, patches: same?.patches } : undefined
  const { conversation, earlier } = await reread({ paths, archive, source, known: same }, config, work)
  const shown = masked(conversation, config)
  const description = describeSession(
    target.sessionId,
    { conversation, shown },
    config,
    (await store.manifests.all()).manifests,
    earlier,
  )
  const repository = await repositoryOf(description.metadata.cwd)
  assertHeld()
  await store.manifests.update(projectId, (manifest) => {
    record(manifest, { target, files, archive, sideFiles: sides.hashes, description, isChanged })
    if (repository && manifest.originalPath === description.metadata.cwd) manifest.repository = repository
  })
  const archived = await getLocated(context, target.sessionId)
  await indexSession(context, archived, shown, earlier)
  // The archive is safe whatever becomes of this, and the end of a sync tries it again and reports a failure.
  await journal.fillJournal(context, archived, shown, earlier).catch(() => {})
  const told = new Set(known?.warnings.map(({ message }) => message))
  warnings.push(...description.warnings.map(({ message }) => message).filter((message) => !told.has(message)))
  return { status: !known ? 'added' : isChanged ? 'updated' : 'unchanged', warnings }
}

/** The copy is made first, so that it is safe whatever reading it then finds. */
export const archiveSession = (context: Context, target: Target, work: Work = {}): Promise<Outcome> =>
  withSessionLock(context, target.sessionId, (assertHeld) => archiveLocked(context, target, assertHeld, work))
