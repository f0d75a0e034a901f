// A session's files where Claude Code keeps them.
import { basename, dirname, join } from 'node:path'
import type { ProjectId, SessionId } from '@carryover/shared'
import {
  looseAgentFile,
  ownerOfAgent,
  sideFolderOf,
  type ProjectFolder,
  type Source,
} from '../clients/claude-code/paths'
import type { SourceBytes } from '../store/archive'
import type { Manifest, StoredSession } from '../store/manifest'
import { fileBytes, gunzipped, isGzipFile } from '../system/bytes'
import { unlessMissing } from '../system/errors'
import { infoOf } from '../system/files'
import { listFiles, type NamedFile } from '../system/folders'
import { fingerprint } from '../system/hash'
import { entryOf } from '../system/json'

/** A session to archive. Without a `path`, only its archive is left to go by. */
export interface Target {
  sessionId: SessionId
  /** Where it goes if it is not in the store yet. */
  projectId: ProjectId
  path?: string
  sideFolder?: string
  looseAgents?: string[]
}

export interface SourceFiles {
  path: string
  size: number
  modifiedMs: number
  sideFiles: NamedFile[]
  /** Changes whenever one of the files does. */
  stamp: string
}

export async function inspectSource({ path, sideFolder, looseAgents = [] }: Target): Promise<SourceFiles | undefined> {
  const info = path === undefined ? undefined : infoOf(path)
  if (!path || !info?.isFile()) return undefined
  const sideFiles = [...(sideFolder ? await listFiles(sideFolder) : []), ...looseAgents.map(looseAgentFile)]
  const sides = sideFiles.map((file) => infoOf(file.path))
  const stamp = fingerprint(
    [info, ...sides].map((file) => [file?.size, file?.mtimeMs]),
    info.ctimeMs,
  )
  return { path, size: info.size, modifiedMs: info.mtimeMs, sideFiles, stamp }
}

async function* slice(bytes: AsyncIterable<Buffer>, start: number, end: number): AsyncGenerator<Buffer> {
  let position = 0
  for await (const chunk of bytes) {
    if (position + chunk.length > start) yield chunk.subarray(Math.max(0, start - position), end - position)
    position += chunk.length
    if (position >= end) return
  }
}

/** A gzipped transcript is archived as the text in it, so that zcat gives a transcript back. */
export async function bytesOf({ path, size }: SourceFiles): Promise<SourceBytes> {
  if (!(await isGzipFile(path))) return { size, read: (start, end) => fileBytes(path, start, end) }
  let unpacked = 0
  for await (const chunk of gunzipped(fileBytes(path))) unpacked += chunk.length
  return { size: unpacked, read: (start, end) => slice(gunzipped(fileBytes(path)), start, end) }
}

/** A folder's sessions, each with the loose subagents that belong to it. */
export async function targetsIn(
  { sources, looseAgents }: ProjectFolder,
  manifest: Manifest | undefined,
): Promise<(Source & Target)[]> {
  if (looseAgents.length === 0) return sources
  const known = new Map(
    sources.flatMap(
      ({ sessionId }) => entryOf(manifest?.sessions, sessionId)?.looseAgents.map((name) => [name, sessionId]) ?? [],
    ),
  )
  const owned = new Map<string | null, string[]>()
  for (const path of looseAgents) {
    const owner = known.get(basename(path)) ?? (await unlessMissing(ownerOfAgent(path))) ?? null
    owned.set(owner, [...(owned.get(owner) ?? []), path])
  }
  return sources.map((source) => ({ ...source, looseAgents: owned.get(source.sessionId) }))
}

export function targetOf(projectId: ProjectId, { sessionId, originalFile: path, looseAgents }: StoredSession): Target {
  return {
    sessionId,
    projectId,
    path,
    sideFolder: sideFolderOf(path),
    looseAgents: looseAgents.map((name) => join(dirname(path), name)),
  }
}
