// Earlier conclusions that bear on a prompt, and the files that such work touched.
import { formatReference, localDay, tokenCost } from '@carryover/shared/text'
import type { Rows } from '../../db/sqlite-reader'
import { groupBy } from '../lessons/finding'
import { Postings } from '../lessons/postings'
import { TURN_COLUMNS, whoseText, WITH_SESSION, type StoredStatement, type TurnRow } from '../lessons/tables'
import { likeness, shareIn } from '../lessons/terms'
import { percent, silence, type Answer, type Asker, type Line } from './asking'
import { filesOf, groupedPaths } from './file-lines'
import { followUpLines } from './follow-ups'
import { queryOf, relevanceOf, type Query, type TurnClues } from './relevance'

export const PROMPTS = {
  /** So many turns are looked into. Their score is the weight that they hold, less for a long one, and more for what they asked. */
  candidates: 30,
  lengthPower: 0.15,
  asked: 0.5,
  halfLifeDays: 3,
  sittingDays: 0.15,
  /** The project must know this share of the prompt, and one turn must hold this weight of it. */
  leastKnown: 0.5,
  leastHeld: 0.8,
  /** The relevance that the best statement needs, and how far below it another of the same turn may be. */
  leastRelevance: -2.3,
  spread: 2.4,
  /** How far below it the first statement of another turn of a told session may be, and that of another session. */
  turnSpread: 1.2,
  sessionSpread: 0.2,
  /** A statement is no news if it is so like one that is told, or if the prompt has this share of it. */
  repeat: 0.6,
  echo: 0.8,
  /** So many statements of what was then done come with a turn, from a later one if they are within this of its relevance. */
  outcomes: 2,
  outcomeSpread: 3,
  perTurn: 7,
  mostTurns: 3,
  mostSessions: 2,
  /** What is kept back for the files. */
  filesShare: 0.15,
}

export interface Found extends TurnClues {
  /** Its score as a share of the best turn's. */
  standing: number
  turn: TurnRow
  statements: StoredStatement[]
}

interface Ranked {
  found: Found
  statement: StoredStatement
  relevance: number
}

/** What a line costs beside its quotes and its request: a date, a reference and labels. */
const [LINE_TOKENS, QUOTE_TOKENS] = [34, 3]
const SPEAKERS = { user: 'User', agent: 'Agent', outcome: 'Agent, after its changes' }
const DAY_MS = 86_400_000

const split = (terms: string): string[] => (terms ? terms.split(' ') : [])

export function turnsFor(rows: Rows, postings: Postings, { terms, weigh }: Query): Found[] {
  const weights = new Map(postings.best(terms, PROMPTS.candidates, weigh))
  const turns = rows.all<TurnRow & { statements: string; is_corrected: number }>(
    `select ${TURN_COLUMNS}, x.statements, (select is_correction from turns n where n.id = t.id + 1) as is_corrected
     from turns t ${WITH_SESSION} join statements x on x.id = t.id where t.id in (select value from json_each(?))`,
    JSON.stringify([...weights.keys()]),
  )
  const found = turns.map((turn): Found => {
    const all = JSON.parse(turn.statements) as StoredStatement[]
    const held = weights.get(turn.id) ?? 0
    const asked = split(turn.request_terms).reduce((total, term) => total + weigh(term), 0)
    const age = Math.max(0, postings.latestMs - Date.parse(turn.timestamp)) / DAY_MS
    return {
      turn,
      // What the user then objected to is no conclusion.
      statements: turn.is_corrected ? [] : all,
      held,
      asked,
      standing: (held + PROMPTS.asked * asked) / (8 + all.length) ** PROMPTS.lengthPower,
      freshness: 1 / (1 + age / PROMPTS.halfLifeDays),
      immediacy: 1 / (1 + age / PROMPTS.sittingDays),
      company: 0,
    }
  })
  const best = Math.max(...found.map(({ standing }) => standing))
  const sessions = new Map<string, number>()
  for (const { turn, standing } of found)
    sessions.set(turn.sessionId, (sessions.get(turn.sessionId) ?? 0) + standing ** 2)
  const bestSession = Math.max(...sessions.values())
  return found
    .map((one) => ({
      ...one,
      standing: one.standing / best,
      company: (sessions.get(one.turn.sessionId) ?? 0) / bestSession,
    }))
    .sort((a, b) => b.standing - a.standing)
}

