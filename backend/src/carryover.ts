// Wires the features to one store. Every door goes through what this returns.
import { resolve } from 'node:path'
import { LRUCache } from 'lru-cache'
import { resolveProject, scopeById } from './catalog/projects/scope'
import { listSessions } from './catalog/sessions/list'
import { resolveSessionId } from './catalog/sessions/sources'
import { getSession } from './catalog/sessions/view'
import { projectsFolder } from './clients/claude-code/paths'
import { Database } from './db/database'
import { openAgentSession } from './features/agent/session'
import { listAgentSessions } from './features/agent/state'
import { getBrief } from './features/briefs/brief'
import { saveSession, startSession } from './features/briefs/events'
import { getLayers } from './features/briefs/layers'
import { getProject, listProjects, listProjectSessions, setLinked } from './features/browse/projects'
import { rawFile, rawSession, showFile, showSession } from './features/browse/render-markdown'
import { getProjectStats, getStats } from './features/browse/stats'
import { findInSession, getOutline, listTurns } from './features/browse/turns'
import { chooseSessions } from './features/compositions/choose-sessions'
import { createComposition, previewComposition } from './features/compositions/create'
import {
  compositionContent,
  deleteComposition,
  getComposition,
  listCompositions,
  listProjectCompositions,
  resolveCompositionId,
  resumeComposition,
} from './features/compositions/stored'
import type { Context } from './features/context'
import { checkStore } from './features/integrity/check'
import { listDamage } from './features/integrity/store-wide'
import { journal } from './features/journal'
import { markKeepit, unmarkKeepit, updateKeepit } from './features/keepits/edit'
import { findKeepit, listAllKeepits, listKeepits, listProjectKeepits, previewDecay } from './features/keepits/list'
import { migrationsFor } from './features/migrations'
import { addNote, deleteNote, getNote, listNotes, updateNote } from './features/notes/notes'
import { search } from './features/search/search'
import { SearchIndex } from './features/search/search-index'
import {
  getConfig,
  getProjectSettings,
  resetConfig,
  setExcluded,
  updateConfig,
  updateProjectSettings,
} from './features/settings/settings'
import { backUp } from './features/transfer/backups'
import { exportProject } from './features/transfer/export'
import { importFrom } from './features/transfer/import'
import { restoreBackup } from './features/transfer/restore'
import { versionContent } from './features/versions/content'
import { compressFile, createVersion, previewVersion } from './features/versions/create'
import { resumeVersion } from './features/versions/resume'
import { deleteVersion, getVersion, listVersions } from './features/versions/stored'
import { diagnose } from './features/wiring/doctor'
import { wire } from './features/wiring/install'
import { addFiles } from './ingest/add-files'
import { registerSession, useSession } from './ingest/register'
import { sync } from './ingest/sync'
import { listTrash, purgeSession, restoreSession, unregisterSession } from './ingest/trash'
import { catchUp } from './ingest/watch'
import type { ModelAccess } from './models/engine'
import { Store } from './store/store'
import { explain } from './system/errors'

const CACHED_TOKENS = 20_000_000
const CACHED_GLANCES = 20_000

async function close({ database, index }: Context): Promise<void> {
  await Promise.all([database.close(), index.close()])
}

// prettier-ignore
const FEATURES = {
  getConfig, updateConfig, resetConfig, getStats, close,
  search, getBrief, getLayers, startSession, saveSession, wire, diagnose, openAgentSession, listAgentSessions,
  backUp, restoreBackup, checkStore, listDamage, ...journal,
  listNotes, addNote, getNote, updateNote, deleteNote,
  resolveProject, scopeById, listProjects, getProject, listProjectSessions, getProjectStats, setLinked, setExcluded,
  getProjectSettings, updateProjectSettings, exportProject, importFrom,
  sync, catchUp, addFiles, listSessions, registerSession, resolveSessionId, useSession, getSession,
  showSession, showFile, rawSession, rawFile, listTurns, getOutline, findInSession,
  unregisterSession, restoreSession, purgeSession, listTrash,
  compressFile, createVersion, previewVersion, listVersions, getVersion, deleteVersion, versionContent, resumeVersion,
  listKeepits, listAllKeepits, listProjectKeepits, findKeepit, markKeepit, updateKeepit, unmarkKeepit, previewDecay,
  chooseSessions, previewComposition, createComposition, listCompositions, listProjectCompositions,
  resolveCompositionId, getComposition, deleteComposition, compositionContent, resumeComposition,
}

export type FeatureName = keyof typeof FEATURES

type Bound<Feature> = Feature extends (context: Context, ...rest: infer Rest) => infer Result
  ? (...rest: Rest) => Result
  : never

export interface CarryoverOptions {
  /** The store. */
  home: string
  /** Claude Code's folder, which holds `projects`. */
  claudeDir: string
  /** PostgreSQL, for notes and the journal. Unless given, they are in the store. */
  databaseUrl?: string
  /** Without it, only the local engine works. */
  models?: ModelAccess
}

/** Every method fails with a `CarryoverError`. */
export type Carryover = { [Name in FeatureName]: Bound<(typeof FEATURES)[Name]> } & CarryoverOptions & {
    /** Where transcripts are looked for. */
    searched: string[]
  }

export function openCarryover(options: CarryoverOptions): Carryover {
  const [home, claudeDir] = [resolve(options.home), resolve(options.claudeDir)]
  const store = new Store(home, migrationsFor(true))
  const context: Context = {
    store,
    database: new Database(store.paths, options.databaseUrl),
    index: new SearchIndex(store.paths),
    claudeDir,
    models: options.models ?? {},
    conversations: new LRUCache({ maxSize: CACHED_TOKENS }),
    glances: new LRUCache({ max: CACHED_GLANCES }),
  }
  const methods = Object.entries(FEATURES).map(([name, feature]) => [
    name,
    async (...rest: unknown[]): Promise<unknown> => {
      try {
        return await (feature as (context: Context, ...rest: unknown[]) => Promise<unknown>)(context, ...rest)
      } catch (error) {
        throw explain(error)
      }
    },
  ])
  return {
    ...Object.fromEntries(methods),
    home,
    claudeDir,
    databaseUrl: options.databaseUrl,
    models: context.models,
    searched: [projectsFolder(claudeDir)],
  } as Carryover
}
