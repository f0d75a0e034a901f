import type { Kysely } from 'kysely'

/** A project is known by its folder's id and, in a shared database, by its git remote where it has one. */
export interface InProject {
  project_id: string | null
  project_remote: string | null
}

export interface Tables {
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
