// What is true at the end of a session, worked out from its calls and not from what anyone said of them.
import { hasFailed, isUnfinished, runsOf, workingSteps, type Run } from './checks'
import { finalTasks, isAgentCall, type Call, type Conversation, type Entry, type Task, type Turn } from './conversation'
import { concedes, isAboutToAct, objects } from './cues'
import { readingOf } from './failures'
import { FileChanges, manifestOf, type FileChange, type Moment } from './file-changes'
import { isDocument, isScratch, relativePath } from './paths'
import { Repository, type Commit, type PullRequest, type Undoing } from './repository'
import { Tickets, type Ticket } from './tickets'
import { sentencesOf } from './sentences'
import { hasRun, MAX_LENGTH, stepsOf, tookEffect } from './shell'

export type PlacedCall = Moment & { call: Call }

export interface Check extends Run, Moment {
  /** The files that were changed after it ran, documents aside. */
  changedSince: FileChange[]
}

export interface State {
  /** Every call, those of subagents included. */
  calls: PlacedCall[]
  /** The latest call of each command line, the latest first, with how often the line was run. */
  commands: (PlacedCall & { count: number })[]
  files: FileChange[]
  /** Files that were only read, the latest last. */
  read: (Moment & { path: string })[]
  commits: Commit[]
  pullRequests: PullRequest[]
  undoings: Undoing[]
  tickets: Ticket[]
  tasks: (Task & { turn: number })[]
  /** The latest verdict of each kind, and any failure that no later run has covered. */
  checks: Check[]
  /** A late failure of another command, which has not succeeded since. */
  unsolved?: PlacedCall
}

