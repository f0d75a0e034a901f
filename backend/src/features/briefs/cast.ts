// The sessions that a brief speaks of.
import type { ClientId } from '@carryover/shared'
import type { Scope } from '../../catalog/projects/scope'
import { isPersons } from '../../catalog/sessions/last-session'
import { dateOf, type Located } from '../../catalog/sessions/lookup'
import { byPlace } from '../recall/last-state'

/** Work is parallel when it was touched within so many days of the project's latest. */
const PARALLEL_DAYS = 7
/** In one worktree, another branch's work must reach to within this of the last session's start. */
const SITTING_MS = 30 * 60_000

export interface BriefOptions {
  /** The session that asks. After a compaction it gets its own state back; otherwise it is left out. */
  sessionId?: string
  isAfterCompaction?: boolean
  /** That session's. Unless given, the main one. */
  client?: ClientId
}

export interface Cast {
  /** The session that asks, after a compaction. */
  own?: Located
  /** All but the one that asks, newest first. */
  others: Located[]
  /** The one whose state is told. */
  told?: Located
  parallel: Located[]
}

export const placeOf = ({ manifest, session }: Located): string => `${manifest.projectId} ${session.metadata.gitBranch}`

/** The newest session of each other branch or worktree that is in work. */
function parallelTo(last: Located, sessions: Located[]): Located[] {
  const persons = sessions.filter((one) => one !== last && isPersons(one.session))
  const latest = Math.max(...[last, ...persons.slice(0, 1)].map(({ session }) => Date.parse(dateOf(session))))
  const places = new Set([placeOf(last)])
  return persons.filter((one) => {
    const isHere = one.manifest.projectId === last.manifest.projectId
    if (latest - Date.parse(dateOf(one.session)) > PARALLEL_DAYS * 86_400_000) return false
    const before = Date.parse(last.session.firstTimestamp ?? dateOf(last.session)) - Date.parse(dateOf(one.session))
    return (!isHere || before < SITTING_MS) && !places.has(placeOf(one)) && places.add(placeOf(one))
  })
}

export function castOf(all: Located[], scope: Scope, { sessionId, isAfterCompaction }: BriefOptions): Cast {
  const others = all.filter(({ session }) => session.sessionId !== sessionId)
  const own = isAfterCompaction ? all.find(({ session }) => session.sessionId === sessionId) : undefined
  const told = own ?? byPlace(others, scope, scope.folder ?? undefined)[0]
  return { own, others, told, parallel: told && !own ? parallelTo(told, others) : [] }
}

/** Whether a person's session has begun in the same worktree since this one ended, and so has moved its files on. */
export const isOvertaken = ({ manifest, session }: Located, others: Located[]): boolean =>
  others.some(
    (one) =>
      one.manifest.projectId === manifest.projectId &&
      isPersons(one.session) &&
      (one.session.firstTimestamp ?? '') > dateOf(session),
  )
