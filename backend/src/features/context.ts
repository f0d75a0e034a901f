import type { LRUCache } from 'lru-cache'
import type { Conversation } from '../conversation/conversation'
import type { Database } from '../db/database'
import type { ModelAccess } from '../models/engine'
import type { Store } from '../store/store'
import type { SearchIndex } from './search/search-index'

/** What every feature works on. */
export interface Context {
  store: Store
  database: Database
  index: SearchIndex
  /** Claude Code's own folder. */
  claudeDir: string
  models: ModelAccess
  /** Conversations lately read, and glances at transcripts that are not in memory, by what they were read from. */
  conversations: LRUCache<string, Promise<Conversation>>
  glances: LRUCache<string, Glance>
}

export interface Glance {
  /** Why it is no session, if it is none. */
  skipReason?: string
  sessionId: string | null
  title: string
  cwd: string | null
  gitBranch: string | null
  lastTimestamp: string | null
}
