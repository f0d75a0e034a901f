// Which of a project's files go into a zip, with a manifest that agrees with them: an import refuses any other, and a
// store that is in use or damaged may not have one.
import { join } from 'node:path'
import { filesIn } from '../../store/folders'
import type { FullManifest, StoredSession } from '../../store/manifest'
import { EMPTY, isSoundToItsEnd, scanMembers } from '../../store/members'
import type { SessionPaths } from '../../store/paths'
import { CONTEXT_STEM, filesOf } from '../../store/texts'
import { infoOf } from '../../system/files'
import type { Context } from '../context'
import { isPlainName } from './unpack'

export interface Packed {
  path: string
  /** Where it belongs, if a crash has left it elsewhere. */
  place?: string
  /** An archive is taken up to the length that was verified, since another process may be appending. */
  end?: number
  /** An archive must still be the file that was verified. */
  inode?: number
}

export type NamedContent = [name: string, parts: string[]]

export interface Packing {
  manifest: FullManifest
  files: Packed[]
  warnings: string[]
}

async function packOriginals(
  session: StoredSession,
  paths: SessionPaths,
  found: (path: string) => string,
  { files, warnings }: Packing,
): Promise<void> {
  const add = (place: string, more?: Partial<Packed>): unknown =>
    infoOf(found(place)) && files.push({ path: found(place), place, ...more })
  const inode = infoOf(found(paths.archive))?.ino
  const sound = inode === undefined ? EMPTY.content : await scanMembers(found(paths.archive))
  let generation = 1
  for (; generation < session.archive.generation || infoOf(found(paths.generation(generation))); generation++) {
    const place = paths.generation(generation)
    if (infoOf(found(place))?.size && (await isSoundToItsEnd(found(place)))) add(place)
    else
      warnings.push(
        `Generation ${generation} of ${session.sessionId} is damaged or missing, and was left out. Run "carryover check".`,
      )
  }
  if (!session.lacksOriginal && sound.bytes < session.archive.bytes && generation === session.archive.generation) {
    warnings.push(
      `The archive of ${session.sessionId} is ${inode ? 'damaged, and only its sound part is included' : 'missing'}. Run "carryover check".`,
    )
  }
  if (sound.gzipBytes > 0) add(paths.archive, { end: sound.gzipBytes, inode })
  if (sound.gzipBytes > 0 && sound.chainHash !== session.archive.chainHash)
    Object.assign(session, { archive: { generation, ...sound }, describedWith: '', settled: undefined })
  for (const { name } of await filesIn(found(paths.sideFiles))) {
    if (isPlainName(name)) add(join(paths.sideFiles, name))
    else
      warnings.push(
        `${JSON.stringify(name)} of ${session.sessionId} has a name that no zip may hold, and was left out.`,
      )
  }
}

export async function packProject(
  { store: { paths } }: Context,
  stored: FullManifest,
  includeOriginals: boolean,
): Promise<Packing> {
  const manifest = structuredClone(stored)
  const { projectId } = manifest
  const packing: Packing = { manifest, files: [], warnings: [] }
  const { folder, trash, composed } = paths.project(projectId)
  const found = (path: string): string =>
    infoOf(path) || !path.startsWith(trash) ? path : folder + path.slice(trash.length)
  function addAll(places: string[], what: string): boolean {
    const isThere = places.every((place) => infoOf(found(place)))
    if (isThere) packing.files.push(...places.map((place) => ({ path: found(place), place })))
    else packing.warnings.push(`${what} has lost its text, and was left out.`)
    return isThere
  }
  for (const [place, sessions] of [
    ['session', manifest.sessions],
    ['trashed', manifest.trash],
  ] as const) {
    for (const session of Object.values<StoredSession>(sessions)) {
      const own = paths[place](projectId, session.sessionId)
      session.compressions = session.compressions.filter(({ file, versionId }) =>
        addAll(filesOf(join(own.versions, file)), `${session.sessionId} ${versionId}`),
      )
      if (includeOriginals) await packOriginals(session, own, found, packing)
    }
  }
  manifest.compositions = Object.fromEntries(
    Object.entries(manifest.compositions).filter(([id, one]) =>
      addAll(filesOf(join(composed, one.folder, CONTEXT_STEM)), `Composition ${id}`),
    ),
  )
  return packing
}
