// A staged project is read, migrated and checked in full before the store is touched.
import { readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { CarryoverError, describeProblems, fieldProblems, ProjectId, type SessionId } from '@carryover/shared'
import { ZodError } from 'zod'
import { matchesManifest } from '../../store/archive'
import { entryIdsIn, loadEntry } from '../../store/entries'
import { exists } from '../../store/folders'
import { parseJson, refuseNewer } from '../../store/json-files'
import { FullManifest, joinEntries, MANIFEST_VERSION, splitEntries, type StoredSession } from '../../store/manifest'
import { migrate, needsMigration } from '../../store/migrate'
import { projectPathsIn, sessionPathsIn, type ProjectPaths, type SessionPaths } from '../../store/paths'
import { CONTEXT_STEM, filesOf } from '../../store/texts'
import { hasCode } from '../../system/codes'
import { infoOf } from '../../system/files'
import { objectOf, without } from '../../system/json'
import { parseWhole } from '../../system/unknown-fields'
import { migrationsFor } from '../migrations'
import { invalidImport } from './unpack'

export interface StagedSession {
  session: StoredSession & { trashedAt?: string }
  paths: SessionPaths
  hasOriginal: boolean
}

export interface Staged {
  manifest: FullManifest
  paths: ProjectPaths
  sessions: StagedSession[]
}

/** A store's folder has its entries in files, which those in its manifest outrank. */
async function withEntryFiles(paths: ProjectPaths, value: unknown, isFolder: boolean): Promise<FullManifest> {
  const ids = await entryIdsIn(paths)
  // A zip that says nothing of sessions has lost them, and must not replace a project's with none.
  const none = (isFolder || ids.length > 0) && { sessions: {}, trash: {}, purged: [] }
  const own = parseWhole(FullManifest, { ...none, ...without(objectOf(value), 'checksum') })
  if (ids.length === 0) return own
  const { manifest, entries } = splitEntries(own)
  const filed = ids.flatMap((id) => (entries.has(id) ? [] : (loadEntry(paths, manifest.projectId, id) ?? [])))
  return joinEntries(manifest, [...filed, ...entries.values()])
}

async function readManifest(paths: ProjectPaths, name: string, followsLinks: boolean): Promise<FullManifest> {
  try {
    const bytes = await readFile(paths.manifest)
    const value = parseJson(bytes)
    refuseNewer(value, MANIFEST_VERSION, 'its manifest')
    const migrations = migrationsFor(followsLinks)
    if (!needsMigration(value, migrations)) return await withEntryFiles(paths, value, followsLinks)
    return await migrate({ paths, projectId: ProjectId.parse(value.projectId ?? name), value, bytes }, migrations)
  } catch (error) {
    if (error instanceof SyntaxError) throw invalidImport('its manifest is not valid JSON')
    if (error instanceof ZodError)
      throw invalidImport(`its manifest is not valid (${describeProblems(fieldProblems(error))})`)
    if (error instanceof CarryoverError && error.code === 'FORMAT_TOO_NEW')
      throw invalidImport(`it has the newer format ${String(error.details?.version)}`, 'Update Carryover')
    if (hasCode(error, 'MANIFEST_CORRUPTION'))
      throw invalidImport('the entry of one of its sessions is damaged', 'Run "carryover check --repair" on that store')
    throw error
  }
}

/** True if it has an original, and that is the one that the manifest describes. */
async function checkOriginal(sessionId: SessionId, { archive }: StoredSession, paths: SessionPaths): Promise<boolean> {
  if (!(await exists(paths.archive))) return false
  if (await matchesManifest(paths.archive, archive)) return true
  throw invalidImport(`the original of ${sessionId} does not match its hash`)
}

const hasTexts = (stem: string): boolean => filesOf(stem).every((path) => infoOf(path))

export async function checkStaged(folder: string, name: string, followsLinks: boolean): Promise<Staged> {
  const paths = projectPathsIn(folder)
  const manifest = await readManifest(paths, name, followsLinks)
  const sessions: StagedSession[] = []
  for (const [place, entries] of [
    [paths, manifest.sessions],
    [projectPathsIn(paths.trash), manifest.trash],
  ] as const) {
    for (const [id, session] of Object.entries<StoredSession>(entries)) {
      const { sessionId, compressions } = session
      if (id !== sessionId || sessions.some((other) => other.session.sessionId === id))
        throw invalidImport(`its manifest lists ${id} wrongly`)
      const own = sessionPathsIn(place, sessionId)
      for (const { file, versionId } of compressions) {
        if (versionId === 'original' || !hasTexts(join(own.versions, file)))
          throw invalidImport(`the text of ${sessionId} ${versionId} is missing`)
      }
      sessions.push({ session, paths: own, hasOriginal: await checkOriginal(sessionId, session, own) })
    }
  }
  for (const [id, { compositionId, folder: own }] of Object.entries(manifest.compositions)) {
    if (id !== compositionId || !own.endsWith(`-${id}`) || !hasTexts(join(paths.composed, own, CONTEXT_STEM)))
      throw invalidImport(`the text of composition ${id} is missing`)
  }
  return { manifest, paths, sessions }
}
