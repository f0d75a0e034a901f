// What is kept of one turn, to learn from and to recall. Pure.
import { stripMarkers } from '@carryover/shared'
import { stepsLine } from '../../compress/call-lines'
import { clip, ELLIPSIS, firstLines } from '../../compress/cutting'
import { hasFailed, runsOf, type CheckKind } from '../../conversation/checks'
import { promptOf, type Call, type Turn } from '../../conversation/conversation'
import { isProjectsOwn, isScratch, relativePath } from '../../conversation/paths'
import { countWords, sentencesOf } from '../../conversation/sentences'
import { stepsOf, type Step } from '../../conversation/shell'
import { corrects } from '../../conversation/state'
import type { Episode } from './episode'
import { episodesOf } from './episodes'
import { pastedSignatures } from './signatures'
import { statementsOf, typedLines, type Statement } from './statements'
import { distinctTerms } from './terms'

export interface CommandRun {
  line: string
  purpose: CheckKind | 'release' | 'task'
  hasPassed: boolean
}

export interface Digest {
  /** The start of the prompt, to say what the turn was about. */
  request: string
  requestTerms: string[]
  statements: Statement[]
  /** The sentences that the user typed. */
  wishes: string[]
  /** From the project's folder, and whether each was changed. */
  files: [path: string, isChanged: boolean][]
  commands: CommandRun[]
  episodes: Episode[]
  /** It objects to the turn before. */
  isCorrection: boolean
  /** The agent changed or ran something, so the user's words asked for work and not for an answer. */
  hasActed: boolean
}

const [REQUEST_LENGTH, TOPIC_LENGTH, WISH_LENGTH] = [90, 1500, 260]
const MOST_FILES = 40
/** A worktree inside the project holds the project's own files. */
const IN_WORKTREE = /^(?:\.claude\/|\.)worktrees\/[^/]+\//
const RELEASES =
  /^(?:(?:npm|pnpm|yarn|bun|cargo|uv|poetry|gem|mix hex\.?) ?publish|goreleaser|twine upload|\S+ (?:run )?(?:release|deploy)\b(?! (?:list|view|create)))/
const RUNS_TASK = /^(?:(?:npm|pnpm|yarn|bun|mise) run|deno task|make|just|task|rake) [a-z]/
const MAY_RUN_TASK =
  /(?:^|[;&|(]) *(?:\w+=\S* ){0,4}(?:(?:make|just|task|rake|goreleaser)\b|(?:npm|pnpm|yarn|bun|mise) run |\S{1,40} (?:\S{1,8} )?(?:task|publish|upload|release|deploy)\b)/m

function commandsOf(call: Call, cwd: string | null): CommandRun[] {
  const runs = runsOf(call)
  const isCheck = (step: Step): boolean => runs.some(({ steps }) => steps.includes(step))
  const others = MAY_RUN_TASK.test(call.target) && call.outcome ? stepsOf(call).filter((step) => !isCheck(step)) : []
  const found = [
    ...runs
      .filter(({ isNarrow, verdict }) => !isNarrow && (verdict === 'passed' || verdict === 'failed'))
      .flatMap(({ steps, kind, verdict }) =>
        steps.map((step) => ({ step, purpose: kind, hasPassed: verdict === 'passed' })),
      ),
    ...others.flatMap((step) => {
      const purpose = RELEASES.test(step.text) ? ('release' as const) : RUNS_TASK.test(step.text) && ('task' as const)
      const isKnown = !call.unfinished && (step.decidesExit || step.filters.length > 0)
      return purpose && isKnown ? [{ step, purpose, hasPassed: !hasFailed(call) }] : []
    }),
  ]
  return found
    .filter(({ step: { folder } }) => !folder || isProjectsOwn(relativePath(`${folder}/`, cwd)))
    .map(({ step, ...rest }) => ({ line: stepsLine([step], cwd), ...rest }))
    .filter(({ line }) => !line.includes(ELLIPSIS) && !line.includes('$'))
}

function filesOf(calls: Call[], cwd: string | null): Digest['files'] {
  const files = new Map<string, boolean>()
  for (const { action, outcome, target } of calls) {
    if (outcome !== 'ok' || (action !== 'read' && action !== 'change')) continue
    const path = relativePath(target, cwd).replace(IN_WORKTREE, '')
    if (isProjectsOwn(path) && !isScratch(path)) files.set(path, action === 'change' || files.get(path) === true)
  }
  return [...files].slice(0, MOST_FILES)
}

function requestOf(turn: Turn): string {
  const words = turn.entries.find((entry) => entry.kind === 'user' && entry.via === 'prompt')
  const [first = '', second = first] = firstLines(stripMarkers(promptOf(turn).slice(0, TOPIC_LENGTH)), 2)
  return clip((words?.kind === 'user' && words.hasPreamble ? second : first).replace(/^#+ /, ''), REQUEST_LENGTH)
}

export function digestOf(turn: Turn, cwd: string | null): Digest {
  const calls = turn.entries.filter((entry) => entry.kind === 'call')
  const commands = new Map(
    calls.flatMap((call) => (call.action === 'command' ? commandsOf(call, cwd) : [])).map((run) => [run.line, run]),
  )
  return {
    request: requestOf(turn),
    requestTerms: distinctTerms(stripMarkers(promptOf(turn).slice(0, TOPIC_LENGTH))),
    statements: statementsOf(turn),
    wishes: turn.entries
      .flatMap(typedLines)
      .flatMap(sentencesOf)
      .filter((text) => text.length <= WISH_LENGTH && countWords(text) >= 2 && pastedSignatures(text).length === 0),
    files: filesOf(calls, cwd),
    commands: [...commands.values()],
    episodes: episodesOf(turn, cwd),
    isCorrection: corrects(turn),
    hasActed: calls.some(({ action }) => action === 'change' || action === 'command' || action === 'delegate'),
  }
}