const keyOf = ({ turn, statements }: Found, statement: StoredStatement): string =>
  `${turn.sessionId}:${turn.turn}.${statements.indexOf(statement)}`

/** Items that stood under one title have it once. */
function quoted(statements: StoredStatement[]): string {
  const parts = statements.map(([text, , , role], i) => {
    const [before = '', , , roleBefore] = statements[i - 1] ?? []
    if (role !== roleBefore) return `${SPEAKERS[role]}: ${text}`
    const title = text.slice(0, text.indexOf(': ') + 2)
    return `… ${title.length > 2 && before.startsWith(title) ? text.slice(title.length) : text}`
  })
  return parts.join(' ')
}

type Chosen = [found: Found, told: StoredStatement[]]

function turnText([{ turn, statements }, told]: Chosen): string {
  const ordered = statements.filter((one) => told.includes(one))
  const hasSubject = ordered[0]?.[3] !== 'user' && split(turn.request_terms).length > 2
  const reference = formatReference(turn.sessionId, turn.turn)
  return `[${reference}]${whoseText(turn)}${hasSubject ? ` On "${turn.request}"` : ''} ${quoted(ordered)}`
}

/** One session's work, in the order in which it was done, so that what came later has the last word. */
function lineOf(own: Chosen[], files: string[], query: Query): Line {
  const [[{ turn, held }]] = own as [Chosen]
  const ordered = own.toSorted(([a], [b]) => a.turn.turn - b.turn.turn)
  const dayOf = (i: number): string => localDay(ordered[i]?.[0].turn.timestamp ?? '')
  const turns = ordered.map((one, i) =>
    i === 0
      ? `${dayOf(i)} ${turnText(one)}`
      : `Later${dayOf(i) === dayOf(i - 1) ? '' : `, ${dayOf(i)}`} ${turnText(one)}`,
  )
  const said = own.flatMap(([, told]) => told.flatMap(([, terms]) => split(terms)))
  const matched = query.terms.filter((term) => said.includes(term))
  const text = `- ${turns.join(' ')}`
  return {
    text: files.length > 0 ? `${text} (Files of that work: ${groupedPaths(files)})` : text,
    shorter: [text],
    reference: formatReference(turn.sessionId, turn.turn),
    why: `The turn holds ${percent(held / query.total)} of the prompt's terms by weight. The quotation has ${matched.length} of the ${query.terms.length}.`,
    keys: [...own.flatMap(([found, told]) => told.map((one) => keyOf(found, one))), ...files],
  }
}

/** A diagnosis without what was then done would pass for a fault that is still there. That may be in a later turn. */
function outcomesOf(first: Ranked, ranked: Ranked[]): Ranked[] {
  const { sessionId, turn } = first.found.turn
  const outcomes = ranked.filter(
    ({ found, statement, relevance }) =>
      statement[3] === 'outcome' &&
      (found === first.found ||
        (found.turn.sessionId === sessionId &&
          found.turn.turn > turn &&
          first.relevance - relevance <= PROMPTS.outcomeSpread)),
  )
  const from = outcomes.find(({ found }) => found === first.found) ?? outcomes[0]
  return outcomes.filter((one) => one !== first && one.found === from?.found).slice(0, PROMPTS.outcomes)
}

