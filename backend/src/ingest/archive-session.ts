// Brings one session's archive, and then its entry in the manifest, up to date with its source.
import type { Origin, ProjectId, SessionId } from '@carryover/shared'
import { mergeKeepits } from '../catalog/keepits/markers'
import { describerOf, masked } from '../catalog/masking'
import { refusingDamage } from '../catalog/sessions/load-conversation'
import { findHeld, findRegistered, registeredOf, type Registered } from '../catalog/sessions/lookup'
import type { OpenSource, Source } from '../clients/client'
import { entriesOf, whyNoSession } from '../conversation/conversation'
import { readArchive, recoverArchive, updateArchive, type Recovered, type SourceBytes } from '../store/archive'
import { withSessionLock } from '../store/locks'
import type { Archive, FullManifest, SideFileHash, StoredSession } from '../store/manifest'
import type { SessionPaths } from '../store/paths'
import { archiveSideFiles } from '../store/side-files'
import { collect, fileBytes } from '../system/bytes'
import { hasCode } from '../system/codes'
import { infoOf } from '../system/files'
import type { NamedFile } from '../system/folders'
import { entryOf } from '../system/json'
import type { Work } from '../system/work'
import { describeSession, type Description } from './describe-session'
import { outlivingTheirLines, withContinuation } from './generations'
import { claimProject, identityFor, mayTake } from './identity'
import type { Ingest } from './ingest'
import { noteVersion } from './new-versions'
import { project, type ProjectionFailure } from './projections'
import { readTail } from './read-tail'

/** A session to archive. Without a source, only its archive is left to go by. */
export interface Target {
  sessionId: SessionId
  /** Where it goes if it is not in the store yet. */
  projectId: ProjectId
  source?: Source
  /** In the place of a source, files that a remote has brought. */
  delivery?: Delivery
}

export interface Delivery extends Origin {
  /** Without it, only side files have come. */
  transcript?: string
  sideFiles: NamedFile[]
}

export const targetOf = (source: Source): Target => ({
  sessionId: source.sessionId,
  projectId: source.projectId,
  source,
})

export type Outcome =
  | { status: 'added' | 'updated' | 'unchanged'; warnings: string[]; behind: ProjectionFailure[] }
  | { status: 'skipped'; reason: string }
  | { status: 'removed' }

const REMOVED: Outcome = { status: 'removed' }
export const UNCHANGED: Outcome = { status: 'unchanged', warnings: [], behind: [] }

/** Whether there is nothing to do, going by sizes and times alone. It takes no lock. */
export function isUpToDate({ store }: Ingest, { config, manifest, session }: Registered, files?: OpenSource): boolean {
  if (session.describedWith !== describerOf(config) || (files && entryOf(session.sources, files.path) !== files.stamp))
    return false
  const archived = infoOf(store.paths.session(manifest.projectId, session.sessionId).archive)
  return archived ? archived.size === session.archive.gzipBytes : !files
}

interface Found {
  target: Target
  origin: Origin
  files?: OpenSource
  /** For one that has never been seen here. */
  presumedFile: string
  archive: Archive
  sideFiles: SideFileHash[]
  description: Description
  isChanged: boolean
}

function record(
  manifest: FullManifest,
  { target, origin, files, presumedFile, archive, sideFiles, description, isChanged }: Found,
): void {
  const { sessionId } = target
  const now = new Date().toISOString()
  const before = entryOf(manifest.sessions, sessionId)
  const isNewest = files && (isChanged || !infoOf(before?.originalFile ?? ''))
  const isSameGeneration = before?.archive.generation === archive.generation
  const earlier = before?.keepitMarkers ?? []
  manifest.sessions[sessionId] = {
    compressions: [],
    lastVersionNumber: 0,
    registeredAt: now,
    lastAccessed: now,
    ...before,
    ...description,
    sessionId,
    ...origin,
    originalFile: isNewest ? files.path : (before?.originalFile ?? presumedFile),
    archive,
    sideFiles: sideFiles.length > 0 ? sideFiles : undefined,
    lacksOriginal: undefined,
    patches: isSameGeneration ? before.patches : [],
    sources: { ...before?.sources, ...(files && { [files.path]: files.stamp }) },
    companions: [...new Set([...(before?.companions ?? []), ...(target.source?.companions ?? [])])],
    // A teammate's pins come as offers.
    keepitMarkers: mergeKeepits(
      origin.author ? [] : description.keepitMarkers,
      isSameGeneration ? earlier : outlivingTheirLines(earlier),
    ),
  }
}

/** A full disk is told how much was to be copied, before packing. */
const copy: typeof updateArchive = (paths, archive, source) =>
  updateArchive(paths, archive, source).catch((error: unknown) => {
    const added = source.size - (archive?.bytes ?? 0)
    throw hasCode(error, 'ENOSPC', 'EDQUOT', 'EFBIG')
      ? Object.assign(error, { requiredBytes: added > 0 ? added : source.size })
      : error
  })

/** The archive, mended after a crash, and the source's bytes. A source that goes on from the archive needs it mended first. */
async function sourceAndArchive(
  paths: SessionPaths,
  known?: StoredSession,
  files?: Pick<OpenSource, 'bytes'>,
): Promise<Recovered & { bytes?: SourceBytes }> {
  let recovered: Recovered | undefined
  const found = await files?.bytes(async () => {
    recovered ??= await recoverArchive(paths, known?.archive)
    return collect(recovered.archive ? readArchive(paths, recovered.archive) : [])
  })
  const bytes = found && { ...found, patches: known?.patches }
  return { ...(recovered ?? (await recoverArchive(paths, known?.archive, bytes))), bytes }
}

