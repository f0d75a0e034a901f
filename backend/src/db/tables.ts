import type { Kysely } from 'kysely'

/** A project is known by its folder's id and, in a shared database, by its git remote where it has one. */
export interface InProject {
  project_id: string | null
  project_remote: string | null
}

/** The journal's rows are shaped in journal/entries.ts, by the API's schemas. */
export type TableRow = Record<string, unknown>

type JournalTable =
  | 'sessions'
  | 'intents'
  | 'resonances'
  | 'agent_contexts'
  | 'choice_points'
  | 'breathing_cycles'
  | 'snapshots'
  | 'memory_queries'
  | 'deleted_entries'
  | 'latest_agent_contexts'
  | 'session_summary'

export interface Tables extends Record<JournalTable, TableRow> {
  carryover_schema: { version: number }
  notes: InProject & {
    id: string
    text: string
    category: string
    weight: number
    author: 'user' | 'agent'
    created_at: string
    updated_at: string
  }
}

export type Db = Kysely<Tables>
