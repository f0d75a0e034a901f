import type { CacheDatabases } from '../db/cache-databases'
import type { Database } from '../db/database'
import type { Ingest } from '../ingest/ingest'
import type { ModelAccess } from '../models/engine'

/** What every feature works on. */
export interface Context extends Ingest {
  database: Database
  caches: CacheDatabases
  models: ModelAccess
}
