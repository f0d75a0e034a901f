import { join } from 'node:path'
import { countOf, ProjectId } from '@carryover/shared'
import type { Context } from '../context'
import type { TableRow } from '../db/tables'
import { infoOf } from '../system/files'
import type { Staged } from './checking'

export interface StagedRows {
  count: number
  warnings: string[]
  load: () => Promise<void>
}

/** The notes and journal of an unpacked zip, tried against the database. With `projectId`, they all go to that project. */
export async function stageRows(
  context: Context,
  folder: string,
  staged: Staged[],
  projectId?: ProjectId,
): Promise<StagedRows> {
  if (!infoOf(join(folder, 'database'))) return { count: 0, warnings: [], load: async () => {} }
  const { countRows, loadRows, readRows, withoutDerived } = await import('./rows')
  const all = await readRows(folder)
  for (const row of projectId ? [...all.notes, ...all.sessions] : []) row.project_id = projectId
  const manifests = [
    ...(await context.store.manifests.all()).manifests,
    ...staged.map(({ manifest }) => ({ ...manifest, projectId: projectId ?? manifest.projectId })),
  ]
  const isPrivate = ({ project_id }: TableRow): boolean =>
    manifests.find((manifest) => manifest.projectId === project_id && 'shareJournal' in manifest.settings)?.settings
      .shareJournal !== true
  const rows = context.database.isShared ? withoutDerived(all, isPrivate) : all
  await loadRows(context, rows, true)
  const left = countRows(all) - countRows(rows)
  const warnings =
    left > 0
      ? [
          `${countOf(left, 'journal row')} from transcripts stayed out of the shared database. To bring in a project's, run "carryover projects set shareJournal true" in it, then this again.`,
        ]
      : []
  return { count: countRows(rows), warnings, load: () => loadRows(context, rows) }
}
