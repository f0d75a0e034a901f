// Which of the journal's open intents a new session may have to take up. The brief only counts the others.
import { parseReference, type Intent } from '@carryover/shared'
import { dateOf, type Located } from '../../catalog/sessions/lookup'
import { placeOf, type Cast } from './cast'

/** A session's end is its last so many turns, or minutes. */
const END = { turns: 2, ms: 20 * 60_000 }

const msBeforeEnd = (entry: Intent, { session }: Located): number =>
  Date.parse(dateOf(session)) - Date.parse(entry.updated_at)

const isFromEnd = (entry: Intent, from: Located): boolean =>
  from.session.turnCount - (parseReference(entry.reference ?? '').turns?.last ?? -Infinity) < END.turns ||
  msBeforeEnd(entry, from) < END.ms

const isTask = (entry: Intent): boolean => entry.intent_type === 'task'

/** The last session in this place, or a person's slight one after it. */
const isLast = (from: Located, { told }: Cast): boolean =>
  from === told ||
  (told !== undefined &&
    !from.session.startedBy &&
    placeOf(from) === placeOf(told) &&
    dateOf(from.session) >= dateOf(told.session))

function isInHand(entry: Intent, entries: Intent[], cast: Cast): boolean {
  const from = cast.others.find(({ session }) => session.sessionId === entry.session_id)
  if (!entry.derived || !from || msBeforeEnd(entry, from) < 0) return true
  // Agents often leave a list behind without ticking it off. One that is still worked on stands as a whole.
  const list = isTask(entry) ? entries.filter((one) => isTask(one) && one.session_id === entry.session_id) : [entry]
  return isLast(from, cast) && list.some((one) => isFromEnd(one, from))
}

/** Those that a person has made or touched, and those that the last session was still on. `entries` come newest first. */
export function inHandOf(entries: Intent[], cast: Cast): Intent[] {
  const inHand = entries.filter((entry) => isInHand(entry, entries, cast))
  // A list of tasks is worked from its top.
  return [...inHand.filter((entry) => !isTask(entry)), ...inHand.filter(isTask).reverse()]
}
