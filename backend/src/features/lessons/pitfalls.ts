// Solved failures, merged where they are the same failure.
import { groupBy, placeOf, countSessions, type Finding } from './finding'
import { pitfallText, solutionText } from './pitfall-text'
import type { PlacedEpisode } from './tables'
import { alikeness } from './signatures'
import { PRIOR_TEXTS, rarity } from './terms'

/** Of two complaints, by their terms' rarity. */
const SAME_FAILURE = 0.7
/** A failure keeps returning when so many of the project's latest sessions met it. One that took an edit is cheap to meet again, and must be commoner. A hook blocks every time. */
const RETURNING = { sessions: 3, blocked: 2, among: { workaround: 40, edit: 8 } }
/** A complaint is compared with those that share one of its rarest terms, and with the latest so many of them. */
const [RAREST_TERMS, MOST_COMPARED] = [6, 30]

const LATEST = 4
/** How well it must be explained for the brief. Another way to run a command explains itself, unless that forced it. */
const CLEAR = { workaround: 0.3, other: 0.5 }

const termsOf = ({ signatures }: PlacedEpisode): string[] => signatures[0]?.terms ?? []

function merged(episodes: PlacedEpisode[]): PlacedEpisode[][] {
  const holding = groupBy(episodes, termsOf)
  const weigh = (term: string): number => rarity(holding.get(term)?.length ?? 0, episodes.length + PRIOR_TEXTS)
  const groups: PlacedEpisode[][] = []
  const byTerm = new Map<string, PlacedEpisode[][]>()
  for (const episode of episodes) {
    const [terms, [signature]] = [termsOf(episode), episode.signatures]
    const shared = terms.filter((term) => byTerm.has(term)).sort((a, b) => weigh(b) - weigh(a))
    const group = shared
      .slice(0, RAREST_TERMS)
      .flatMap((term) => byTerm.get(term)?.slice(-MOST_COMPARED) ?? [])
      .find(
        ([first]) =>
          first?.signatures[0] && signature && alikeness(signature, first.signatures[0], weigh) >= SAME_FAILURE,
      )
    if (group) group.push(episode)
    else {
      groups.push([episode])
      for (const term of terms)
        byTerm.set(term, [...(byTerm.get(term)?.slice(-MOST_COMPARED) ?? []), ...groups.slice(-1)])
    }
  }
  return groups
}

/** `sessionIds` are the project's, the latest first. */
export function pitfallFindings(episodes: PlacedEpisode[], sessionIds: string[]): Finding[] {
  return merged(episodes).map((group) => {
    // Where one complaint has several causes, the one that comes again word for word is the usual one.
    const repeated = group.filter((one) =>
      group.slice(-MOST_COMPARED).some((other) => other.key === one.key && other.sessionId !== one.sessionId),
    )
    // A fix may be reversed later, so it is told by the clearest of the latest.
    const told = (repeated.length > 0 ? repeated : group)
      .slice(-LATEST)
      .reduce((best, one) => (one.clarity + 0.1 >= best.clarity ? one : best))
    const count = countSessions(group)
    const latest = sessionIds.slice(0, RETURNING.among[told.isWorkaround ? 'workaround' : 'edit'])
    const lately = countSessions(group.filter(({ sessionId }) => latest.includes(sessionId)))
    const isReturning = lately >= (told.isBlocked ? RETURNING.blocked : RETURNING.sessions)
    return {
      kind: 'pitfall',
      // Where it has come up in several sessions, the file and line of one say nothing.
      text: pitfallText(told, count > 1 ? told.signatures[0]?.line.replace(/^\S+\.\w{1,6}:\d[\d:]* /, '') : undefined),
      sightings: group.map((one) => ({
        ...placeOf(one),
        quote: `${one.signatures[0]?.line} → ${solutionText(one)}`,
        key: one.key,
      })),
      isLearned: true,
      rank:
        isReturning && told.clarity >= (told.isWorkaround && !told.isBlocked ? CLEAR.workaround : CLEAR.other)
          ? count
          : 0,
      terms: termsOf(told),
    }
  })
}
