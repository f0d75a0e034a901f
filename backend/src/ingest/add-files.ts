import { basename, dirname, resolve } from 'node:path'
import { ProjectId, SessionId, type SyncReport } from '@carryover/shared'
import { glance } from '../catalog/sessions/glance'
import { notATranscript, sessionIdOfFile, sizeOfFile } from '../catalog/sessions/load-conversation'
import { projectsFolder, sideFolderOf, transcriptStem } from '../clients/claude-code/paths'
import type { Context } from '../features/context'
import { projectIdOf } from '../store/project-ids'
import type { Work } from '../system/work'
import { archiveSession } from './archive-session'
import type { Target } from './source-files'
import { addFailure, addOutcome, emptyReport } from './sync-report'
import { readmit } from './trash'

async function targetOfFile(context: Context, path: string): Promise<Target> {
  await sizeOfFile(path)
  const seen = await glance(context, path)
  if (!seen || seen.skipReason) throw notATranscript(path, seen?.skipReason ?? 'it is not a regular file')
  const isSource = dirname(dirname(path)) === resolve(projectsFolder(context.claudeDir))
  const projectId =
    (isSource && ProjectId.safeParse(basename(dirname(path))).data) || projectIdOf(seen.cwd ?? dirname(path))
  const sessionId =
    (isSource && SessionId.safeParse(transcriptStem(path)).data) || sessionIdOfFile(path, seen.sessionId)
  return { sessionId, projectId, path, sideFolder: sideFolderOf(path) }
}

/** Archives transcripts from anywhere. */
export async function addFiles(context: Context, files: string[], { onProgress }: Work = {}): Promise<SyncReport> {
  const report = emptyReport([])
  for (const [i, file] of files.entries()) {
    try {
      const target = await targetOfFile(context, resolve(file))
      if (await readmit(context, target.sessionId)) report.added.push(target.sessionId)
      addOutcome(report, target, await archiveSession(context, target))
    } catch (error) {
      addFailure(report, file, error)
    }
    onProgress?.({ done: i + 1, total: files.length, label: 'Archiving' })
  }
  return report
}
