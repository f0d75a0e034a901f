// How much an earlier statement bears on a prompt. docs/lessons.md has the method by which the weights were set.
import type { Postings } from '../lessons/postings'
import type { StoredStatement } from '../lessons/tables'
import { distinctTerms } from '../lessons/terms'

export const QUERY = {
  /** Of a long prompt, so many characters are read, and so many of its weightiest terms used. */
  length: 1500,
  terms: 40,
  openingLength: 200,
  /** Terms further on count less, and half after so many. */
  falloff: 40,
  /** The factor on a word that says how to work, and not on what. */
  procedure: 0.35,
}

const PROCEDURE = new Set(
  distinctTerms(`add address agent ahead analyze ask change check checkout clean code comment commit continue create current double ensure
  explain feature file find first fix give go help idea implement investigate issue keep last latest left look master merge move new next
  open plan pr problem pull push question read remove repo review round run show start status step summary task tell test thought
  try understand update use verify work write`),
)

/** It agrees to what this session has just offered, or its subject is whatever the commit, branch or pull request holds. */
const POINTS_HERE =
  /^(?:y|yes|yeah|yep|sure|go ahead|commit|push)\b|\bcommit message|^(?:はい|うん)|\b(?:this|the) (?:local |current )?(?:branch|PR)\b|\b(?:PR|review|open) comments?\b|この(?:ブランチ|PR)/i

export interface Query {
  /** Those that the project knows, the weightiest first. */
  terms: string[]
  /** In units of the weight of a term that only one turn holds. */
  weigh: (term: string) => number
  /** Of all of the prompt's terms, known or not. */
  total: number
  knownShare: number
  /** Its identifiers and file names, as they are spelt. */
  names: string[]
  /** Its words say little of its subject, which lies in front of the session. */
  pointsHere: boolean
}

const sum = (values: number[]): number => values.reduce((total, one) => total + one, 0)
const isName = (word: string): boolean => word.length > 5 && /[a-z][A-Z]|\w_\w|\w\.[a-z]{2}/.test(word)

export function queryOf(prompt: string, postings: Postings): Query {
  const text = prompt.slice(0, QUERY.length).replace(/^\/[\w:-]+/, '')
  const all = distinctTerms(text).slice(0, 2 * QUERY.terms)
  const weights = new Map(
    all.map((term, i) => [
      term,
      (Math.min(1, postings.weigh(term) / postings.rarest) * (PROCEDURE.has(term) ? QUERY.procedure : 1)) /
        (1 + i / QUERY.falloff),
    ]),
  )
  const weigh = (term: string): number => weights.get(term) ?? 0
  const known = all.filter((term) => postings.holding(term).length > 0)
  const total = sum([...weights.values()])
  return {
    terms: known.toSorted((a, b) => weigh(b) - weigh(a)).slice(0, QUERY.terms),
    weigh,
    total,
    knownShare: sum(known.map(weigh)) / (total || 1),
    names: [...new Set(text.match(/\w[\w.]*\w/g))].filter(isName),
    pointsHere: POINTS_HERE.test(text.trimStart().slice(0, QUERY.openingLength)),
  }
}

/** What is known of the turn that a statement stands in. */
export interface TurnClues {
  /** The weight of the prompt's terms that it holds, and of those that its own prompt had. */
  held: number
  asked: number
  /** How much its whole session is about the prompt, as a share of the best session's. */
  company: number
  /** From 1 for the project's latest work towards 0: over days, and over hours. */
  freshness: number
  immediacy: number
}

/** The logarithm of the odds that it helps is the sum of these, each times its clue. */
export const WEIGHTS = {
  base: -6.4,
  own: 1.25,
  name: 0.6,
  pointsHere: -0.7,
  length: 0.6,
  held: 0.35,
  heldShare: 1.6,
  asked: 0.35,
  company: 0.9,
  freshness: 0.9,
  immediacy: 0.3,
  worth: 0.4,
}

export function cluesOf([text, joined, worth]: StoredStatement, turn: TurnClues, query: Query): typeof WEIGHTS {
  return {
    base: 1,
    own: Math.log1p(sum(joined.split(' ').map(query.weigh))),
    name: Number(query.names.some((name) => text.includes(name))),
    pointsHere: Number(query.pointsHere),
    length: Math.log(text.length / 100),
    held: Math.log1p(turn.held),
    heldShare: turn.held / query.total,
    asked: Math.log1p(turn.asked),
    company: turn.company,
    freshness: turn.freshness,
    immediacy: turn.immediacy,
    worth: Math.log(worth),
  }
}

export function relevanceOf(statement: StoredStatement, turn: TurnClues, query: Query): number {
  const clues = cluesOf(statement, turn, query)
  return sum((Object.keys(WEIGHTS) as (keyof typeof WEIGHTS)[]).map((name) => WEIGHTS[name] * clues[name]))
}
