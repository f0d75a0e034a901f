// What the user asks for again and again, or has stated as lasting. docs/lessons.md has the reasons.
import { forbids, isLasting, isLocal, isRule, reportsOrAsks } from '../../conversation/cues'
import { baseName, isDocument } from '../../conversation/paths'
import { countWords } from '../../conversation/sentences'
import { fingerprint } from '../../system/hash'
import { daysBetween, groupBy, placeOf, countSessions, type Finding, type Sighting } from './finding'
import { filesIn, type TurnRow } from './tables'
import { HANDING_IN, likeness, PRIOR_TEXTS, rarity, shareIn, termsIn, type Weigh } from './terms'
import { phrasesOf, wishesOf, type Wish, type Wording } from './wishes'

export const RULES = {
  /** In so many sessions a wish is a rule. In one fewer it is a suggestion, unless it is worded as a rule. */
  sessions: 3,
  /** Unless it is worded as a rule, it must also come up in this share of the project's sessions. */
  leastShare: 0.06,
  /** How alike the wishes that share a phrase must be: on average for a rule, for a suggestion, and each one. */
  cohesion: 0.5,
  leastCohesion: 0.35,
  member: 0.22,
  /** The shares of them after which the agent acted, and that opened their session. */
  leastActed: 0.6,
  mostTasks: 0.4,
  /** Of the turns that speak of a phrase, at least this share must ask for it. Otherwise it is a topic. */
  leastAsked: 0.13,
  /** Where some ask for the opposite, this share must agree. */
  leastAgreeing: 0.75,
  /** Two wordings are of one matter when they are so alike. */
  same: 0.6,
  /** A rule is known by the terms that this share of its wishes have. */
  core: 0.4,
  halfLifeDays: 60,
  /** The claim of a lasting statement, beside that of a wish in one session. */
  lasting: 6,
  /** So many phrases are looked into, and the latest so many wishes of each are compared. */
  mostPhrases: 400,
  mostCompared: 16,
  quoteWords: 8,
}

const SECOND_QUOTE_LENGTH = 170
/** A version, a count or a ticket belongs to one occasion. */
const NUMBERED = /\d{2}|\d\.\d|#\d|\bv\d/

interface Project {
  /** How many turns speak of all of these terms. */
  turnsWith: (terms: string[]) => number
  /** Whether a source file is named after them, which makes them a topic. */
  isNamed: (terms: string[]) => boolean
  /** The time of its latest work. */
  now: string
  sessionCount: number
}

interface Member {
  wish: Wish
  wording: Wording
  /** How like the wishes of other sessions it is. */
  centrality: number
}

const mean = (values: number[]): number => values.reduce((total, one) => total + one, 0) / Math.max(1, values.length)
const sessionsOf = (members: Member[]): number => countSessions(members.map(({ wish }) => wish))

function sightingOf({ wish }: Pick<Member, 'wish'>): Sighting {
  const [{ text: quote }] = wish.wordings
  return { ...placeOf(wish), quote, key: fingerprint('rule', quote.toLowerCase()) }
}

/** Of each wish, the part that holds the phrase. */
function membersOf(phrase: string[], wishes: Wish[], weigh: Weigh): Member[] {
  const parts = wishes.map((wish) => ({
    wish,
    wording: wish.wordings.findLast(({ terms }) => phrase.every((term) => terms.includes(term))) ?? wish.wordings[0],
  }))
  const compared = parts.slice(-RULES.mostCompared)
  return parts.slice(-4 * RULES.mostCompared).map(({ wish, wording }) => {
    const alike = compared
      .filter((other) => other.wish.sessionId !== wish.sessionId)
      .map((other) => likeness(wording.terms, other.wording.terms, weigh))
    return { wish, wording, centrality: mean(alike.sort((a, b) => b - a).slice(0, 3)) }
  })
}

