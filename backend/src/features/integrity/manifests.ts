// Whether a project's manifest and entries can be read, and list its sessions where their files are.
import type { CarryoverError, ProjectId, SessionId } from '@carryover/shared'
import { findHeld } from '../../catalog/sessions/lookup'
import { archiveSession } from '../../ingest/archive-session'
import { moveSessionFiles, unregisterSession } from '../../ingest/trash'
import { move } from '../../store/durable'
import { entryIdsIn, loadEntry } from '../../store/entries'
import { sessionEntries } from '../../store/folders'
import { LOCKS, withSessionLock } from '../../store/locks'
import { scanMembers } from '../../store/members'
import { entryPathsIn, type SessionPaths } from '../../store/paths'
import { explain } from '../../system/errors'
import { infoOf } from '../../system/files'
import type { Context } from '../context'
import { salvage } from './archives'
import { setAside, type Problem } from './problems'

export async function manifestProblems({ store }: Context, projectId: ProjectId): Promise<Problem[]> {
  const { manifest: file, previousManifest, entries } = store.paths.project(projectId)
  const readError = (): Promise<CarryoverError | undefined> =>
    store.manifests.project(projectId).then(() => undefined, explain)
  const error = await readError()
  if (error && error.code !== 'MANIFEST_CORRUPTION')
    return [{ file, message: 'It cannot be opened.', advice: error.message }]
  if (!error && (infoOf(file) || !(infoOf(previousManifest) ?? infoOf(entries)))) return []
  // Where there is no manifest, the previous one is read in its place.
  async function repair(): Promise<string> {
    const done = await store.lock(LOCKS.project(projectId), async () => {
      const own = infoOf(file) && !(await store.manifests.isSound(projectId)) ? await setAside(store.paths, file) : ''
      if (!(await store.manifests.isSound(projectId))) await setAside(store.paths, previousManifest)
      return `It was made again from ${infoOf(previousManifest) ? 'the previous one and the files' : 'the files, without the settings, links and retirements that only it held'}. ${own}`
    })
    await store.manifests.update(projectId, () => {})
    return done
  }
  return [
    {
      file,
      message: error ? `The manifest is damaged: ${String(error.details?.reason)}` : 'The manifest is missing.',
      repair,
    },
  ]
}

/** Entries that cannot be read, or of which only the previous one is left. */
export async function entryProblems({ store }: Context, projectId: ProjectId): Promise<Problem[]> {
  const paths = store.paths.project(projectId)
  function faultOf(sessionId: SessionId): CarryoverError | undefined {
    try {
      return void loadEntry(paths, projectId, sessionId)
    } catch (error) {
      return explain(error)
    }
  }
  return (await entryIdsIn(paths)).flatMap((sessionId): Problem[] => {
    const { file, previous } = entryPathsIn(paths, sessionId)
    const error = faultOf(sessionId)
    if (!error && infoOf(file)) return []
    if (error && error.code !== 'MANIFEST_CORRUPTION')
      return [{ file, message: 'It cannot be opened.', advice: error.message }]
    async function repair(): Promise<string> {
      const own = await store.lock(LOCKS.project(projectId), async () => {
        const aside = infoOf(file) && faultOf(sessionId) ? await setAside(store.paths, file) : ''
        if (faultOf(sessionId)) await setAside(store.paths, previous)
        return aside
      })
      await store.manifests.updateSession(projectId, sessionId, () => {})
      return `It was made again from ${infoOf(previous) ? 'the previous one and the files' : 'the files, without the weights and marks that only it held'}. ${own}`
    }
    return [
      {
        file,
        message: error
          ? `This session's entry is damaged: ${String(error.details?.reason)}`
          : "This session's entry is missing.",
        repair,
      },
    ]
  })
}

/** A crash between a write of the manifest and a move leaves a session's files on the other side of the trash. */
export async function placeProblems(own: SessionPaths, other: SessionPaths): Promise<Problem[]> {
  const strays = (await sessionEntries(other, own)).filter(([, to]) => !infoOf(to))
  return strays.map(([file, to]) => ({
    file,
    message: 'It was left behind by a move to or from the trash.',
    repair: () => move(file, to).then(() => `It was moved to ${to}.`),
  }))
}

/** Archives that the manifest does not name. */
export async function unlistedProblems(context: Context, projectId: ProjectId): Promise<Problem[]> {
  const { store } = context
  const problems: Problem[] = []
  const manifest = await store.manifests.project(projectId)
  for (const place of ['session', 'trashed'] as const) {
    const archived = await store.archivedIds(projectId, place)
    const listed = new Set(manifest && (await store.manifests.entryIds(manifest)))
    for (const sessionId of archived.filter((id) => !listed.has(id))) {
      const paths = store.paths[place](projectId, sessionId)
      async function repair(): Promise<string> {
        const held = await findHeld(context, sessionId, projectId)
        if (held?.manifest.projectId === projectId) return 'It is listed again.'
        if (held) return setAside(store.paths, paths.archive)
        if (place === 'trashed')
          await withSessionLock(context, sessionId, () =>
            moveSessionFiles(paths, store.paths.session(projectId, sessionId)),
          )
        const { archive } = store.paths.session(projectId, sessionId)
        const saved =
          (await scanMembers(archive)).bytes === 0
            ? await withSessionLock(context, sessionId, () => salvage(context, archive))
            : ''
        await archiveSession(context, { sessionId, projectId })
        if (place === 'trashed') await unregisterSession(context, sessionId)
        return `It is listed again. ${saved}`
      }
      problems.push({ file: paths.archive, message: 'The manifest does not list this archive.', repair })
    }
  }
  return problems
}

export async function purgeProblems(
  { store: { paths, manifests } }: Context,
  projectId: ProjectId,
): Promise<Problem[]> {
  const problems: Problem[] = []
  for (const sessionId of (await manifests.read(projectId))?.purged ?? []) {
    const [live, trashed] = [paths.session(projectId, sessionId), paths.trashed(projectId, sessionId)]
    const [[file] = []] = [...(await sessionEntries(live, live)), ...(await sessionEntries(trashed, trashed))]
    if (file)
      problems.push({ file, message: 'A purge did not finish.', advice: `Run "carryover purge ${sessionId}" again.` })
  }
  return problems
}