function delivered({ transcript }: Partial<Delivery> = {}): Pick<OpenSource, 'bytes'> | undefined {
  if (!transcript) return undefined
  const size = infoOf(transcript)?.size ?? 0
  return { bytes: async () => ({ size, read: (start, end) => fileBytes(transcript, start, end) }) }
}

/** For an archive that has neither an entry nor a source. */
async function originOfArchive(ingest: Ingest, paths: SessionPaths, sessionId: SessionId): Promise<Origin> {
  const { profile, reader } = await ingest.clients.forFile(paths.archive)
  const recorded = (await reader.read(fileBytes(paths.archive)).catch(() => undefined))?.sessionId
  return {
    client: profile.id,
    nativeId: recorded && profile.sessionIdOf(recorded) === sessionId ? recorded : sessionId,
  }
}

async function archiveLocked(ingest: Ingest, target: Target, assertHeld: () => void, work: Work): Promise<Outcome> {
  const { store } = ingest
  const config = await store.config.ensure()
  const held = await findHeld(ingest, target.sessionId, target.projectId)
  const registered = await registeredOf(ingest, held)
  if (held && !registered) return REMOVED
  const known = registered?.session
  const files = target.source && (await ingest.clients.open(target.source))
  const { delivery } = target
  if (registered && !delivery && isUpToDate(ingest, registered, files)) return UNCHANGED

  // A file that is no session is not unpacked in full, and a damaged one is refused in words.
  const filed = registered?.manifest.projectId ?? target.projectId
  const isNew = !store.holdsArchive(filed, target.sessionId)
  const seen = target.source && files && isNew ? await refusingDamage(target.source.path, files.glance) : undefined
  const reason = seen && whyNoSession(seen)
  if (reason) return { status: 'skipped', reason }
  const projectId = registered ? filed : await claimProject(ingest, filed, seen?.cwd)
  const paths = store.paths.session(projectId, target.sessionId)
  const { bytes, ...recovered } = await sourceAndArchive(paths, known, files ?? delivered(delivery))
  const warnings = recovered.setAside
    ? [`Its archive had a torn end, which was set aside as ${recovered.setAside}.`]
    : []
  const copied = bytes ? await copy(paths, recovered.archive, bytes) : recovered.archive
  if (!copied) return { status: 'skipped', reason: 'it is gone' }
  const { client, nativeId } =
    known ?? target.source ?? delivery ?? (await originOfArchive(ingest, paths, target.sessionId))
  // An original takes the place of what a team was given of it.
  const origin = { client, nativeId, author: bytes ? delivery?.author : known?.author }
  const { reader } = ingest.clients.of(origin)
  const archive = await withContinuation(reader, paths, copied, known)
  const sides = await archiveSideFiles(paths.sideFiles, (files ?? delivery)?.sideFiles ?? [], known?.sideFiles)
  const isChanged = sides.hasWritten || archive.chainHash !== known?.archive.chainHash

  const isSameGeneration = archive.generation === known?.archive.generation
  if (known && !known.author && !isSameGeneration && !archive.continues) {
    warnings.push(
      `It was rewritten. What it held before stays readable: carryover show ${target.sessionId} --generation ${archive.generation - 1}`,
    )
  }
  const same = isSameGeneration || archive.continues ? known : undefined
  const source = bytes?.size === archive.bytes && !archive.continues ? { ...bytes, patches: same?.patches } : undefined
  const { conversation, earlier } = await readTail(reader, { paths, archive, source, known: same }, config, work)
  const shown = masked(conversation, config)
  const description = describeSession(
    target.sessionId,
    { conversation, shown },
    config,
    entriesOf(conversation.turns).some(({ kind }) => kind === 'handover')
      ? (await store.manifests.all()).manifests
      : [],
    earlier,
  )
  noteVersion(ingest, ingest.clients.of(origin), conversation.clientVersion)
  const { cwd } = description.metadata
  const identity = known?.metadata.cwd === cwd ? undefined : await identityFor(ingest, projectId, cwd)
  const presumedFile = delivery ? ingest.clients.of(origin).pathFor(projectId, nativeId) : ''
  assertHeld()
  await store.manifests.updateSession(projectId, target.sessionId, (manifest) => {
    record(manifest, { target, origin, files, presumedFile, archive, sideFiles: sides.hashes, description, isChanged })
    if (identity && mayTake(manifest, identity.originalPath)) Object.assign(manifest, identity)
  })
  const recorded = await findRegistered(ingest, target.sessionId, projectId)
  const behind = recorded ? await project(ingest, recorded, { conversation: shown, earlier }) : []
  const told = new Set(known?.warnings.map(({ message }) => message))
  warnings.push(...description.warnings.map(({ message }) => message).filter((message) => !told.has(message)))
  return { status: !known ? 'added' : isChanged ? 'updated' : 'unchanged', warnings, behind }
}

/** The copy is made first, so that it is safe whatever reading it then finds. */
export const archiveSession = (ingest: Ingest, target: Target, work: Work = {}): Promise<Outcome> =>
  withSessionLock(ingest, target.sessionId, (assertHeld) => archiveLocked(ingest, target, assertHeld, work))
