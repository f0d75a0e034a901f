// The files that work like a prompt's has touched.
import { filesIn, type TurnRow } from '../lessons/tables'
import { distinctTerms, shareIn } from '../lessons/terms'
import type { Asker } from './asking'
import type { Query } from './relevance'

export const FILES = {
  /** They come from so many turns, each counting by its score to this power, and less where it opened many. */
  turns: 12,
  turnPower: 2,
  crowding: 0.3,
  /** What the project's latest work gains over old work. */
  fresh: 4,
  /** What a file counts for that was only read, and what it gains where the prompt has the words of its name. */
  read: 0.6,
  name: 1,
  /** Of the best one's score. */
  leastShare: 0.3,
  most: 8,
}

/** `found` are the turns most like the prompt, the best first. */
export function filesOf(
  found: { turn: TurnRow; standing: number; freshness: number }[],
  { terms, weigh }: Query,
  asker: Asker,
  prompt: string,
): string[] {
  const scores = new Map<string, number>()
  for (const { turn, standing, freshness } of found.filter(({ turn }) => turn.files !== '[]').slice(0, FILES.turns)) {
    const files = filesIn(turn)
    const weight = (standing ** FILES.turnPower * (1 + FILES.fresh * freshness)) / (3 + files.length) ** FILES.crowding
    for (const [path, isChanged] of files)
      scores.set(path, (scores.get(path) ?? 0) + weight * (isChanged ? 1 : FILES.read))
  }
  const nameOf = (path: string): string => path.slice(path.lastIndexOf('/') + 1)
  const ranked = [...scores]
    .map(([path, score]): [string, number] => {
      const named = distinctTerms(nameOf(path).replace(/\.\w+$/, ''))
      return [
        path,
        score * (1 + FILES.name * shareIn(named, terms, (term) => (terms.includes(term) ? weigh(term) : 0.4))),
      ]
    })
    .sort((a, b) => b[1] - a[1])
  return ranked
    .filter(
      ([path, score]) =>
        score >= FILES.leastShare * (ranked[0]?.[1] ?? 0) && !prompt.includes(nameOf(path)) && asker.exists(path),
    )
    .slice(0, FILES.most)
    .map(([path]) => path)
    .filter((path) => !asker.isMuted(path))
}

export function groupedPaths(paths: string[]): string {
  const folders = new Map<string, string[]>()
  for (const path of paths) {
    const folder = path.slice(0, path.lastIndexOf('/') + 1)
    folders.set(folder, [...(folders.get(folder) ?? []), path.slice(folder.length)])
  }
  return [...folders]
    .map(([folder, names]) =>
      folder && names.length > 1 ? `${folder}{${names.join(', ')}}` : folder + names.join(', '),
    )
    .join(', ')
}
