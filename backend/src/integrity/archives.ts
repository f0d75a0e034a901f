// Whether a session's archives are what its manifest says, and what can be saved of one that is not.
import { formatBytes, ProjectId, SessionId } from '@carryover/shared'
import type { Context } from '../context'
import { currentGeneration, matchesManifest } from '../store/archive'
import { remove, writeDurably } from '../store/durable'
import { entryOf, StoredSession } from '../store/manifest'
import { addMember, EMPTY, salvagedMembers, scanMembers } from '../store/members'
import type { SessionPaths } from '../store/paths'
import { infoOf } from '../system/files'
import { fileBytes } from '../transcript/read'
import { asideName, FROM_BACKUP, type Problem } from './problems'

/** Keeps the damaged file aside, and puts in its place what can be read of it, or only what is verified. */
async function mend({ store }: Context, path: string, isVerifiedOnly: boolean): Promise<string> {
  const aside = asideName(store.paths, path)
  await writeDurably(aside, fileBytes(path))
  const { gzipBytes } = await scanMembers(path)
  if (isVerifiedOnly) await (gzipBytes > 0 ? writeDurably(path, fileBytes(aside, 0, gzipBytes)) : remove(path))
  else {
    const { bytes } = await addMember(EMPTY, salvagedMembers(aside), (member) => writeDurably(path, member))
    return `${formatBytes(bytes)} of it could be read, of which the damaged part may be garbled. It was set aside as ${aside}.`
  }
  return `Its sound part was kept. It was set aside as ${aside}.`
}

/** Makes the entry say what the archive now is. The sync that ends a repair reads it again, and adds what the source has. */
async function adopt(
  { store }: Context,
  projectId: ProjectId,
  sessionId: SessionId,
  paths: SessionPaths,
): Promise<void> {
  const content = infoOf(paths.archive) && (await scanMembers(paths.archive))
  const generation = await currentGeneration(paths)
  await store.manifests.update(projectId, ({ sessions, trash }) => {
    const session = entryOf(sessions, sessionId) ?? entryOf(trash, sessionId)
    if (!session) return
    // A keepit outlives the line that it was typed in. One that is found again becomes a marker again.
    const keepitMarkers = session.keepitMarkers.map((keepit) =>
      keepit.origin === 'marker' ? { ...keepit, origin: 'marked' } : keepit,
    )
    Object.assign(session, {
      archive: { ...session.archive, ...content, generation },
      keepitMarkers,
      sources: {},
      describedWith: '',
      settled: undefined,
    })
  })
}

export async function archiveProblems(
  context: Context,
  projectId: ProjectId,
  session: StoredSession,
  paths: SessionPaths,
): Promise<Problem[]> {
  const { sessionId, archive, originalFile } = session
  const problems: Problem[] = []
  for (let generation = 1; generation < archive.generation; generation++) {
    const file = paths.generation(generation)
    if (!infoOf(file)) problems.push({ file, message: 'This earlier generation is missing.', advice: FROM_BACKUP })
    else if ((await scanMembers(file)).gzipBytes !== infoOf(file)?.size)
      problems.push({ file, message: 'This earlier generation is damaged.', repair: () => mend(context, file, false) })
  }
  const file = paths.archive
  const size = infoOf(file)?.size
  const hasSource =
    (infoOf(originalFile)?.size ?? -1) >= archive.bytes &&
    file === context.store.paths.session(projectId, sessionId).archive
  // It came from an older store without one, and says so wherever it is shown.
  if (size === undefined && archive.gzipBytes === 0) return problems
  if (size === undefined) {
    const remedy = hasSource
      ? { repair: async () => 'It was copied again from Claude Code.' }
      : { advice: `${FROM_BACKUP} To give it up: carryover purge ${sessionId}` }
    return [...problems, { file, message: 'The archive is missing.', ...remedy }]
  }
  if (await matchesManifest(file, archive)) return problems
  const sound = await scanMembers(file)
  const isWhole = sound.gzipBytes === size && size > 0
  const hasAll = sound.bytes >= archive.bytes
  async function repair(): Promise<string> {
    const done = isWhole
      ? 'Its checksums hold, so the manifest now follows it.'
      : await mend(context, file, hasSource || hasAll)
    await adopt(context, projectId, sessionId, paths)
    return hasAll
      ? done
      : `${done} ${hasSource ? 'The rest was copied again from Claude Code.' : `It had ${formatBytes(archive.bytes)}, and a backup may have all of it.`}`
  }
  return [
    ...problems,
    { file, message: isWhole ? "It does not have the manifest's hash." : 'The archive is damaged.', repair },
  ]
}
