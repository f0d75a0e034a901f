// All that is known of a project: what its sessions show, under people's verdicts, beside what is said elsewhere.
import type { Rows } from '../../db/sqlite-reader'
import { formatReference, type ClientId, type Lesson } from '@carryover/shared'
import { retiredFor } from '../../catalog/keepits/retired'
import { activeKeepits } from '../../catalog/keepits/view'
import { maskOf } from '../../catalog/masking'
import type { Scope } from '../../catalog/projects/scope'
import type { Located } from '../../catalog/sessions/lookup'
import { unlessDown } from '../../db/database'
import { fingerprint } from '../../system/hash'
import type { Context } from '../context'
import { listNotes } from '../notes/notes'
import { busyFiles, changedFiles } from './busy-files'
import { commandFindings, knownTasks } from './commands'
import { countSessions, type Finding } from './finding'
import { instructionsIn, Saying } from './instructions'
import { pitfallFindings } from './pitfalls'
import { Postings } from './postings'
import { ruleFindings } from './rules'
import { DIGESTS, episodesWhere, turnsOf } from './tables'
import { distinctTerms, restates } from './terms'
import { keysOf, verdictsIn, type Verdict } from './verdicts'

/** Lessons are drawn from a project's latest so many turns. */
const MOST_TURNS = 4000
const [MOST_EVIDENCE, MOST_FILES] = [20, 6]

export interface Known extends Pick<Finding, 'rank' | 'terms'> {
  lesson: Lesson
  keys: string[]
  /** Of those that bear on it. */
  verdictIds: string[]
  /** A pin says the same. */
  isPinned: boolean
}

export interface Knowledge {
  /** By kind, and within that the weightiest first. */
  lessons: Known[]
  /** What the latest sessions opened most. */
  files: string[]
  /** The runner's tasks that are known to exist. */
  tasks: string[]
  /** What each session changed, by its id. */
  changed: Map<string, string[]>
  /** The terms of each retired keepit. */
  retired: string[][]
  /** Where its instruction files and its own files are. */
  folders: string[]
  /** Masking is off. */
  showsSecrets?: boolean
}

function findingsIn(
  rows: Rows,
  { projectIds }: Scope,
): { findings: Finding[] } & Pick<Knowledge, 'files' | 'tasks' | 'changed'> {
  const all = turnsOf(rows, projectIds, MOST_TURNS)
  // A fork begins with a copy of another session's turns, and the user said those things once.
  const seen = new Set<string>()
  const isFirst = (key: string): boolean => !seen.has(key) && Boolean(seen.add(key))
  const turns = all.filter(({ turn, timestamp, request }) => isFirst(`${turn} ${timestamp} ${request}`))
  const clock = new Date().toISOString()
  const now = turns.findLast(({ timestamp }) => timestamp <= clock)?.timestamp ?? clock
  const postings = new Postings(rows, 'turn', { projectIds })
  const findings = [
    ruleFindings(turns, (terms) => postings.holding(...terms).length, now),
    commandFindings(turns),
    pitfallFindings(episodesWhere(rows, { projectIds }), [
      ...new Set(turns.map(({ sessionId }) => sessionId).reverse()),
    ]),
  ].flatMap((some) => some.sort((a, b) => b.rank - a.rank || b.sightings.length - a.sightings.length))
  return { findings, files: busyFiles(turns, MOST_FILES), tasks: knownTasks(turns), changed: changedFiles(all) }
}

/** A verdict goes to the lesson that has most of the words that it was given on. A dismissal holds for any that has half of its own there. */
function verdictsFor(findings: Finding[], verdicts: Verdict[]): Map<Finding, Verdict[]> {
  const found = new Map<Finding, Verdict[]>()
  for (const verdict of verdicts) {
    const keys = new Set(keysOf(verdict))
    const [best, ...others] = findings
      .map((finding) => ({ finding, shared: finding.sightings.filter(({ key }) => keys.has(key)).length }))
      .filter(({ shared }) => shared > 0)
      .sort((a, b) => b.shared - a.shared)
    const alike = others.filter(
      ({ finding, shared }) => verdict.status === 'dismissed' && 2 * shared > finding.sightings.length,
    )
    for (const { finding } of best ? [best, ...alike] : []) found.set(finding, [...(found.get(finding) ?? []), verdict])
  }
  return found
}

