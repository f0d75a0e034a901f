// Wires one store, and registers the clients and the projections. Every door goes through what this returns.
import { homedir } from 'node:os'
import { join, resolve } from 'node:path'
import { CarryoverError, ClientId } from '@carryover/shared'
import { LRUCache } from 'lru-cache'
import { claudeCode } from './clients/claude-code/client'
import type { ClientMaker } from './clients/client'
import { Clients } from './clients/clients'
import { codex } from './clients/codex/client'
import { gemini } from './clients/gemini/client'
import { opencode } from './clients/opencode/client'
import type { ClientPlace, ClientPlaces } from './clients/profile'
import { CacheDatabases } from './db/cache-databases'
import { Database } from './db/database'
import { operations as activity } from './features/activity/operations'
import { operations as agent } from './features/agent/operations'
import { operations as briefs } from './features/briefs/operations'
import { operations as browse } from './features/browse/operations'
import { operations as compositions } from './features/compositions/operations'
import type { CloudAccess, Context } from './features/context'
import { operations as demo } from './features/demo/operations'
import { operations as integrity } from './features/integrity/operations'
import { operations as journal } from './features/journal/operations'
import { operations as keepits } from './features/keepits/operations'
import { operations as lessons } from './features/lessons/operations'
import { migrationsFor } from './features/migrations'
import { operations as notes } from './features/notes/operations'
import { operations as recall } from './features/recall/operations'
import { operations as remotes } from './features/remotes/operations'
import { operations as search } from './features/search/operations'
import { operations as settings } from './features/settings/operations'
import { operations as transfer } from './features/transfer/operations'
import { operations as versions } from './features/versions/operations'
import { operations as wiring } from './features/wiring/operations'
import type { Projection } from './ingest/ingest'
import { operations as ingest } from './ingest/operations'
import type { ModelAccess } from './models/engine'
import { Store } from './store/store'
import { explain } from './system/errors'
import { onDemand } from './system/on-demand'

const CACHED_TOKENS = 20_000_000
const CACHED_GLANCES = 20_000

const OTHER_CLIENTS: [ClientId, ClientMaker][] = [
  ['codex', codex],
  ['gemini', gemini],
  ['opencode', opencode],
]

/** In the order in which they forget a session: the one that can be down goes first. */
const PROJECTIONS = Object.values({
  ...onDemand(() => import('./features/journal/projection'), 'journalProjection'),
  ...onDemand(() => import('./features/search/projection'), 'searchProjection'),
  ...onDemand(() => import('./features/search/meaning/meaning'), 'meaningProjection'),
  ...onDemand(() => import('./features/lessons/projection'), 'lessonProjection'),
  ...onDemand(() => import('./features/recall/recaps'), 'briefProjection'),
})

/**
 * Each sorts its operations by weight. Those that are `reading` may read a whole conversation while a person waits, and
 * `long` ones many. The server gives each of these two kinds a thread.
 */
const FEATURES = [
  ingest,
  settings,
  versions,
  keepits,
  notes,
  journal,
  lessons,
  search,
  activity,
  compositions,
  browse,
  recall,
  briefs,
  integrity,
  transfer,
  remotes,
  wiring,
  agent,
  demo,
]

export type OperationWeight = 'light' | 'reading' | 'long'

type ValuesOf<Union> = Union extends unknown ? NonNullable<Union[keyof Union]> : never
type Joined<Union> = (Union extends unknown ? (one: Union) => void : never) extends (all: infer All) => void
  ? All
  : never
type Operations = Joined<ValuesOf<(typeof FEATURES)[number]>>
type Operation = (context: Context, ...rest: unknown[]) => unknown

export type OperationName = keyof Operations

export const OPERATIONS = FEATURES.flatMap((feature) =>
  Object.entries(feature).flatMap(([weight, group]) =>
    Object.entries(group).map(([name, run]) => ({
      name: name as OperationName,
      weight: weight as OperationWeight,
      run: run as Operation,
    })),
  ),
)

type Bound<Run> = Run extends (context: Context, ...rest: infer Rest) => infer Result
  ? (...rest: Rest) => Promise<Awaited<Result>>
  : never

export interface CarryoverOptions {
  /** The store. */
  home: string
  clients: ClientPlaces
  /** The user's own folder. Unless given, the system is asked. */
  userHome?: string
  /** PostgreSQL, for notes and the journal. Unless given, they are in the store. */
  databaseUrl?: string
  /** What starts another Carryover on a thread. Without it, a large sync keeps to one. */
  threadScript?: string
  /** Without it, only the local engine works. */
  models?: ModelAccess
  /** Without it, only a folder can be a remote. */
  cloud?: CloudAccess
}

/** Every method fails with a `CarryoverError`. */
export type Carryover = { [Name in OperationName]: Bound<Operations[Name]> } & {
  options: CarryoverOptions
  home: string
  /** Where transcripts are looked for. */
  searched: string[]
  close: () => Promise<unknown>
}

/** A client without a place still reads its archives, and nothing is in the folder that stands in for its own. */
function clientsAt(places: ClientPlaces, store: Store): Clients {
  const placed = ClientId.options.filter((id) => places[id])
  if (placed.length === 0) throw new CarryoverError('INVALID_CONFIG', 'No client has a folder. Give that of one.')
  const placeOf = (id: ClientId): ClientPlace => places[id] ?? { folder: join(store.paths.cache, 'nowhere') }
  const others = OTHER_CLIENTS.map(([id, make]) => make(placeOf(id), store.paths))
  const turnedOff = async (): Promise<ClientId[]> => (await store.config.read()).disabledClients
  return new Clients(claudeCode(placeOf('claude-code')), others, placed, turnedOff)
}

export function openCarryover(options: CarryoverOptions): Carryover {
  const home = resolve(options.home)
  const { userHome = homedir(), clients, databaseUrl, models, cloud, threadScript } = options
  const own = { home, userHome, clients, databaseUrl, models, cloud, threadScript }
  const store = new Store(home, migrationsFor(true))
  let projections: Promise<Projection[]> | undefined
  const context: Context = {
    store,
    clients: clientsAt(options.clients, store),
    userHome,
    startThread: threadScript ? async () => new (await import('./system/thread')).Thread(threadScript, own) : undefined,
    projections: () => (projections ??= Promise.all(PROJECTIONS.map((projectionOf) => projectionOf(context)))),
    database: new Database(store.paths, options.databaseUrl),
    caches: new CacheDatabases(store.paths),
    models: options.models ?? {},
    cloud: cloud ?? {},
    conversations: new LRUCache({ maxSize: CACHED_TOKENS }),
    glances: new LRUCache({ max: CACHED_GLANCES }),
  }
  const methods = OPERATIONS.map(({ name, run }) => [
    name,
    async (...rest: unknown[]): Promise<unknown> => {
      try {
        return await run(context, ...rest)
      } catch (error) {
        throw explain(error)
      }
    },
  ])
  return {
    ...Object.fromEntries(methods),
    options: own,
    home,
    searched: context.clients.roots,
    close: () => Promise.all([context.database.close(), context.caches.close()]),
  } as Carryover
}
