import { ProjectId, type SyncReport } from '@carryover/shared'
import { projectsFolder } from '../clients/claude-code/paths'
import type { Context } from '../features/context'
import { watchSubfolders } from '../system/watching'
import { sync } from './sync'
import { addFailure, emptyReport } from './sync-report'

/** Keeps registered sessions up to date, and registers new ones where the settings say so. `registersNew` stands in for the config's setting. */
export async function catchUp(context: Context, projectIds?: ProjectId[], registersNew?: boolean): Promise<SyncReport> {
  try {
    return await sync(context, {
      projectIds,
      registersNew: registersNew ?? (await context.store.config.read()).defaults.autoRegisterSessions,
    })
  } catch (error) {
    const report = emptyReport([])
    addFailure(report, context.claudeDir, error)
    return report
  }
}

/** Returns the function that stops it. */
export const watchSources = (
  claudeDir: string,
  onChange: (projectIds: ProjectId[]) => unknown,
): (() => Promise<void>) =>
  watchSubfolders(
    projectsFolder(claudeDir),
    (file) => !file.startsWith('.'),
    (names) => onChange(names.flatMap((name) => ProjectId.safeParse(name).data ?? [])),
  )