const findingOfVerdict = ({ kind, text }: Verdict): Finding => ({
  kind,
  text: text ?? '',
  sightings: [],
  isLearned: true,
  rank: 1,
  terms: distinctTerms(text ?? ''),
})

function foldersOf({ projectId, folder }: Scope, sessions: Located[]): string[] {
  const own = sessions[0]?.manifests.find((manifest) => manifest.projectId === projectId)
  const [start, root] = [folder ?? own?.originalPath, own?.repository?.root]
  // A subfolder's sessions read the files above it too. A worktree has its own.
  return [start, root && start?.startsWith(`${root}/`) && !/worktrees?\//.test(start) && root].filter(
    (one) => typeof one === 'string',
  )
}

/** `sessions` are all of the scope's. It reads the digests as they stand. For a `client`, only its own instruction files count. */
export async function knowledgeOf(
  context: Context,
  scope: Scope,
  sessions: Located[],
  client?: ClientId,
): Promise<Knowledge> {
  const derived =
    sessions.length > 0
      ? await context.caches.of(DIGESTS).use(async (sqlite) => findingsIn(sqlite, scope))
      : { findings: [], files: [], tasks: [], changed: new Map<string, string[]>() }
  const config = await context.store.config.read()
  const mask = maskOf(config)
  const folders = foldersOf(scope, sessions)
  const retired = (sessions[0] ? await retiredFor(context, sessions[0]) : []).map(({ content }) =>
    distinctTerms(content),
  )
  const findings = derived.findings.filter(({ text }) => !retired.some((terms) => restates(distinctTerms(text), terms)))
  const verdicts = (await unlessDown(verdictsIn(context, scope))) ?? []
  const given = verdictsFor(findings, verdicts)
  const placed = new Set([...given.values()].flat())
  for (const verdict of verdicts)
    if (verdict.text && !placed.has(verdict)) given.set(findingOfVerdict(verdict), [verdict])
  const instructions = instructionsIn(folders, client && context.clients.of({ client }).profile.instructionFiles)
  const notes = ((await unlessDown(listNotes(context, scope))) ?? []).map(
    ({ noteId, text }) => new Saying(noteId, text),
  )
  const pins = new Saying(
    '',
    sessions
      .flatMap(activeKeepits)
      .flatMap(({ pinned, content }) => (pinned ? content : []))
      .join('\n'),
  )

  const taken = new Set<string>()
  const lessons = [...new Set([...findings, ...given.keys()])].map((finding): Known => {
    const { kind, sightings, terms, rank } = finding
    const own = given.get(finding) ?? []
    const [verdict] = own
    const text = mask(verdict?.text ?? finding.text)
    const says = (saying: Saying): boolean => saying.says({ ...finding, text })
    const freshId = `l${fingerprint(scope.remote ?? sightings[0]?.sessionId, sightings[0]?.key, terms.slice(0, 2)).slice(0, 11)}`
    const lessonId = verdict && !taken.has(verdict.id) ? verdict.id : freshId
    taken.add(lessonId)
    const lesson: Lesson = {
      lessonId,
      kind,
      status: verdict?.status ?? (finding.isLearned ? 'learned' : 'suggested'),
      text,
      isEdited: Boolean(verdict?.is_edited),
      count: countSessions(sightings),
      lastSeenAt: sightings.at(-1)?.timestamp ?? verdict?.updated_at ?? '',
      evidence: sightings
        .slice(-MOST_EVIDENCE)
        .reverse()
        .map(({ sessionId, turn, timestamp, quote }) => ({
          reference: formatReference(sessionId, turn),
          sessionId,
          turn,
          timestamp,
          quote: mask(quote),
        })),
      statedIn: instructions.find(says)?.name ?? null,
      noteIds: notes.filter(says).map(({ name }) => name),
    }
    const keys = [...new Set([...sightings.map(({ key }) => key), ...own.flatMap(keysOf)])]
    return { lesson, rank, terms, keys, verdictIds: own.map(({ id }) => id), isPinned: pins.says(finding) }
  })
  return {
    lessons,
    files: derived.files,
    tasks: derived.tasks,
    changed: derived.changed,
    retired,
    folders,
    showsSecrets: !config.redactSecrets,
  }
}
