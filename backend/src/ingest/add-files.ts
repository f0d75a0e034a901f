import { resolve } from 'node:path'
import type { SyncReport } from '@carryover/shared'
import { glance } from '../catalog/sessions/glance'
import { notATranscript, sizeOfFile } from '../catalog/sessions/load-conversation'
import type { Source } from '../clients/client'
import type { Work } from '../system/work'
import { archiveSession, targetOf } from './archive-session'
import type { Ingest } from './ingest'
import { addFailure, addOutcome, emptyReport } from './sync-report'
import { readmit } from './trash'

async function sourceOfFile(ingest: Ingest, path: string): Promise<Source> {
  await sizeOfFile(path)
  const seen = await glance(ingest, path)
  if (!seen || seen.skipReason) throw notATranscript(path, seen?.skipReason ?? 'it is not a regular file')
  const client = ingest.clients.of(seen)
  return client.sourceAt(path) ?? client.sourceFrom(path, seen)
}

/** Archives transcripts from anywhere. */
export async function addFiles(ingest: Ingest, files: string[], { onProgress }: Work = {}): Promise<SyncReport> {
  const report = emptyReport([])
  for (const [i, file] of files.entries()) {
    try {
      const target = targetOf(await sourceOfFile(ingest, resolve(file)))
      if (await readmit(ingest, target.sessionId)) report.added.push(target.sessionId)
      addOutcome(report, target, await archiveSession(ingest, target))
    } catch (error) {
      addFailure(report, file, error)
    }
    onProgress?.({ done: i + 1, total: files.length, label: 'Archiving' })
  }
  return report
}
