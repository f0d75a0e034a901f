// What is not done yet, as far as the calls show it.
import { runsOf, type CheckKind, type Run } from '../conversation/checks'
import { readingOf } from '../conversation/failures'
import type { FileChange } from '../conversation/file-changes'
import { baseName, isDocument, isPlan, isProjectsOwn, relativePath } from '../conversation/paths'
import { ticketInHand } from '../conversation/tickets'
import { callLine, stepsLine } from './call-lines'
import { proposes } from '../conversation/cues'
import { clip, firstLines, inlineCode } from './cutting'
import { formsOf, groupRow, type Piece, type Row } from './outline'
import { filesFound, pathsIn } from './places'
import { entriesOfKind, type Scene } from './scene'
import { sentencesOf, withoutBold } from '../conversation/sentences'
import { WORTH } from './value'

const LABEL = 'Not done yet:'
const [TITLE_LENGTH, PROPOSAL_LENGTH] = [200, 400]
const [FEW, MANY] = [3, 20]
/** A proposal or a plan that lies further back, in turns, may have been dropped. */
const LAST_TURNS = 4
const LAST_COMMANDS = 80

const listed = (names: string[], most: number): string =>
  names.length > most ? `${names.slice(0, most).join(', ')} and ${names.length - most} more` : names.join(', ')

const namesOf = (files: FileChange[]): string[] => [
  ...new Set(
    files.toSorted((a, b) => b.last.order - a.last.order).map(({ path }) => clip(baseName(path), TITLE_LENGTH)),
  ),
]

const item = (text: string, worth: number): Piece[] => formsOf([`- ${text}`, worth])

function tasks({ state, lift }: Scene): Piece[][] {
  const updated = state.calls.findLast(({ call }) => call.action === 'tasks')
  const isOld = state.files.some(({ last }) => last.turn > (updated?.turn ?? Infinity))
  return [
    ['in_progress', 'Tasks started'],
    ['pending', 'Tasks open'],
  ].flatMap(([wanted, label]) => {
    const some = state.tasks.filter(({ status, subject }) => status === wanted && subject)
    if (some.length === 0) return []
    const head = `- ${label} [${Math.max(...some.map(({ turn }) => turn))}]${isOld ? ', by a list that was not updated after later edits' : ''}`
    const subjects = some.map(({ subject = '' }) => lift(clip(subject, TITLE_LENGTH)))
    const full: [string, number] = [`${head}: ${subjects.join('; ')}`, WORTH.openTasks]
    return [some.length > FEW ? formsOf([`${head}: ${some.length}`, WORTH.openTasks], full) : formsOf(full)]
  })
}

function tickets({ state, lift }: Scene): Piece[][] {
  const inHand = ticketInHand(state.tickets)
  if (!inHand) return []
  const others = state.tickets.filter((ticket) => ticket !== inHand && ticket.status !== 'closed').slice(-FEW - 1)
  const named = [inHand, ...others].map(
    ({ id, text }) => `${id}${text && ` (${lift(clip(firstLines(text, 1)[0] ?? '', 100))})`}`,
  )
  const first = `- Ticket ${named[0]} is in progress and not closed.`
  return [
    formsOf(
      [first, WORTH.openTasks],
      [others.length > 0 ? `${first} Also open: ${named.slice(1).join(', ')}` : first, WORTH.detail],
    ),
  ]
}

/** Files that the plan in hand says to change. One that it only mentions in a sentence may just be an example. */
function untouchedFiles({ sources, state, turns }: Scene, isAnswered: boolean): Piece[][] {
  const source = sources.at(-1)
  if (
    !source ||
    source.isPast ||
    isAnswered ||
    turns.filter(({ number }) => number > source.turn).length > (source.kind === 'ticket' ? LAST_TURNS : 1)
  )
    return []
  const lines =
    source.text.match(/^\W*(?:(?:\d+\W+)?(?:Files?|Create|Modify|Edit|Update|Test|New)\W+)?[\w.-]+\/\S+/gm) ?? []
  const changed = new Set(state.files.map(({ path }) => baseName(path)))
  const left = [...pathsIn(lines.join('\n'))]
    .filter(([name, path]) => !changed.has(name) && isProjectsOwn(path) && !/lock|\.sum$/.test(name))
    .map(([, path]) => path)
  const label = `Listed in the ${source.kind === 'ticket' ? 'ticket' : 'plan'}, with no edit so far`
  return left.length > 0 ? [item(`${label}: ${listed(left, MANY)}`, WORTH.openTasks / 2)] : []
}

function proposal({ turns, state, lift }: Scene): Piece[][] {
  const lastChange = Math.max(0, ...state.files.map(({ last }) => last.turn))
  const replies = entriesOfKind(turns.slice(-LAST_TURNS, -1), 'reply').filter(({ turn }) => turn > lastChange)
  for (const { entry, turn } of replies.reverse()) {
    const said = withoutBold(entry.text).split('\n').flatMap(sentencesOf).findLast(proposes)
    if (said && said.length <= PROPOSAL_LENGTH)
      return [item(`Proposed in [${turn}], with no edit since: ${lift(said)}`, WORTH.openTasks)]
  }
  return []
}

/** The project's own way to run each kind of check: its latest run over everything, or else its latest. */
function usualRuns({ state }: Scene): Run[] {
  const usual = new Map<CheckKind, Run>()
  for (const { call } of state.commands.slice(0, LAST_COMMANDS).reverse()) {
    for (const run of runsOf(call)) {
      if (
        run.steps.length === 1 &&
        run.verdict !== 'empty' &&
        (!run.isNarrow || (usual.get(run.kind)?.isNarrow ?? true))
      )
        usual.set(run.kind, run)
    }
  }
  return [...usual.values()]
}

