import { z } from 'zod'
import { Composition } from './compositions'
import { Moments } from './config'
import { Count, ProjectId, SessionId } from './ids'
import { countOf } from './numbers'
import { Session } from './sessions'
import { TierPreset } from './settings'

const SettingValues = z.strictObject({
  defaultCompressionPreset: TierPreset,
  autoRegisterNewSessions: z.boolean(),
  keepitDecayEnabled: z.boolean(),
  shareJournal: z.boolean().describe('Lets what is derived from its transcripts go to a shared database.'),
  keepLocal: z.boolean().describe('Keeps it and its siblings on this machine: nothing of them goes to a remote.'),
  ...Moments.shape,
})

export const SettingOverrides = SettingValues.partial()
export type SettingOverrides = z.infer<typeof SettingOverrides>

export const ProjectSettings = SettingValues.extend({
  overrides: SettingOverrides.describe('What the project sets itself. The rest comes from the config.'),
})
export type ProjectSettings = z.infer<typeof ProjectSettings>

export const ProjectSettingsChange = z
  .strictObject({
    defaultCompressionPreset: TierPreset.nullish(),
    autoRegisterNewSessions: z.boolean().nullish(),
    keepitDecayEnabled: z.boolean().nullish(),
    shareJournal: z.boolean().nullish(),
    keepLocal: z.boolean().nullish(),
    briefEnabled: Moments.shape.briefEnabled.nullish(),
    briefTokens: Moments.shape.briefTokens.nullish(),
    promptRecallEnabled: Moments.shape.promptRecallEnabled.nullish(),
    promptRecallTokens: Moments.shape.promptRecallTokens.nullish(),
    failureRecallEnabled: Moments.shape.failureRecallEnabled.nullish(),
    failureRecallTokens: Moments.shape.failureRecallTokens.nullish(),
  })
  .describe('Null gives a setting back to the config.')
export type ProjectSettingsChange = z.infer<typeof ProjectSettingsChange>

export const Repository = z.object({ root: z.string(), remote: z.string().nullable() })
export type Repository = z.infer<typeof Repository>

export const Project = z.object({
  projectId: ProjectId,
  displayName: z.string(),
  originalPath: z.string().nullable(),
  repository: Repository.nullable(),
  createdAt: z.string(),
  lastModified: z.string().describe('When its newest session was last active, or it was last composed.'),
  sessionCount: Count,
  compositionCount: Count,
  excluded: z.boolean(),
  links: z.array(ProjectId),
  siblings: z.array(ProjectId).describe('Projects of the same repository, and linked ones.'),
  settings: ProjectSettings,
})
export type Project = z.infer<typeof Project>

export const ProjectDetails = Project.extend({ sessions: z.array(Session), compositions: z.array(Composition) })
export type ProjectDetails = z.infer<typeof ProjectDetails>

const Totals = z.object({
  sessions: z.object({
    total: Count,
    withCompressions: Count,
    totalOriginalTokens: Count,
    totalCompressedTokens: Count,
  }),
  storage: z.object({
    originalsSize: Count,
    summariesSize: Count,
    composedSize: Count,
    trashSize: Count,
    totalSize: Count,
  }),
  compressions: z.object({
    total: Count,
    byMode: z.object({ budget: Count, uniform: Count, tiered: Count, clean: Count }),
    averageRatio: z.number(),
  }),
  compositions: z.object({ total: Count }),
  keepits: z.object({ total: Count, byWeight: z.record(z.string(), Count) }),
})
export type Totals = z.infer<typeof Totals>

export const ProjectStats = Totals.extend({ projectId: ProjectId })
export type ProjectStats = z.infer<typeof ProjectStats>

export const Stats = Totals.extend({
  projects: z.object({ total: Count }),
})
export type Stats = z.infer<typeof Stats>

/** As the project of an import: the one that the zip came from. */
export const OWN_PROJECT = '*'

export const ImportMode = z.enum(['merge', 'replace'])
export type ImportMode = z.infer<typeof ImportMode>

export const ImportReport = z.object({
  projectId: ProjectId,
  mode: ImportMode,
  sessions: Count.describe('Those of the zip that the project now has, new or not.'),
  addedSessions: Count.describe('Of them, those that were not in memory.'),
  updatedSessions: Count.describe('Those whose transcript or keepits the zip has changed.'),
  versions: Count,
  compositions: Count,
  renumbered: z.array(z.object({ sessionId: SessionId, from: z.string(), to: z.string() })),
  trashed: z.array(SessionId).describe('Sessions that `replace` moved to the trash, as the zip lacks them.'),
  warnings: z.array(z.string()),
})
export type ImportReport = z.infer<typeof ImportReport>

/** What an import changed, as a sentence. */
export function importText({ sessions, addedSessions, updatedSessions, versions, compositions }: ImportReport): string {
  const news = Object.entries({
    'new session': addedSessions,
    'updated session': updatedSessions,
    'new version': versions,
    'new composition': compositions,
  })
    .filter(([, count]) => count > 0)
    .map(([noun, count]) => countOf(count, noun))
  const same = sessions - addedSessions - updatedSessions
  return [
    news.length > 0 ? `Imported ${news.join(', ')}.` : 'Nothing was new.',
    ...(same > 0 ? [`${countOf(same, 'session')} ${same === 1 ? 'was' : 'were'} here already.`] : []),
  ].join(' ')
}

export const Exclusions = z.object({
  idle: z.array(z.string()).describe('A sentence for each entry that matches nothing.'),
  held: z.array(SessionId).describe('The sessions of excluded projects that are still in memory or in the trash.'),
})
export type Exclusions = z.infer<typeof Exclusions>
