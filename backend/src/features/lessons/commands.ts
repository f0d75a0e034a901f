// How the project is built, tested, linted and released: what ran and passed, in several sessions.
import { inlineCode } from '../../compress/cutting'
import { fingerprint } from '../../system/hash'
import type { CommandRun } from './digest'
import { groupBy, placeOf, countSessions, type Finding } from './finding'
import { commandsIn, type Place, type TurnRow } from './tables'
import { distinctTerms } from './terms'

type Run = CommandRun & Place

const LABELS: Record<CommandRun['purpose'], string> = {
  tests: 'Tests',
  lint: 'Lint',
  types: 'Types',
  build: 'Build',
  format: 'Format',
  release: 'Release',
  task: 'Task',
}
const [LEAST_SESSIONS, MOST_TASKS] = [2, 100]
const BARE_TASK = /^\w+ (?:run |task )?[\w:.-]+$/
/** A command has been replaced once so many sessions have done its job with others, or it has failed in so many. */
const [PASSED_OVER, FAILED_SINCE] = [8, 2]
/** Each further command for one purpose has this share of the claim of the one before. */
const FALLOFF = 0.4

function findingOf(line: string, runs: Run[], alike: Run[]): Finding[] {
  const passed = runs.filter(({ hasPassed }) => hasPassed)
  const last = passed.at(-1)
  if (!last || countSessions(passed) < LEAST_SESSIONS) return []
  const since = (some: Run[]): Run[] => some.filter(({ timestamp }) => timestamp > last.timestamp)
  const others = last.purpose === 'task' ? 0 : countSessions(since(alike).filter(({ hasPassed }) => hasPassed))
  const isLearned = others < PASSED_OVER && countSessions(since(runs)) < FAILED_SINCE
  return [
    {
      kind: 'command',
      text: `${LABELS[last.purpose]}: ${inlineCode(line)}`,
      sightings: passed.map((run) => ({ ...placeOf(run), quote: line, key: fingerprint('command', line) })),
      isLearned,
      rank: countSessions(passed) / (1 + others / 2),
      terms: distinctTerms(line),
    },
  ]
}

export function commandFindings(turns: TurnRow[]): Finding[] {
  const runs = turns.flatMap((turn) => commandsIn(turn).map((run): Run => ({ ...run, ...placeOf(turn) })))
  return [...groupBy(runs, ({ purpose }) => [purpose]).values()].flatMap((alike) =>
    [...groupBy(alike, ({ line }) => [line])]
      .flatMap(([line, own]) => findingOf(line, own, alike))
      .sort((a, b) => b.rank - a.rank)
      .map((finding, i) => ({ ...finding, rank: finding.rank * FALLOFF ** i })),
  )
}

/** Tasks without arguments whose latest run passed. One run makes no lesson, but shows that the task exists. */
export function knownTasks(turns: TurnRow[]): string[] {
  const runs = turns.flatMap(commandsIn).filter(({ purpose, line }) => purpose === 'task' && BARE_TASK.test(line))
  const latest = new Map(runs.map(({ line, hasPassed }) => [line, hasPassed]))
  return [...latest].flatMap(([line, hasPassed]) => (hasPassed ? line : [])).slice(-MOST_TASKS)
}
