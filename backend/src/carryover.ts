// Wires the features to one store. Every door goes through what this returns.
import { resolve } from 'node:path'
import { LRUCache } from 'lru-cache'
import { openAgentSession } from './agent/session'
import { listAgentSessions } from './agent/state'
import { getBrief } from './briefs/brief'
import { saveSession, startSession } from './briefs/events'
import { getLayers } from './briefs/layers'
import { chooseSessions } from './compositions/choosing'
import { createComposition, previewComposition } from './compositions/composing'
import {
  compositionContent,
  deleteComposition,
  getComposition,
  listCompositions,
  listProjectCompositions,
  resolveCompositionId,
  resumeComposition,
} from './compositions/stored'
import type { Context } from './context'
import { Database } from './db/database'
import { checkStore } from './integrity/checking'
import { listDamage } from './integrity/store-wide'
import { journal } from './journal'
import { markKeepit, unmarkKeepit, updateKeepit } from './keepits/changing'
import { findKeepit, listAllKeepits, listKeepits, listProjectKeepits, previewDecay } from './keepits/listing'
import { migrationsFor } from './migrations'
import type { ModelAccess } from './models/engine'
import { addNote, deleteNote, getNote, listNotes, updateNote } from './notes/notes'
import { setExcluded } from './projects/exclusion'
import { resolveProject, scopeById } from './projects/scope'
import { getProjectStats, getStats } from './projects/stats'
import { getProject, listProjects, listProjectSessions, setLinked } from './projects/view'
import { SearchIndex } from './search/search-index'
import { search } from './search/searching'
import { addFiles } from './sessions/adding'
import { listSessions } from './sessions/listing'
import { registerSession, resolveSessionId, useSession } from './sessions/opening'
import { rawFile, rawSession, showFile, showSession } from './sessions/showing'
import { sync } from './sessions/sync'
import { listTrash, purgeSession, restoreSession, unregisterSession } from './sessions/trash'
import { findInSession, getOutline, listTurns } from './sessions/turns'
import { getSession } from './sessions/view'
import { catchUp } from './sessions/watching'
import { getConfig, getProjectSettings, resetConfig, updateConfig, updateProjectSettings } from './settings/changing'
import { Store } from './store/store'
import { explain } from './system/errors'
import { projectsFolder } from './transcript/folders'
import { backUp } from './transfer/backups'
import { exportProject } from './transfer/exporting'
import { importFrom } from './transfer/importing'
import { restoreBackup } from './transfer/restoring'
import { versionContent } from './versions/content'
import { compressFile, createVersion, previewVersion } from './versions/making'
import { resumeVersion } from './versions/resuming'
import { deleteVersion, getVersion, listVersions } from './versions/stored'
import { diagnose } from './wiring/doctor'
import { wire } from './wiring/installing'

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
