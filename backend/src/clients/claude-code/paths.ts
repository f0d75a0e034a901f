// Claude Code's folder: <config>/projects/<project>/<session>.jsonl, with side files in <session>/.
import { stat } from 'node:fs/promises'
import { basename, dirname, join, sep } from 'node:path'
import { ProjectId, SessionId } from '@carryover/shared'
import { fileBytes } from '../../system/bytes'
import { unlessMissing } from '../../system/errors'
import { listFolder, type NamedFile } from '../../system/folders'
import { readSubagent } from './reader/read'

const SUFFIX = /\.jsonl(\.gz)?$/i
const OWNER_SEARCH_BYTES = 1 << 18

export interface Source {
  sessionId: SessionId
  projectId: ProjectId
  path: string
  /** The folder of its side files, where it has one. */
  sideFolder?: string
}

export interface ProjectFolder {
  sources: Source[]
  /** Subagents that client 2.0 wrote beside their session. */
  looseAgents: string[]
  /** Transcripts whose names cannot be ids. */
  misnamed: string[]
}

export const projectsFolder = (claudeDir: string): string => join(claudeDir, 'projects')

export const transcriptStem = (path: string): string => basename(path).replace(SUFFIX, '')

export const sideFolderOf = (path: string): string => join(dirname(path), transcriptStem(path))

export async function listProjectIds(claudeDir: string): Promise<ProjectId[]> {
  const names = await listFolder(projectsFolder(claudeDir))
  return names.sort().flatMap((name) => ProjectId.safeParse(name).data ?? [])
}

export async function readProjectFolder(claudeDir: string, projectId: ProjectId): Promise<ProjectFolder> {
  const folder = join(projectsFolder(claudeDir), projectId)
  const names = new Set((await listFolder(folder)).sort())
  const found: ProjectFolder = { sources: [], looseAgents: [], misnamed: [] }
  for (const name of names) {
    const stem = name.replace(SUFFIX, '')
    if (stem === name || name.startsWith('.')) continue
    const path = folder + sep + name
    const sessionId = SessionId.safeParse(stem).data
    if (!sessionId) found.misnamed.push(path)
    else if (name.startsWith('agent-')) found.looseAgents.push(path)
    else found.sources.push({ sessionId, projectId, path, ...(names.has(stem) && { sideFolder: join(folder, stem) }) })
  }
  return found
}

export const looseAgentFile = (path: string): NamedFile => ({ name: `subagents/${basename(path)}`, path })

/** The session that a loose subagent's file belongs to. */
export const ownerOfAgent = async (path: string): Promise<string | null> =>
  (await readSubagent(fileBytes(path, 0, OWNER_SEARCH_BYTES))).sessionId

/** For `ReadOptions.openSideFile`. */
export const sideFilesIn =
  (folder: string) =>
  async (name: string): Promise<AsyncIterable<Buffer> | undefined> =>
    (await unlessMissing(stat(join(folder, name))))?.isFile() ? fileBytes(join(folder, name)) : undefined
