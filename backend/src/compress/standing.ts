// "Where it stands": the last request and answer, open tasks, and the error that nothing has cleared.
import { finalTasks, type Call, type Conversation, type Entry, type Turn } from '../conversation/conversation'
import { callLine, commandLine, errorLine, looksAround } from './call-rows'
import { clip, inlineCode } from './cutting'
import { lineRow, pieceOf, type Row, type Section } from './outline'
import { lastAnswerRow, userRow } from './prose-rows'
import { WORTH } from './value'

const TASK_LENGTH = 160
const RECENT_COMMANDS = 3

interface InTurn<Kind extends Entry['kind']> {
  entry: Entry & { kind: Kind }
  turn: number
}

export function entriesOfKind<Kind extends Entry['kind']>(turns: Turn[], kind: Kind): InTurn<Kind>[] {
  const found: InTurn<Kind>[] = []
  for (const { number, entries } of turns) {
    for (const entry of entries)
      if (entry.kind === kind) found.push({ entry: entry as Entry & { kind: Kind }, turn: number })
  }
  return found
}

/** A failure among the last commands, where the same program has not succeeded since. */
function unsolvedError(turns: Turn[], cwd: string | null): Row[] {
  const commands = entriesOfKind(turns.slice(-2), 'call')
    .filter(({ entry }) => entry.action === 'command')
    .map((call) => ({ ...call, line: commandLine(call.entry.target, cwd) }))
    .filter(({ line }) => !looksAround(line))
    .slice(-RECENT_COMMANDS)
  const index = commands.findLastIndex(({ entry }) => entry.outcome === 'failed')
  const failed = commands[index]
  const program = (line: string): string => line.split(' ', 1).join()
  if (!failed || commands.slice(index + 1).some(({ line }) => program(line) === program(failed.line))) return []
  const text = `Failed, and not run again [${failed.turn}]: ${inlineCode(failed.line)} → ${errorLine(failed.entry)}`
  return [lineRow(pieceOf(text, WORTH.unsolvedError))]
}

/** What was done after the last answer, where the session ends in the middle of its work. */
function lastSteps(turns: Turn[], cwd: string | null): Row[] {
  const { entries = [], number } = turns.at(-1) ?? {}
  const calls = entries
    .slice(entries.findLastIndex(({ kind }) => kind === 'reply') + 1)
    .filter((entry) => entry.kind === 'call' && entry.action !== 'tasks' && entry.action !== 'plan')
  return calls
    .slice(-RECENT_COMMANDS)
    .map((call) =>
      lineRow(
        pieceOf(
          `Last step [${number}]: ${callLine(call as Call, cwd)}`,
          call === calls.at(-1) ? WORTH.finalStep : WORTH.lastStep,
        ),
      ),
    )
}

function openTasks(turns: Turn[]): Row[] {
  return finalTasks(turns).flatMap(({ subject, status, turn }) => {
    if (!subject || (status !== 'pending' && status !== 'in_progress')) return []
    const text = `${status === 'pending' ? 'Open' : 'Started'} task [${turn}]: ${clip(subject, TASK_LENGTH)}`
    return [lineRow(pieceOf(text, WORTH.openTask, { standsAlone: true }))]
  })
}

/** The section, and the entries that it shows. Those in `whole` stay where they are. */
export function standingSection(turns: Turn[], conversation: Conversation, whole: Set<Entry>): [Section, Set<Entry>] {
  const request = entriesOfKind(turns, 'user').findLast(({ entry }) => entry.via === 'prompt')
  const answer = entriesOfKind(turns, 'reply').at(-1)
  const rows: Row[] = []
  const shown = new Set<Entry>()
  if (request && !whole.has(request.entry)) {
    const note = !answer || answer.turn < request.turn ? ', not yet answered' : ''
    rows.push({ ...userRow(request.entry.text, `Last request [${request.turn}]${note}`, true), turn: request.turn })
    shown.add(request.entry)
  }
  if (answer && !whole.has(answer.entry)) {
    rows.push({ ...lastAnswerRow(answer.entry.text, `Last answer [${answer.turn}]`), turn: answer.turn })
    shown.add(answer.entry)
  }
  const links = conversation.pullRequests.map((url) =>
    lineRow(pieceOf(`Pull request: ${clip(url, 200)}`, WORTH.pullRequest, { standsAlone: true })),
  )
  return [
    {
      heading: 'Where it stands',
      rows: [
        ...rows,
        ...lastSteps(turns, conversation.cwd),
        ...openTasks(turns),
        ...unsolvedError(turns, conversation.cwd),
        ...links,
      ],
    },
    shown,
  ]
}
