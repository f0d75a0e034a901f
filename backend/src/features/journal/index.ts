// The journal's functions. Kysely is slow to load, so each is fetched when it is first called.

type Functions = typeof import('./functions')

const lazy = <Name extends keyof Functions>(name: Name): Functions[Name] =>
  (async (...args: unknown[]) =>
    ((await import('./functions'))[name] as (...args: unknown[]) => unknown)(...args)) as Functions[Name]

// prettier-ignore
const NAMES = [
  'getJournal', 'listJournalSessions', 'createJournalSession', 'heartbeat', 'setSessionStatus', 'continueSession',
  'createIntent', 'listIntents', 'getIntent', 'updateIntent', 'completeIntent', 'deleteIntent',
  'createResonance', 'listResonances', 'createContext', 'mergeContext', 'latestContext', 'listContexts',
  'createChoicePoint', 'listChoicePoints', 'decide', 'createCycle', 'listCycles', 'completeCycle',
  'createSnapshot', 'listSnapshots', 'getSnapshot', 'restoreSnapshot', 'queryJournal',
  'getAnySession', 'listOpenWork', 'recordDecision', 'keepUpJournal', 'fillJournal', 'catchUpJournal', 'purgeFromJournal',
] as const

/** Each of its routes has a function of the same name, which takes that route's request. */
export const journal = Object.fromEntries(NAMES.map((name) => [name, lazy(name)])) as Pick<
  Functions,
  (typeof NAMES)[number]
>
