// Wires the features to one store. Every door goes through what this returns.
import { resolve } from 'node:path'
import { LRUCache } from 'lru-cache'
import { chooseSessions } from './compositions/choosing'
import { createComposition, previewComposition } from './compositions/composing'
import { compositionContent, getComposition, resumeComposition } from './compositions/stored'
import type { Context } from './context'
import { resolveProject } from './projects/scope'
import { addFiles } from './sessions/adding'
import { listSessions } from './sessions/listing'
import { registerSession, useSession } from './sessions/opening'
import { rawFile, rawSession, showFile, showSession } from './sessions/showing'
import { sync } from './sessions/sync'
import { Store } from './store/store'
import { explain } from './system/errors'
import { projectsFolder } from './transcript/folders'
import { versionContent } from './versions/content'
import { compressFile, createVersion } from './versions/making'

const CACHED_TOKENS = 20_000_000
const CACHED_GLANCES = 20_000

const FEATURES = {
  resolveProject,
  sync,
  addFiles,
  listSessions,
  registerSession,
  useSession,
  showSession,
  showFile,
  rawSession,
  rawFile: (_: Context, path: string) => rawFile(path),
  compressFile,
  createVersion,
  versionContent,
  chooseSessions,
  previewComposition,
  createComposition,
  getComposition,
  compositionContent,
  resumeComposition,
}

type Bound<Feature> = Feature extends (context: Context, ...rest: infer Rest) => infer Result
  ? (...rest: Rest) => Result
  : never

export interface CarryoverOptions {
  /** The store. */
  home: string
  /** Claude Code's folder, which holds `projects`. */
  claudeDir: string
}

/** Every method fails with a `CarryoverError`. */
export type Carryover = { [Name in keyof typeof FEATURES]: Bound<(typeof FEATURES)[Name]> } & CarryoverOptions & {
    /** Where transcripts are looked for. */
    searched: string[]
  }

export function openCarryover(options: CarryoverOptions): Carryover {
  const [home, claudeDir] = [resolve(options.home), resolve(options.claudeDir)]
  const context: Context = {
    store: new Store(home),
    claudeDir,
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
  return { ...Object.fromEntries(methods), home, claudeDir, searched: [projectsFolder(claudeDir)] } as Carryover
}
