// The journal as a whole: for its page, the brief, search and the command line.
import type { ChoicePoint, Intent, JournalRequest, JournalResult } from '@carryover/shared'
import { isInScope } from '../../catalog/projects/rows'
import { scopeById, type Scope } from '../../catalog/projects/scope'
import { countWords } from '../../compress/sentences'
import type { Db } from '../../db/tables'
import type { Json } from '../../system/json'
import type { Context } from '../context'
import { KINDS, listEntries, type Entries, type EntryKind, type Listing } from './entries'

export const OPEN_STATUSES = ['pending', 'in_progress']

/** Unless either is given, every session. */
export interface JournalPart {
  scope?: Scope
  sessionId?: string
}

/** Sessions in the trash are left out. */
async function narrowing(
  context: Context,
  db: Db,
  { scope, sessionId }: JournalPart,
): Promise<(kind: EntryKind) => Listing['narrow']> {
  const trashed = (await context.store.manifests.all()).manifests.flatMap(({ trash }) => Object.keys(trash))
  let sessions = db.selectFrom('sessions').select('id')
  if (scope) sessions = sessions.where(isInScope(context, scope))
  if (sessionId) sessions = sessions.where('id', '=', sessionId)
  if (trashed.length > 0) sessions = sessions.where('id', 'not in', trashed)
  return (kind) => (query) => query.where(kind === 'sessions' ? 'id' : 'session_id', 'in', sessions)
}

export interface OpenWork {
  intents: Intent[]
  undecided: ChoicePoint[]
  decisions: ChoicePoint[]
}

/** A last prompt such as "Keep going" names no work. */
const saysWhat = ({ derived, intent_type, intent_text }: Intent): boolean =>
  !derived || intent_type !== 'request' || countWords(intent_text) > 2

/** The newest so many of each, newest first. */
export async function listOpenWork(context: Context, part: JournalPart, limit: number): Promise<OpenWork> {
  if (!context.database.exists) return { intents: [], undecided: [], decisions: [] }
  return context.database.read(async (db) => {
    const narrow = (await narrowing(context, db, part))('intents')
    const newest = { narrow, limit, isNewestFirst: true }
    return {
      intents: (await listEntries(db, 'intents', { ...newest, limit: limit * 2, where: { status: OPEN_STATUSES } }))
        .filter(saysWhat)
        .slice(0, limit),
      undecided: await listEntries(db, 'choice_points', { ...newest, where: { status: 'pending' } }),
      decisions: await listEntries(db, 'choice_points', {
        ...newest,
        where: { status: 'decided' },
        narrow: (query) => (narrow?.(query) ?? query).orderBy('decided_at', 'desc'),
      }),
    }
  })
}

export async function getJournal(
  context: Context,
  { query: { projectId, session_id, limit } }: JournalRequest<'getJournal'>,
): JournalResult<'getJournal'> {
  const part = {
    sessionId: session_id,
    scope: projectId && !session_id ? await scopeById(context, projectId) : undefined,
  }
  const open = await listOpenWork(context, part, limit)
  return context.database.read(async (db) => {
    const narrow = await narrowing(context, db, part)
    let is_complete = true
    async function newest<Kind extends EntryKind>(kind: Kind, also: Entries[Kind][] = []): Promise<Entries[Kind][]> {
      const found = await listEntries(db, kind, { narrow: narrow(kind), limit, isNewestFirst: true })
      is_complete &&= found.length < limit
      return [...new Map([...found, ...also].map((entry) => [(entry as Json)[KINDS[kind].id], entry])).values()]
    }
    const entries = {
      sessions: await newest('sessions'),
      intents: await newest('intents', open.intents),
      choice_points: await newest('choice_points', open.undecided),
      snapshots: await newest('snapshots'),
      resonances: await newest('resonances'),
      breathing_cycles: await newest('breathing_cycles'),
    }
    return { ...entries, is_complete }
  })
}
