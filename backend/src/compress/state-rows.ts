// The worked-out state as lines: tasks, commits, what is not committed, and the checks.
import { countOf, tokenCost } from '@carryover/shared'
import type { FileChange } from '../conversation/file-changes'
import { baseName, isProjectsOwn } from '../conversation/paths'
import type { Check } from '../conversation/state'
import { callLine, runLine } from './call-lines'
import { clip } from './cutting'
import { lineRow, pieceOf, type Piece, type Row } from './outline'
import type { Scene } from './scene'
import { WORTH } from './value'

const [TASK_LENGTH, SUBJECT_LENGTH] = [200, 120]
const MOST_NAMED = { notCommitted: 12, changedSince: 3, undoings: 4, pullRequests: 3, checks: 6 }

function namesOf(files: FileChange[], most: number): string {
  const latest = files.toSorted((a, b) => b.last.order - a.last.order)
  const names = [...new Set(latest.map(({ path }) => clip(baseName(path), 200)))]
  return names.length > most ? `${names.slice(0, most).join(', ')} and ${names.length - most} more` : names.join(', ')
}

/** A line that is told in its short form, or in full. */
function twoFormRow(short: string, worth: number, full: string, fullWorth: number): Row {
  const first = pieceOf(short, worth, { standsAlone: true })
  if (full === short) return lineRow(first)
  const cost = Math.max(1, tokenCost(full) - tokenCost(short))
  const pieces = [first, pieceOf(full, fullWorth, { cost, needs: [first], standsAlone: true })]
  return { pieces, openingCost: 0, render: (chosen) => chosen.at(-1)?.text ?? '' }
}

const line = (text: string, worth: number): Row => lineRow(pieceOf(text, worth, { standsAlone: true }))

function taskRows({ state, lift }: Scene): Row[] {
  const tasks = state.tasks.filter(({ subject }) => subject)
  const told = (status: string): typeof tasks => tasks.filter((task) => task.status === status)
  const subjects = (some: typeof tasks): string[] => some.map(({ subject = '' }) => lift(clip(subject, TASK_LENGTH)))
  const open = [...told('in_progress'), ...told('pending')]
  const done = told('completed')
  const count = `Tasks done: ${done.length} of ${done.length + open.length}`
  const list = (label: string, some: typeof tasks): Row[] => {
    if (some.length === 0) return []
    const head = `${label} [${Math.max(...some.map(({ turn }) => turn))}]`
    return [
      twoFormRow(`${head}: ${some.length}`, WORTH.openTasks, `${head}: ${subjects(some).join('; ')}`, WORTH.openTasks),
    ]
  }
  return [
    ...(done.length > 0
      ? [
          twoFormRow(
            count,
            WORTH.doneTasks,
            `${count} (${subjects(done).join('; ')})`,
            WORTH.doneTasks / (open.length > 0 ? 1 : 4),
          ),
        ]
      : []),
    ...list('Tasks started', told('in_progress')),
    ...list('Tasks open', told('pending')),
  ]
}

function commitRows({ state, lift }: Scene): Row[] {
  const commits = state.commits.filter(({ fate }) => !fate)
  const last = commits.at(-1)
  const own = state.files.filter(
    ({ path, status, isNew, committed }) => isProjectsOwn(path) && (status !== 'deleted' || !isNew || committed),
  )
  const open = own.filter(({ held }) => held === 'worktree' || held === 'staged')
  const stashed = own.filter(({ held }) => held === 'stashed')
  const rows: Row[] = []
  if (last) {
    const unpushed = commits.filter(({ isPushed, branch }) => !isPushed && branch === last.branch).length
    const pushed = last.isPushed ? 'pushed' : unpushed > 1 ? `the last ${unpushed} commits not pushed` : 'not pushed'
    const facts = [last.branch && `on ${clip(last.branch, 80)}`, pushed].filter(Boolean).join(', ')
    const named = [last.hash, lift(clip(last.subject, SUBJECT_LENGTH))].filter(Boolean).join(' ')
    rows.push(line(`Last commit [${last.turn}]: ${named} (${facts})`, WORTH.state))
  }
  if (open.length > 0) {
    const label = last ? 'Not committed' : 'Not committed (the session shows no commit)'
    const short = `${label}: ${namesOf(open, MOST_NAMED.changedSince)}`
    rows.push(
      twoFormRow(short, WORTH.state, `${label}: ${namesOf(open, MOST_NAMED.notCommitted)}`, last ? WORTH.doneTasks : 0),
    )
  } else if (last && stashed.length === 0) rows.push(line('No edit since is left uncommitted.', WORTH.doneTasks))
  if (stashed.length > 0) rows.push(line(`Stashed: ${namesOf(stashed, MOST_NAMED.notCommitted)}`, WORTH.state))
  return rows
}

/** Checks that the same changes came after are told together. */
function checksRow(checks: Check[], { cwd, lift }: Scene): Row {
  const told = checks.map((check) => {
    const names = namesOf(check.changedSince, MOST_NAMED.changedSince)
    const since = names ? `not run again since the change to ${names}` : 'with no change to the code since'
    const [short = '', full = ''] = [1, 3].map((detail) => `- [${check.turn}] ${lift(runLine(check, cwd, detail))}`)
    const { pieces } = twoFormRow(
      short,
      check.verdict === 'failed' ? WORTH.failingCheck : WORTH.passingCheck,
      full,
      WORTH.doneTasks,
    )
    return { pieces, head: `Checks, ${since}:` }
  })
  const render = (chosen: Piece[]): string => {
    const groups = new Map<string, string[]>()
    for (const { pieces, head } of told) {
      const text = pieces.findLast((piece) => chosen.includes(piece))?.text
      if (text) groups.set(head, [...(groups.get(head) ?? []), text])
    }
    return [...groups].flat(2).join('\n')
  }
  return { pieces: told.flatMap(({ pieces }) => pieces), openingCost: tokenCost(told[0]?.head ?? ''), render }
}

export function stateRows(scene: Scene): Row[] {
  const { state, cwd, lift } = scene
  const { unsolved } = state
  const paths = new Set(state.files.map(({ path }) => path))
  const undoings = state.undoings.filter(({ what }) => !paths.has(what))
  const more = state.pullRequests.length - MOST_NAMED.pullRequests
  return [
    ...taskRows(scene),
    checksRow(state.checks.slice(-MOST_NAMED.checks), scene),
    ...(unsolved
      ? [line(`Not solved [${unsolved.turn}]: ${lift(callLine(unsolved.call, cwd))}`, WORTH.failingCheck)]
      : []),
    ...commitRows(scene),
    ...state.pullRequests
      .slice(-MOST_NAMED.pullRequests)
      .map(({ url, status }, i) =>
        line(
          `Pull request: ${clip(url, 200)}${status ? ` (${status})` : ''}${i === 0 && more > 0 ? `, after ${countOf(more, 'other')}` : ''}`,
          WORTH.pullRequest,
        ),
      ),
    ...undoings
      .slice(-MOST_NAMED.undoings)
      .map(({ what, how, madeIn, undoneIn }) =>
        line(`Undone: ${clip(what, 120)} of [${madeIn}] was ${how} in [${undoneIn}].`, WORTH.doneTasks),
      ),
  ]
}
