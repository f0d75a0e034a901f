import { groupBy } from './finding'
import { filesIn, type TurnRow } from './tables'

/** By session, the files that it changed, those of its latest turns first. `turns` come oldest first. */
export function changedFiles(turns: TurnRow[]): Map<string, string[]> {
  const changed = (own: TurnRow[]): string[] =>
    own.toReversed().flatMap((turn) => filesIn(turn).flatMap(([path, isChanged]) => (isChanged ? path : [])))
  return new Map(
    [...groupBy(turns, ({ sessionId }) => [sessionId])].map(([id, own]) => [id, [...new Set(changed(own))]]),
  )
}