/** The one or two wordings that say most of what the others say, and least that is their own. */
function quotesOf(members: Member[], weigh: Weigh): Wording[] {
  const uses = groupBy(
    members.flatMap((member) => member.wish.wordings.map((wording) => ({ member, wording }))),
    ({ wording }) => wording.terms,
  )
  const spreadOf = (term: string): number => sessionsOf((uses.get(term) ?? []).map(({ member }) => member))
  const spreads = new Map([...uses.keys()].map((term) => [term, spreadOf(term)]))
  const worthOf = ({ text, terms }: Wording, centrality: number): number => {
    const recurring = terms.filter((term) => (spreads.get(term) ?? 0) > 1)
    const fullness = Math.min(1, countWords(text) / RULES.quoteWords)
    return (
      shareIn(terms, recurring, weigh) ** 1.5 *
      centrality *
      Math.sqrt(fullness) *
      (NUMBERED.test(text) || reportsOrAsks(text) ? 0.2 : 1)
    )
  }
  const ranked = members
    .flatMap(({ wish, wording, centrality }) =>
      [...new Set([wording, wish.wordings[0]])].map((one) => ({ one, worth: worthOf(one, centrality) })),
    )
    .reverse()
    .sort((a, b) => b.worth - a.worth)
  const [{ one: first, worth: most }] = ranked as [(typeof ranked)[number]]
  const second = ranked.find(
    ({ one, worth }) =>
      worth > 0.6 * most &&
      forbids(one.text) === forbids(first.text) &&
      shareIn(one.terms, first.terms) < 0.8 &&
      !one.text.includes(first.text) &&
      first.text.length + one.text.length < SECOND_QUOTE_LENGTH,
  )
  return second ? [first, second.one] : [first]
}

/** Of two that contradict each other the newer stands, so those from before a change of mind do not count. */
function sinceLastReversal(members: Member[], weigh: Weigh): Member[] {
  const last = members.at(-1)?.wording
  const reversed = members.findLastIndex(
    ({ wording }) =>
      last && forbids(wording.text) !== forbids(last.text) && likeness(wording.terms, last.terms, weigh) >= RULES.same,
  )
  return members.slice(reversed + 1)
}

function findingOf(members: Member[], quotes: Wording[], isLearned: boolean, claim: number, now: string): Finding {
  const sightings = members.map(sightingOf)
  const core = [...groupBy(members, ({ wording }) => wording.terms)].flatMap(([term, own]) =>
    own.length >= RULES.core * members.length ? term : [],
  )
  const age = daysBetween(sightings.at(-1)?.timestamp ?? now, now)
  return {
    kind: 'rule',
    text: quotes.map(({ text }) => `"${text}"`).join(' / '),
    sightings,
    isLearned,
    rank: claim / (1 + age / RULES.halfLifeDays),
    terms: core.length > 1 ? core : (quotes[0]?.terms ?? []),
  }
}

function recurring(wishes: Wish[], weigh: Weigh, project: Project): Finding[] {
  const { turnsWith, now } = project
  const candidates = [...groupBy(wishes, ({ wordings: [whole] }) => phrasesOf(whole))]
    .map(([phrase, own]) => ({ phrase: phrase.split(' '), own, count: own.length > 1 ? countSessions(own) : 1 }))
    .filter(({ count }) => count >= RULES.sessions - 1)
    .sort((a, b) => b.count - a.count)
    .slice(0, RULES.mostPhrases)
    .map(({ phrase, own }) => {
      const all = membersOf(phrase, own, weigh)
      const members = all.filter(
        ({ centrality, wording }) => centrality >= RULES.member && !reportsOrAsks(wording.text),
      )
      // Words that are mostly asked about, or reported, name a topic.
      const cohesion = mean(all.map(({ centrality }) => centrality)) * Math.sqrt(members.length / all.length)
      return { phrase, members, cohesion, claim: sessionsOf(members) * cohesion }
    })
    .filter(({ cohesion }) => cohesion >= RULES.leastCohesion)
    .sort((a, b) => b.claim - a.claim)
  const taken = new Set<Wording>()
  const quoted: string[][] = []
  const findings: Finding[] = []
  for (const { phrase, members: all, cohesion } of candidates) {
    if (quoted.some((terms) => phrase.every((term) => terms.includes(term)))) continue
    if (all.filter(({ wording }) => taken.has(wording)).length > all.length / 2) continue
    const members = sinceLastReversal(all, weigh)
    const [count, asked] = [sessionsOf(members), members.length / Math.max(members.length, turnsWith(phrase))]
    const isStated = members.filter(({ wording }) => isRule(wording.text)).length >= members.length / 2
    const acted = mean(members.map(({ wish }) => Number(wish.hasActed)))
    if (count < RULES.sessions - 1 || (!isStated && (asked < RULES.leastAsked || acted < RULES.leastActed))) continue
    if (count < RULES.sessions && cohesion < RULES.same) continue
    const quotes = quotesOf(members, weigh)
    // A wish for the opposite is no evidence of it.
    const agreeing = members.filter(({ wording }) => forbids(wording.text) === forbids(quotes[0]?.text ?? ''))
    const isTask =
      mean(
        members.map(({ wish, wording }) => Number(wish.isOpening && wish.wordings[0].text.startsWith(wording.text))),
      ) > RULES.mostTasks
    // The user has asked for it both ways.
    const isDisputed = agreeing.length < members.length
    const handsIn = phrase.every((term) => HANDING_IN.has(term))
    const isLearned =
      (isStated && cohesion >= RULES.cohesion && !isDisputed) ||
      (count >= Math.max(RULES.sessions, RULES.leastShare * project.sessionCount) &&
        cohesion >= RULES.cohesion &&
        agreeing.length >= RULES.leastAgreeing * members.length &&
        !isTask &&
        !handsIn &&
        !project.isNamed(phrase) &&
        !NUMBERED.test(quotes[0]?.text ?? ''))
    if (!handsIn) for (const { wording } of all) taken.add(wording)
    if (isLearned) quoted.push(...quotes.map(({ terms }) => terms))
    findings.push(findingOf(agreeing, quotes, isLearned, count * cohesion * Math.sqrt(asked) * (isStated ? 3 : 2), now))
  }
  return findings
}

