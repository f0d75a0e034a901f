import {
  formatReference,
  Hit,
  SearchFilters,
  SearchQuery,
  SearchResult,
  SNIPPET_LENGTH,
  validate,
} from '@carryover/shared'
import { clip } from '../compress/cutting'
import type { Context } from '../context'
import { Sqlite } from '../db/sqlite'
import type { Scope } from '../projects/scope'
import { infoOf } from '../system/files'
import type { Work } from '../system/work'
import { refreshIndex } from './indexing'
import { ranked, RANKING, type Candidate } from './ranking'
import { termsOf, type Terms } from './terms'

export interface SearchOptions extends SearchFilters, Work {
  /** Unless given, every project. */
  scope?: Scope
  sessionIds?: string[]
}

const LEAST_ROOM = 60
const MOST_OF_ONE_TEXT = 2
const MOST_SCORED = 4000

/** With a shared database, a project is known by its remote, as in projects/rows.ts. */
type Asked = SearchOptions & { isShared: boolean }

type Condition = [sql: string, ...values: unknown[]]

function conditionsOf({ scope, sessionIds, kind, since, until, file, isShared }: Asked): Condition[] {
  const all: (Condition | undefined | '')[] = [
    scope && [
      '((s.project_id is null and s.session_id is null) or s.project_remote = ? or (s.project_id in (select value from json_each(?)) and (s.project_remote is null or ?)))',
      scope.remote,
      JSON.stringify(scope.projectIds),
      !isShared || !scope.remote,
    ],
    sessionIds && ['s.session_id in (select value from json_each(?))', JSON.stringify(sessionIds)],
    kind && ['p.kind = ?', kind],
    since && ['p.timestamp >= ?', since],
    until && ['p.timestamp <= ?', `${until}~`],
    file && [
      "exists (select 1 from passages f where f.source = p.source and f.turn = p.turn and f.kind = 'path' and instr(lower(f.text), lower(?)))",
      file.replaceAll('\\', '/'),
    ],
  ]
  return all.filter((condition) => Array.isArray(condition))
}

/** In a large index, scoring every passage that has a common word takes long. Only those with a rarer word are scored. */
function withRareWord(sqlite: Sqlite, { words }: Terms): Condition[] {
  const countOf = (word: string): number =>
    sqlite.all<{ n: number }>(
      'select count(*) as n from (select 1 from terms where terms match ? limit ?)',
      word,
      MOST_SCORED,
    )[0]?.n ?? 0
  const counted = words.map((word) => ({ word, count: countOf(word) })).sort((a, b) => a.count - b.count)
  let total = 0
  const rare = counted.filter(({ count }) => {
    total += count
    return total < MOST_SCORED || total - count < RANKING.candidates
  })
  if (rare.length === words.length) return []
  return [['+terms.rowid in (select rowid from terms where terms match ?)', rare.map(({ word }) => word).join(' OR ')]]
}

function candidatesFor(sqlite: Sqlite, terms: Terms, options: Asked): Candidate[] {
  const filters = conditionsOf(options)
  // A filter or a phrase narrows it already.
  const conditions = filters.length + terms.phrases.length > 0 ? filters : withRareWord(sqlite, terms)
  const joins = 'join passages p on p.id = terms.rowid join sources s on s.id = p.source'
  // Only the best are joined to their texts. Without a filter, nothing else is joined at all.
  return sqlite.all<Candidate>(
    `select s.name, s.project_id, s.session_id, s.title, p.id, p.kind, p.turn, p.timestamp, p.text, terms.score from (
       select terms.rowid, -bm25(terms, 1, ${RANKING.context}) as score from terms ${filters.length > 0 ? joins : ''}
       where ${['terms match ?', ...conditions.map(([sql]) => sql)].join(' and ')} order by score desc limit ?
     ) terms ${joins}`,
    matchOf(terms),
    ...conditions.flatMap(([, ...values]) => values),
    Math.max(RANKING.candidates, (options.limit ?? 0) * 2),
  )
}

function matchOf({ phrases, words }: Terms): string {
  const any = [...words, ...phrases.slice(0, 1)].join(' OR ')
  return [...phrases, ...(words.length > 0 ? [`(${any})`] : [])].join(' AND ')
}

/** The first so many. Where a snippet has room, it goes on with what was said next in its turn, which then is no hit of its own. */
function filled(sqlite: Sqlite, candidates: Candidate[], limit: number): Candidate[] {
  const [hits, shown] = [[] as Candidate[], new Set<number>()]
  for (const candidate of candidates) {
    if (hits.length === limit) break
    // A summary or a report speaks of everything, and would otherwise fill the list.
    const isRepeat =
      ['summary', 'report'].includes(candidate.kind) &&
      hits.filter(
        ({ name, turn, kind }) => name === candidate.name && turn === candidate.turn && kind === candidate.kind,
      ).length >= MOST_OF_ONE_TEXT
    if (shown.has(candidate.id) || isRepeat) continue
    const room = SNIPPET_LENGTH - candidate.text.length - 10
    const [next] =
      room < LEAST_ROOM || !['prompt', 'reply'].includes(candidate.kind)
        ? []
        : sqlite.all<Candidate>(
            "select n.id, n.text from passages p join passages n using (source, turn) where p.id = ? and n.id > p.id and n.kind = 'reply' order by n.id limit 1",
            candidate.id,
          )
    if (next && next.text.length <= room) shown.add(next.id)
    hits.push(
      next && !hits.some(({ id }) => id === next.id)
        ? {
            ...candidate,
            text: `${candidate.text}\n${candidate.kind === 'prompt' ? 'Agent: ' : ''}${clip(next.text, room)}`,
          }
        : candidate,
    )
  }
  return hits
}

function hitOf({
  name,
  kind,
  project_id: projectId,
  session_id: sessionId,
  turn,
  title,
  timestamp,
  text,
  score,
}: Candidate): Hit {
  const reference = sessionId && turn ? formatReference(sessionId, turn) : name.slice(name.lastIndexOf('/') + 1)
  return {
    kind,
    projectId,
    sessionId,
    turn,
    reference,
    title,
    timestamp,
    snippet: text,
    score: Number(score.toPrecision(4)),
  }
}

/** Any text is a question. Words in double quotes must stand together. */
export async function search(context: Context, question: string, given: SearchOptions = {}): Promise<SearchResult> {
  const options = { ...given, ...validate(SearchQuery, { ...given, q: question }), isShared: context.database.isShared }
  const terms = termsOf(question)
  const isEmpty = !infoOf(context.store.paths.projects) && !context.database.exists
  if (isEmpty || terms.phrases.length + terms.words.length === 0) return { hits: [] }
  return context.index.use(async (tables) => {
    await refreshIndex(context, tables, given)
    let found = candidatesFor(tables.sqlite, terms, options)
    // A word that is nowhere may be the start of one.
    if (found.length === 0)
      found = candidatesFor(
        tables.sqlite,
        { ...terms, words: terms.words.map((word) => word.replace(/"$/, '"*')) },
        options,
      )
    return { hits: filled(tables.sqlite, ranked(found, terms), options.limit).map(hitOf) }
  })
}