function conclusions(ranked: Ranked[], query: Query, asker: Asker, budgetTokens: number): Chosen[] {
  const chosen = new Map<Found, StoredStatement[]>()
  const said: string[][] = []
  let left = budgetTokens
  function add({ found, statement }: Ranked): boolean {
    const [told, terms] = [chosen.get(found) ?? [], split(statement[1])]
    const isKnown =
      said.some((other) => likeness(terms, other) > PROMPTS.repeat) || shareIn(terms, query.terms) > PROMPTS.echo
    const cost =
      tokenCost(statement[0]) + QUOTE_TOKENS + (told.length === 0 ? LINE_TOKENS + tokenCost(found.turn.request) : 0)
    if (isKnown || cost > left || told.length >= PROMPTS.perTurn || asker.isWithheld(terms)) return false
    left -= cost
    said.push(terms)
    chosen.set(found, [...told, statement])
    return true
  }
  for (const one of ranked) {
    const below = (ranked[0]?.relevance ?? 0) - one.relevance
    if (below > PROMPTS.spread) break
    const sessions = new Set([...chosen.keys()].map(({ turn }) => turn.sessionId))
    const isNearEnough = sessions.has(one.found.turn.sessionId)
      ? below <= PROMPTS.turnSpread
      : below <= PROMPTS.sessionSpread &&
        sessions.size < PROMPTS.mostSessions &&
        one.relevance >= PROMPTS.leastRelevance
    const mayOpen = chosen.size < PROMPTS.mostTurns && isNearEnough
    if (chosen.has(one.found)) add(one)
    else if (mayOpen && add(one)) outcomesOf(one, ranked).forEach(add)
  }
  // What has been told keeps its place until here, or each prompt on a topic would bring the next best.
  return [...chosen].flatMap(([found, all]): Chosen[] => {
    const fresh = all.filter((statement) => !asker.isMuted(keyOf(found, statement)))
    return fresh.length > 0 ? [[found, fresh]] : []
  })
}

function topicLines(rows: Rows, postings: Postings, asker: Asker, prompt: string, budgetTokens: number): Answer {
  const query = queryOf(prompt, postings)
  if (query.terms.length < 2 || query.knownShare < PROMPTS.leastKnown)
    return silence('Earlier sessions share too few words with it.')
  const found = turnsFor(rows, postings, query)
  if (found.every(({ held }) => held < PROMPTS.leastHeld))
    return silence('Its words are too common here to say what it is about.')
  const ranked = found
    .flatMap((one) =>
      one.statements.map((statement) => ({ found: one, statement, relevance: relevanceOf(statement, one, query) })),
    )
    .sort((a, b) => b.relevance - a.relevance)
  if ((ranked[0]?.relevance ?? -Infinity) < PROMPTS.leastRelevance)
    return silence('Nothing that was concluded in an earlier turn is close enough to it.')
  const chosen = conclusions(ranked, query, asker, budgetTokens * (1 - PROMPTS.filesShare))
  const latest = (own: Chosen[]): number => Math.max(...own.map(([{ turn }]) => Date.parse(turn.timestamp)))
  const named = new Set<string>()
  const lines = [...groupBy(chosen, ([{ turn }]) => [turn.sessionId])]
    .sort(([, a], [, b]) => latest(b) - latest(a))
    .map(([sessionId, own]) => {
      const turns = found.filter(({ turn }) => turn.sessionId === sessionId)
      const files = filesOf(turns, query, asker, prompt).filter((path) => !named.has(path) && named.add(path))
      return lineOf(own, files, query)
    })
  return lines.length > 0 ? { lines } : silence('What bears on it is dismissed, or has been said.')
}

export function promptLines(rows: Rows, asker: Asker, prompt: string, budgetTokens: number): Answer {
  const postings = new Postings(rows, 'turn', asker)
  const asked = followUpLines(rows, postings, asker, prompt)
  const left = asked.reduce((tokens, { text }) => tokens - tokenCost(text), budgetTokens)
  const { lines, silence: why } = topicLines(rows, postings, asker, prompt, left)
  return { lines: [...asked, ...lines], silence: why }
}
