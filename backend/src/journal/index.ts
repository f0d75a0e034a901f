// The journal's functions. Kysely is slow to load, so each is fetched when it is first called.
import { journalRoutes } from '@carryover/shared'

type Functions = typeof import('./functions')

const lazy = <Name extends keyof Functions>(name: Name): Functions[Name] =>
  (async (...args: unknown[]) =>
    ((await import('./functions'))[name] as (...args: unknown[]) => unknown)(...args)) as Functions[Name]

/** One for each of its routes, which takes that route's request. */
export const JOURNAL_ROUTES = Object.fromEntries(
  Object.keys(journalRoutes).map((name) => [name, lazy(name as keyof typeof journalRoutes)]),
) as Pick<Functions, keyof typeof journalRoutes>

export const journal = {
  getAnySession: lazy('getAnySession'),
  listOpenWork: lazy('listOpenWork'),
  recordDecision: lazy('recordDecision'),
  keepUpJournal: lazy('keepUpJournal'),
  fillJournal: lazy('fillJournal'),
  catchUpJournal: lazy('catchUpJournal'),
  purgeFromJournal: lazy('purgeFromJournal'),
}
