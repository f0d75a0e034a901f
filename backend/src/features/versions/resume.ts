import { stat } from 'node:fs/promises'
import type { Resumable, SessionId, VersionId } from '@carryover/shared'
import { getLocated } from '../../catalog/sessions/lookup'
import type { Manifest } from '../../store/manifest'
import { projectIdOf } from '../../store/project-ids'
import { unlessMissing } from '../../system/errors'
import { shellWord } from '../../system/shell'
import type { Context } from '../context'
import { versionContent } from './content'

/**
 * Writes a new session into the project's folder. A client looks for it under the folder that it is started in, so
 * where the project's own is gone, `here` takes its place.
 */
export async function writeNewSession(
  context: Context,
  { projectId, originalPath }: Manifest,
  jsonl: string,
  here?: string,
): Promise<Resumable> {
  const isThere = originalPath !== null && (await unlessMissing(stat(originalPath)))?.isDirectory() === true
  const cwd = isThere || !here ? originalPath : here

  const folder = cwd === originalPath || !cwd ? projectId : projectIdOf(cwd)
  const resumable = await context.clients.main.writer.resume(jsonl, folder, cwd)
  const goThere = cwd && cwd !== here && isThere ? `cd ${shellWord(cwd)} && ` : ''
  return { ...resumable, command: goThere + resumable.command }
}

export async function resumeVersion(
  context: Context,
  sessionId: SessionId,
  versionId: VersionId,
  here?: string,
): Promise<Resumable> {
  const { text } = await versionContent(context, sessionId, versionId, 'jsonl')
  return writeNewSession(context, (await getLocated(context, sessionId)).manifest, text, here)
}