/** Finds the lines that are worth parsing. */
const MAY_CHANGE =
  /\bgit (?:-\S+ \S+ )*(?:add|commit|push|rm|mv|status|stash|restore|checkout|reset|revert|tag)\b|(?:^|[;&|(] *|sudo |do )(?:(?:rm|unlink|mv|cp|tee|touch|perl) |g?sed .{0,200}-\w*i|go get|\S{1,200} (?:\S{1,200} )?(?:create|delete|merge|close|reopen|(?:un)?install|add|i|remove|rm|(?:un)?publish|destroy|yank)\b)|[^2=\->]>>? ?(?!&|\/dev\/|\/tmp\/)["'\w./~]/m
/** So many of the last runs are read for the verdicts, and so many of the last commands for an unsolved failure. */
const [LAST_RUNS, LAST_COMMANDS] = [24, 6]

const SHORT_REPLY = 300

function callsOf(turns: Turn[]): PlacedCall[] {
  const calls: PlacedCall[] = []
  for (const { number: turn, entries } of turns) {
    for (const entry of entries) {
      if (entry.kind !== 'call') continue
      calls.push({ call: entry, turn, order: calls.length })
      for (const call of entry.delegated ?? []) calls.push({ call, turn, order: calls.length })
    }
  }
  return calls
}

/** It ends in a colon, or is short and ends with what the agent is about to do. */
const goesOn = (reply: string): boolean =>
  /[:：]$/.test(reply) ||
  (reply.length < SHORT_REPLY && isAboutToAct(sentencesOf(reply.slice(reply.lastIndexOf('\n') + 1)).at(-1) ?? ''))

/** The reply with which a turn ended. There is none where the agent was cut off, or is still at work. */
export function closingReply({ entries }: Turn): (Entry & { kind: 'reply' }) | undefined {
  const last = entries.findLast((entry) =>
    entry.kind === 'call'
      ? isAgentCall(entry) && entry.action !== 'tasks'
      : entry.kind === 'reply' || (entry.kind === 'user' && entry.via !== 'command'),
  )
  return last?.kind === 'reply' && !goesOn(last.text) ? (last as Entry & { kind: 'reply' }) : undefined
}

/** The user objects to what came before, or the agent gives it up. */
export function corrects({ entries }: Turn): boolean {
  const [words, reply] = ['user', 'reply'].map((kind) => entries.find((entry) => entry.kind === kind))
  return (
    (words?.kind === 'user' && objects(words.text)) || (reply?.kind === 'reply' && concedes(reply.text.slice(0, 300)))
  )
}

const textOf = ({ steps }: Run): string => steps.map(({ text }) => text).join(' && ')

/** Whether a later run that passed would have met this failure again. */
function covers(later: Run, failure: Run): boolean {
  if (later.verdict !== 'passed' && later.verdict !== 'failed') return false
  const { failing } = readingOf(failure.call).tests
  // What compiles for its tests has been built.
  if (later.kind !== failure.kind)
    return failure.kind === 'build' && later.kind === 'tests' && later.verdict === 'passed'
  if (!later.isNarrow || textOf(later) === textOf(failure) || failing.length === 0) return true
  const shown = `${textOf(later)}\n${later.call.output}`
  return failing.every((name) => name.split(/::|\//).some((part) => part.length > 4 && shown.includes(part)))
}

/** A command that ran in the background has its output in the last call that asked for it by its id. */
function withLateOutput(call: Call, order: number, calls: PlacedCall[]): Call {
  const handle = call.unfinished?.handle
  if (!handle) return call
  const asked = calls
    .slice(order + 1)
    .findLast(({ call: { target, input } }) => (target + input).includes(handle))?.call
  // As with a command of the user's, there is an output and no exit code.
  return asked?.outcome === 'ok'
    ? { ...call, madeBy: 'user', outcome: undefined, output: asked.output, unfinished: asked.unfinished }
    : call
}

/** Beside the latest run of each kind: a failure that nothing has covered, and the last full run behind narrow ones. */
function isNews(run: Run, later: Run[]): boolean {
  if (run.verdict === 'failed') return !later.some((other) => covers(other, run))
  if (run.kind === 'build' && later.some((other) => covers(other, run))) return false
  const alike = later.filter(({ kind }) => kind === run.kind)
  const isBehind = ({ isNarrow, steps }: Run): boolean => isNarrow && steps[0]?.folder === run.steps[0]?.folder
  return (
    run.kind !== 'format' &&
    (alike.length === 0 || (run.verdict === 'passed' && !run.isNarrow && alike.every(isBehind)))
  )
}

function latestCommands(calls: PlacedCall[]): State['commands'] {
  const latest = new Map<string, State['commands'][number]>()
  for (const placed of calls.toReversed()) {
    if (placed.call.action !== 'command' || placed.call.outcome === 'refused') continue
    const known = latest.get(placed.call.target)
    if (known) known.count++
    else latest.set(placed.call.target, { ...placed, count: 1 })
  }
  return [...latest.values()]
}

function checksOf(
  { calls, commands, files }: Pick<State, 'calls' | 'commands' | 'files'>,
  cwd: string | null,
): Check[] {
  const later: Run[] = []
  const checks: Check[] = []
  for (const { call, turn, order } of commands) {
    for (const run of runsOf(withLateOutput(call, order, calls)).toReversed()) {
      if (isScratch(relativePath(`${run.steps[0]?.folder}/`, cwd))) continue
      const changedSince = files.filter(({ last, path }) => last.order > order && !isDocument(path))
      if (isNews(run, later)) checks.push({ ...run, turn, order, changedSince })
      later.push(run)
    }
    if (later.length >= LAST_RUNS) break
  }
  return checks.reverse()
}

function unsolvedIn(calls: PlacedCall[], lastTurns: number[]): PlacedCall | undefined {
  const succeeded = new Set<string>()
  const commands = calls.filter(({ call, turn }) => call.action === 'command' && lastTurns.includes(turn))
  for (const placed of commands.slice(-LAST_COMMANDS).reverse()) {
    const { call } = placed
    const programs = workingSteps(call).map(({ program, args }) => (program === 'git' ? `git ${args[0]}` : program))
    if (isUnfinished(call) || programs.length === 0) continue
    if (!hasFailed(call)) programs.forEach((program) => succeeded.add(program))
    else if (runsOf(call).every(({ verdict }) => verdict !== 'failed') && !succeeded.has(programs.at(-1) ?? ''))
      return placed
  }
  return undefined
}

function undoneFiles(files: FileChange[]): Undoing[] {
  return files
    .filter(
      ({ status, edits, isNew }) => status === 'restored' || (status === 'deleted' && (isNew || edits.length > 0)),
    )
    .map(({ path, status, first, last }) => ({ what: path, how: status, madeIn: first.turn, undoneIn: last.turn }))
}

/** What was done, without what the commands' results say of it. */
export type Work = Omit<State, 'commands' | 'tasks' | 'checks' | 'unsolved'>

export function workOf(turns: Turn[], { cwd, pullRequests }: Pick<Conversation, 'cwd' | 'pullRequests'>): Work {
  const calls = callsOf(turns)
  const changes = new FileChanges(cwd)
  const repository = new Repository(changes, cwd)
  const tickets = new Tickets()
  for (const { call, turn, order } of calls) {
    const at = { turn, order }
    tickets.note(call, at)
    if (call.action === 'read' && call.outcome === 'ok') changes.noteRead(call, at)
    else if (call.action === 'change' && call.outcome === 'ok') changes.noteEdit(call, at)
    else if (call.action === 'command' && hasRun(call) && MAY_CHANGE.test(call.target.slice(0, MAX_LENGTH))) {
      for (const step of stepsOf(call)) {
        const writes =
          step.writes.length > 0 ||
          /^(?:rm|unlink|mv|cp|tee|touch|g?sed|perl)$/.test(step.program) ||
          manifestOf(step) !== undefined
        if (writes && tookEffect(call, step)) changes.noteStep(step, at)
        repository.noteStep(call, step, at)
      }
    }
  }
  const files = changes.all
  const gone = files.flatMap(({ path, from }) => (from ? [path, from] : [path]))
  const isChanged = (path: string): boolean => gone.some((other) => path === other || path.startsWith(`${other}/`))
  const linked = pullRequests.filter((url) => !repository.pullRequests.some((known) => known.url === url))
  return {
    calls,
    files,
    read: [...changes.read].flatMap(([path, at]) =>
      path === '' || isScratch(path) || isChanged(path) ? [] : [{ path, ...at }],
    ),
    commits: repository.commits,
    pullRequests: [...linked.map((url) => ({ url })), ...repository.pullRequests],
    undoings: [...repository.undoings, ...undoneFiles(files)].filter(({ madeIn, undoneIn }) => madeIn < undoneIn),
    tickets: tickets.all,
  }
}

/** `turns` are those of the conversation that count: its live ones, or a part of them. */
export function stateOf(turns: Turn[], conversation: Pick<Conversation, 'cwd' | 'pullRequests'>): State {
  const work = workOf(turns, conversation)
  const { calls, files } = work
  const commands = latestCommands(calls)
  return {
    ...work,
    commands,
    tasks: finalTasks(turns),
    checks: checksOf({ calls, commands, files }, conversation.cwd),
    unsolved: unsolvedIn(
      calls,
      turns.slice(-1).map(({ number }) => number),
    ),
  }
}