/** Each matter once, in its newest words. */
function stated(wishes: Wish[], weigh: Weigh, now: string): Finding[] {
  const matters: Member[][] = []
  for (const wish of wishes
    .filter(
      ({ wordings: [{ text, terms }] }) =>
        terms.length > 1 && (isRule(text) || isLasting(text)) && !reportsOrAsks(text) && !isLocal(text),
    )
    .slice(-RULES.mostPhrases)) {
    const member = { wish, wording: wish.wordings[0], centrality: 1 }
    const matter = matters.find((some) => isSameMatter(some.at(-1)?.wording.terms ?? [], member.wording.terms, weigh))
    if (matter) matter.push(member)
    else matters.push([member])
  }
  return matters.map((matter) => {
    const { wording } = matter.at(-1) as Member
    const agreeing = matter.filter(
      (one) => forbids(one.wording.text) === forbids(wording.text) && shareIn(one.wording.terms, wording.terms) > 0.7,
    )
    const isLearned = agreeing.some((one) => isLasting(one.wording.text)) || sessionsOf(agreeing) > 1
    return findingOf(agreeing, [wording], isLearned, RULES.lasting + sessionsOf(agreeing), now)
  })
}

const CUES = new Set(termsIn('always never future forward rule stop avoid'))
const withoutCues = (terms: string[]): string[] => terms.filter((term) => !CUES.has(term))
const isSameMatter = (one: string[], other: string[], weigh: Weigh): boolean =>
  Math.max(likeness(withoutCues(one), withoutCues(other), weigh), likeness(withoutCues(one), withoutCues(other))) >=
  RULES.same

/** The terms of the names of the project's source files. */
function fileNames(turns: TurnRow[]): string[][] {
  const paths = new Set(turns.flatMap((turn) => filesIn(turn).map(([path]) => baseName(path))))
  return [...paths]
    .filter((name) => !isDocument(name) && !/test|spec/i.test(name))
    .map((name) => termsIn(name.replace(/\.\w+$/, '')))
}

export function ruleFindings(turns: TurnRow[], turnsWith: Project['turnsWith'], now: string): Finding[] {
  const names = fileNames(turns)
  const isNamed: Project['isNamed'] = (terms) => names.some((name) => terms.every((term) => name.includes(term)))
  const wishes = wishesOf(turns)
  const holding = groupBy(wishes, ({ wordings: [{ terms }] }) => terms)
  const weights = new Map([...holding].map(([term, own]) => [term, rarity(own.length, wishes.length + PRIOR_TEXTS)]))
  const weigh: Weigh = (term) => weights.get(term) ?? 1
  const lastOf = ({ sightings }: Finding): string => sightings.at(-1)?.timestamp ?? ''
  const all = [
    ...stated(wishes, weigh, now),
    ...recurring(wishes, weigh, { turnsWith, isNamed, now, sessionCount: countSessions(wishes) }),
  ]
  const kept: Finding[] = []
  // Of one matter the newest stands, and a suggestion gives way to a rule that it agrees with.
  for (const finding of all.sort((a, b) => lastOf(b).localeCompare(lastOf(a)))) {
    const at = kept.findIndex(({ terms }) => isSameMatter(terms, finding.terms, weigh))
    const newer = kept[at]
    if (!newer) kept.push(finding)
    else if (forbids(newer.text) === forbids(finding.text)) kept[at] = joined(newer, finding)
  }
  return kept
}

function joined(newer: Finding, older: Finding): Finding {
  const isOlderBetter =
    older.isLearned && (!newer.isLearned || (older.rank > newer.rank && !isLasting(newer.text.slice(1))))
  const places = new Map([...older.sightings, ...newer.sightings].map((one) => [`${one.sessionId} ${one.turn}`, one]))
  const sightings = [...places.values()].sort((a, b) => a.timestamp.localeCompare(b.timestamp))
  return { ...(isOlderBetter ? older : newer), sightings, rank: Math.max(newer.rank, older.rank) }
}
