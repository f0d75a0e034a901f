import { join, relative } from 'node:path'
import { Readable } from 'node:stream'
import type { ProjectId } from '@carryover/shared'
import { slugOf } from '../compositions/composing'
import type { Context } from '../context'
import { getManifest } from '../projects/lookup'
import { FILE_MODE, toJson } from '../store/durable'
import { exists, filesIn } from '../store/folders'
import type { Manifest, StoredSession } from '../store/manifest'
import type { SessionPaths } from '../store/paths'
import { fileBytes } from '../transcript/read'

export interface Export {
  fileName: string
  zip: Readable
}

export interface Packed {
  path: string
  /** An archive is taken up to the manifest's length, since another process may be appending. */
  end?: number
}

async function originalsOf(paths: SessionPaths, { archive }: StoredSession): Promise<Packed[]> {
  const generations = Array.from({ length: archive.generation - 1 }, (_, i) => ({ path: paths.generation(i + 1) }))
  return [{ path: paths.archive, end: archive.gzipBytes }, ...generations, ...(await filesIn(paths.sideFiles))]
}

export async function projectFiles(
  { store }: Context,
  manifest: Manifest,
  includeOriginals: boolean,
): Promise<Packed[]> {
  const { projectId } = manifest
  const files: Packed[] = []
  for (const [place, sessions] of [
    ['session', manifest.sessions],
    ['trashed', manifest.trash],
  ] as const) {
    for (const session of Object.values<StoredSession>(sessions)) {
      const paths = store.paths[place](projectId, session.sessionId)
      files.push(
        ...session.compressions.flatMap(({ file }) =>
          ['md', 'jsonl'].map((format) => ({ path: join(paths.versions, `${file}.${format}`) })),
        ),
      )
      if (includeOriginals) files.push(...(await originalsOf(paths, session)))
    }
  }
  for (const { folder } of Object.values(manifest.compositions))
    files.push(...(await filesIn(join(store.paths.project(projectId).composed, folder))))
  const present = await Promise.all(files.map(({ path }) => exists(path)))
  return files.filter((_, i) => present[i])
}

/** Streamed. `files` are named by their paths below `root`. */
export async function zipOf(texts: [name: string, text: string][], files: Packed[], root: string): Promise<Readable> {
  const { ZipArchive } = await import('archiver')
  const zip = new ZipArchive()
  // One entry at a time, as the one before is done: a store may have more files than a process may open.
  const queue = [...texts, ...files].values()
  function addNext(): void {
    const { value: next } = queue.next()
    if (!next) return void zip.finalize().catch((error: Error) => zip.destroy(error))
    if (Array.isArray(next)) return void zip.append(next[1], { name: next[0], mode: FILE_MODE })
    const name = relative(root, next.path).replaceAll('\\', '/')
    const bytes = Readable.from(fileBytes(next.path, 0, next.end)).on('error', (error) => zip.destroy(error))
    zip.append(bytes, { name, mode: FILE_MODE, store: name.endsWith('.gz') })
  }
  zip.on('entry', addNext)
  addNext()
  return zip
}

/** The project's folder, notes and journal as a zip. Originals are in it unless said, as they may be the only copy. */
export async function exportProject(context: Context, projectId: ProjectId, includeOriginals = true): Promise<Export> {
  const manifest = await getManifest(context, projectId)
  const rows = await (
    await import('./rows')
  ).dumpRows(context, {
    projectId,
    projectIds: [projectId],
    remote: context.database.isShared ? (manifest.repository?.remote ?? null) : null,
  })
  const zip = await zipOf(
    [['manifest.json', toJson(manifest)], ...rows],
    await projectFiles(context, manifest, includeOriginals),
    context.store.paths.project(projectId).folder,
  )
  return { fileName: `carryover-${slugOf(manifest.displayName)}.zip`, zip }
}