function checks(scene: Scene): Piece[][] {
  const { state, cwd, lift, orders } = scene
  const line = ({ steps }: Run): string => inlineCode(lift(stepsLine(steps, cwd)))
  const failing = state.checks.filter(({ verdict }) => verdict === 'failed').slice(-1)
  const code = state.files.filter(
    ({ path, status }) => isProjectsOwn(path) && !isDocument(path) && status !== 'restored',
  )
  const lastChange = Math.max(-1, ...code.map(({ last }) => last.order))
  const usual = usualRuns(scene)
  const isStale = (run: Run): boolean =>
    (orders.get(run.call) ?? 0) < lastChange ||
    (run.verdict === 'unknown' && !run.call.outcome && !run.call.lacksExitCode)
  const due = usual.filter(
    (run) => isStale(run) && (run.kind !== 'build' || !usual.some(({ kind }) => kind === 'tests')),
  )
  const isDue = due.some(({ kind }) => kind !== 'format')
  return [
    ...failing.map((check) => {
      const since =
        check.changedSince.length > 0
          ? `The change to ${listed(namesOf(check.changedSince), FEW)} came after it, and is untested`
          : 'Nothing has been changed since'
      const edited = namesOf(check.changedSince)
      const blamed = [...filesFound(readingOf(check.call).causes.join('\n')).keys()].filter(
        (name) => !edited.includes(name),
      )
      const left =
        edited.length > 0 && blamed.length > 0 ? ` Still to fix, with no edit since: ${listed(blamed, MANY)}.` : ''
      return item(`${line(check)} failed in [${check.turn}] (see Checks). ${since}.${left}`, WORTH.passingCheck)
    }),
    ...(state.unsolved
      ? [
          item(
            `Not solved [${state.unsolved.turn}]: ${lift(callLine(state.unsolved.call, cwd, FEW))}`,
            WORTH.failingCheck,
          ),
        ]
      : []),
    ...(isDue ? [item(`Not run on the latest changes: ${due.map(line).join(', ')}`, WORTH.passingCheck)] : []),
    ...(usual.length === 0 && lastChange >= 0
      ? [item('No test, lint or build was run on these changes.', WORTH.detail)]
      : []),
  ]
}

/** Files in which the widest search found a symbol that has been removed, unless a check has passed without it. */
function danglingUses({ state, symbols, cwd }: Scene): Piece[][] {
  const checked = Math.max(-1, ...state.checks.filter(({ verdict }) => verdict === 'passed').map(({ order }) => order))
  return [...symbols].flatMap(([file, { withdrawn: removed }]) => {
    if (removed.length === 0 || file.last.order < checked || file.held === 'committed') return []
    const [search] = state.calls
      .filter(({ call }) => call.action === 'search' || /^(?:grep|rg|find) /.test(call.target))
      .filter(({ call }) => removed.some((symbol) => call.target.includes(symbol)))
      .map((placed) => ({ ...placed, found: [...filesFound(placed.call.output)] }))
      .sort((a, b) => b.found.length - a.found.length || b.order - a.order)
    if (!search) return []
    const edited = new Set(
      [file, ...state.files.filter(({ last }) => last.order > search.order)].map(({ path }) => baseName(path)),
    )
    const left = search.found.filter(
      ([name, path]) => !edited.has(name) && !isDocument(name) && isProjectsOwn(relativePath(path, cwd)),
    )
    const what = `${listed(removed, FEW)} left ${baseName(file.path)} in [${file.last.turn}]`
    const where = `A search in [${search.turn}] found uses in files that have not been edited since`
    return left.length > 0
      ? [
          item(
            `${what}. ${where}: ${listed(
              left.map(([name]) => name),
              MANY,
            )}`,
            WORTH.openTasks / 2,
          ),
        ]
      : []
  })
}

export function unshippedWork({ state }: Scene): Piece[][] {
  const standing = state.commits.filter(({ fate }) => !fate)
  const own = state.files.filter(
    ({ path, status, isNew, committed }) => isProjectsOwn(path) && (status !== 'deleted' || !isNew || committed),
  )
  // Plans are often kept out of the repository.
  const open = namesOf(own.filter(({ held, path }) => (held === 'worktree' && !isPlan(path)) || held === 'staged'))
  const stashed = namesOf(own.filter(({ held }) => held === 'stashed'))
  const unpushed = standing.filter(({ isPushed, branch }) => !isPushed && branch === standing.at(-1)?.branch)
  const label = standing.length > 0 ? '- Not committed' : '- Not committed (the session shows no commit)'
  const all =
    standing.length > 0 || open.length <= FEW ? listed(open, MANY) : `${listed(open, FEW)}, which are all under Files`
  const hashes = unpushed.flatMap(({ hash }) => hash ?? [])
  return [
    ...(open.length > 0
      ? [formsOf([`${label}: ${listed(open, FEW)}`, WORTH.state], [`${label}: ${all}`, WORTH.detail])]
      : []),
    ...(stashed.length > 0 ? [item(`Stashed: ${listed(stashed, MANY)}`, WORTH.state)] : []),
    ...(hashes.length > 0 ? [item(`Not pushed: ${listed(hashes.reverse(), FEW)}`, WORTH.detail)] : []),
  ]
}

export function openWorkRow(scene: Scene, isAnswered: boolean): Row {
  const items = [
    tickets(scene),
    tasks(scene),
    untouchedFiles(scene, isAnswered),
    proposal(scene),
    danglingUses(scene),
    checks(scene),
    unshippedWork(scene),
  ]
  return groupRow(LABEL, items.flat())
}
