// Claude Code's folder: <config>/projects/<project>/<session>.jsonl, with side files in <session>/.
import { basename, dirname, join } from 'node:path'
import { ProjectId, SessionId } from '@carryover/shared'
import { projectIdOf, sharedNameOf } from '../../store/project-ids'
import { infoOf } from '../../system/files'
import { listFiles, type NamedFile } from '../../system/folders'
import { fingerprint } from '../../system/hash'
import type { Client, Source } from '../client'
import { profile } from './profile'

const SUFFIX = /\.jsonl(\.gz)?$/i
const UUID = /^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$/i

export const stemOf = (path: string): string => basename(path).replace(SUFFIX, '')

export const isTranscriptName = (name: string): boolean => SUFFIX.test(name) && !name.startsWith('.')

/** Client 2.0 wrote its subagents beside their session. */
export const isLooseAgent = (name: string): boolean => name.startsWith('agent-')

export const sideFolderOf = (path: string): string => join(dirname(path), stemOf(path))

export const transcriptPath = (root: string, projectId: ProjectId, sessionId: string): string =>
  join(root, sharedNameOf(projectId), `${sessionId}.jsonl`)

export const sourceWith = (sessionId: SessionId, projectId: ProjectId, path: string): Source => ({
  client: profile.id,
  sessionId,
  nativeId: sessionId,
  projectId,
  path,
  companions: [],
})

export function sourceAt(root: string, path: string): Source | undefined {
  if (dirname(dirname(path)) !== root) return undefined
  const projectId = ProjectId.safeParse(basename(dirname(path))).data
  const sessionId = SessionId.safeParse(stemOf(path)).data
  return projectId && sessionId && sourceWith(sessionId, projectId, path)
}

/** A file that Claude Code named goes by its name, and any other by what its records say. */
export function sourceFrom(root: string, path: string, recorded: Parameters<Client['sourceFrom']>[1]): Source {
  const stem = stemOf(path)
  const candidates = [UUID.test(stem) ? stem : recorded.sessionId, stem, fingerprint(path)]
  const sessionId = SessionId.parse(candidates.find((id) => SessionId.safeParse(id).success))
  const filedUnder = dirname(dirname(path)) === root && ProjectId.safeParse(basename(dirname(path))).data
  return sourceWith(sessionId, filedUnder || projectIdOf(recorded.cwd ?? dirname(path)), path)
}

export async function sideFilesOf({ path, companions }: Source): Promise<NamedFile[]> {
  const folder = sideFolderOf(path)
  const loose = companions.map((name) => ({ name: `subagents/${name}`, path: join(dirname(path), name) }))
  return [...(infoOf(folder) ? await listFiles(folder) : []), ...loose]
}
