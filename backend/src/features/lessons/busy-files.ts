import { groupBy } from './finding'
import { filesIn, type TurnRow } from './tables'

/** A session's files count half after so many later sessions. */
const HALF_LIFE_SESSIONS = 20
const [LEAST_SESSIONS, LEAST_SHARE] = [3, 0.15]

const weightOf = (ages: Iterable<number>): number =>
  [...ages].reduce((total, age) => total + 0.5 ** (age / HALF_LIFE_SESSIONS), 0)

/** The files that the latest sessions opened most. `turns` come oldest first. */
export function busyFiles(turns: TurnRow[], most: number): string[] {
  const ages = new Map<string, number>()
  const opened = new Map<string, Set<number>>()
  for (const turn of turns.toReversed()) {
    const age = ages.get(turn.sessionId) ?? ages.size
    ages.set(turn.sessionId, age)
    for (const [path] of filesIn(turn)) opened.set(path, (opened.get(path) ?? new Set<number>()).add(age))
  }
  const least = LEAST_SHARE * weightOf(ages.values())
  return [...opened]
    .filter(([, own]) => own.size >= LEAST_SESSIONS)
    .map(([path, own]) => ({ path, weight: weightOf(own) }))
    .filter(({ weight }) => weight >= least)
    .sort((a, b) => b.weight - a.weight)
    .slice(0, most)
    .map(({ path }) => path)
}

/** By session, the files that it changed, those of its latest turns first. `turns` come oldest first. */
export function changedFiles(turns: TurnRow[]): Map<string, string[]> {
  const changed = (own: TurnRow[]): string[] =>
    own.toReversed().flatMap((turn) => filesIn(turn).flatMap(([path, isChanged]) => (isChanged ? path : [])))
  return new Map(
    [...groupBy(turns, ({ sessionId }) => [sessionId])].map(([id, own]) => [id, [...new Set(changed(own))]]),
  )
}
