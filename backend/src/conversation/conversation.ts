import type { InjectionMoment, LineWarning } from '@carryover/shared'
import type { LinePlace } from '../system/lines'

interface Placed {
  /** The transcript's line, from 1. */
  line: number
  uuid: string | null
  /** On a branch that the user abandoned. */
  rewound: boolean
  /** What it was made from, for its own client to write it again. Only where the reader was asked. Not masked. */
  native?: unknown
  /** The size in bytes of each image or document in `native`. */
  mediaBytes?: number[]
  /** What a client must leave out when it writes `native` again. In place of its result, a call has its `output`. */
  omits?: { media?: boolean; result?: boolean }
  /** In full, once that has been worked out. Whoever changes the entry's text clears it. */
  size?: { tokens: number; bytes: number }
}

/** Words of the user's, however they reached the model. */
export interface UserWords {
  kind: 'user'
  via: 'prompt' | 'command' | 'midTurn' | 'answer' | 'refusal'
  text: string
  /** What an `answer` answers. */
  question?: string
  /** Its first line is the client's wording, and says nothing of the subject. */
  hasPreamble?: boolean
}

export interface Prose {
  /** A `summary` is what the client wrote when it compacted; a `notice` is an interruption or an API error. */
  kind: 'reply' | 'thinking' | 'summary' | 'notice'
  text: string
  /** What a notice tells of, where it is one of these. */
  event?: 'interruption' | 'api-error'
}

/** The text of a `summary` that the client kept in no readable form. */
export const NO_SUMMARY = '(no readable summary)'

export interface Report {
  kind: 'report'
  /** What the subagent was asked to do, or the name of the `sender`. */
  subject: string
  /** Where it is a message from an agent that the session did not start. */
  sender?: 'teammate' | 'agent'
  /** It went to a workflow, which may have overruled it, and not to the session. No hand-over tells it. */
  isInterim?: boolean
  text: string
}

/** Text that Carryover itself handed over, pasted or resumed. */
export interface Handover {
  kind: 'handover'
  /** As in its first line: `composition=<id>`, `version=<session>/<id>` or `standalone`. */
  source: string
  text: string
}

/** What one of Carryover's hooks gave the session. It is no entry, so nothing counts, compresses or indexes it. */
export interface Injection {
  moment: InjectionMoment
  text: string
  line: number
  rewound: boolean
}

export type Action = 'read' | 'change' | 'command' | 'search' | 'delegate' | 'plan' | 'question' | 'tasks' | 'other'

export interface Task {
  id: string
  subject?: string
  status?: string
}

/** One replacement in a file. A file that is written whole has no `before`. */
export interface Edit {
  before: string
  after: string
}

export interface Call {
  kind: 'call'
  id: string
  /** As the client has it. */
  tool: string
  /** The tool, as people read it. */
  name: string
  action: Action
  /** What it points at: a path, a command, a query. For a plan, the plan. */
  target: string
  /** The rest of its input, in full. */
  input: string
  /** Missing while the call has no result. */
  outcome?: 'ok' | 'failed' | 'refused'
  /** That of a failed command begins with a line such as `Exit code 3`, where the client recorded one. */
  output: string
  /** Where the agent did not make it: the user ran it in the shell, or the client attached a file or a plan. */
  madeBy?: 'user' | 'client'
  /** Its output is no result, as it was cut off or goes on. A later call that names `handle` asks for the result. */
  unfinished?: { handle?: string }
  /** A command that ran to its end, of which the client kept only the output. It has no `outcome`. */
  lacksExitCode?: boolean
  edits?: Edit[]
  /** What a change does to its file, where the client says so. */
  creates?: boolean
  deletes?: boolean
  movesTo?: string
  tasks?: Task[]
  /** Whether `tasks` are new, change those with their ids, or are the whole list. */
  taskChange?: 'create' | 'update' | 'replace'
  agentId?: string
  /** The run of a workflow that it started. */
  runId?: string
  /** The changes and commands of the subagent that it set to work, in their order. Only where the reader was asked. */
  delegated?: Call[]
  /** What it puts to the user. */
  questions?: { question: string; options: { label: string; description: string }[] }[]
}

/** Where a call keeps itself as it was read, if its output and edits are masked only when they are asked for. */
export const LAZY = Symbol('the call as it was, what is done to its texts, and what has been rewritten of it')

function unmasked(call: Call & { [LAZY]?: { raw: Call } }): Call {
  const lazy = call[LAZY]
  return lazy ? unmasked(lazy.raw) : call
}

/** Before any masking, which this does not set off. */
export const outputLengthOf = (call: Call): number => unmasked(call).output.length

/** Its one edit writes a whole file. */
export function isWholeWrite(call: Call): boolean {
  const { edits } = unmasked(call)
  return edits?.length === 1 && edits[0]?.before === ''
}

export type Content = UserWords | Prose | Report | Handover | Call
export type Entry = Content & Placed

export interface Turn {
  number: number
  /** The line of its prompt. */
  line: number
  timestamp: string | null
  entries: Entry[]
}

export type Starter = 'script' | 'agent'

export interface Conversation {
  sessionId: string | null
  /** The custom title, else the generated one. */
  title: string | null
  isTitleCustom: boolean
  cwd: string | null
  gitBranch: string | null
  clientVersion: string | null
  /** Who gave it its prompts, where no person typed any. */
  startedBy?: Starter
  firstTimestamp: string | null
  lastTimestamp: string | null
  pullRequests: string[]
  /** In file order, rewound ones included. */
  turns: Turn[]
  /** In file order. */
  injections?: Injection[]
  /** The line of each turn's prompt. Given back to the reader, it keeps every turn's number. */
  turnLines: number[]
  /** A late prompt before which, short of a rewind, no further line changes anything. A reading can start there. */
  settledAt?: LinePlace & { uuid: string }
  /** No message but the first follows one from outside of what was read. So a part that was read rewinds nothing before it. */
  isSelfContained: boolean
  warnings: LineWarning[]
  /** Why it holds no activity, should it hold none. */
  emptyReason: string
  /** What has been done to its texts since they were masked, to be done to their `native` forms too. */
  rewriteNative?: (text: string) => string
  /** Its hand-over is for a reader without this store, so it may name no session, version or command to expand it. */
  isStandalone?: boolean
}

export const entriesOf = (turns: Turn[]): Entry[] => {
  const entries: Entry[] = []
  for (const turn of turns) for (const entry of turn.entries) entries.push(entry)
  return entries
}

/** The turns with only the entries that pass, less the turns that this empties. */
export const filterEntries = (turns: Turn[], keep: (entry: Entry) => boolean): Turn[] =>
  turns.map((turn) => ({ ...turn, entries: turn.entries.filter(keep) })).filter((turn) => turn.entries.length > 0)

/** The session proper: without its rewound branches. */
export const liveTurns = ({ turns }: Conversation): Turn[] =>
  turns.some(({ entries }) => entries.some(({ rewound }) => rewound))
    ? filterEntries(turns, (entry) => !entry.rewound)
    : turns

export const isAgentCall = (entry: Entry): entry is Call & Entry => entry.kind === 'call' && !entry.madeBy

/** What the user typed to start a turn. Empty for work from before the first prompt. */
export function promptOf({ entries }: Turn): string {
  const prompt = entries.find((entry) => entry.kind === 'user' && entry.via === 'prompt')
  return prompt?.kind === 'user' ? prompt.text : ''
}

export const isMessage = (entry: Entry): boolean => entry.kind === 'user' || entry.kind === 'reply'

/** Whether anyone did anything here. Handed-over text and housekeeping alone make no session. */
export const isActivity = (content: Content): boolean =>
  content.kind !== 'handover' && content.kind !== 'notice' && !(content.kind === 'user' && content.via === 'command')

/** Why this is not a session, or undefined if it is one. */
export function whyNoSession({ turns, emptyReason }: Conversation): string | undefined {
  const entries = entriesOf(turns)
  if (entries.some(isActivity)) return undefined
  return entries.some(({ kind }) => kind === 'handover') ? 'it is a hand-over that nobody has continued' : emptyReason
}

/** The to-do list as it stood at the end. */
export function finalTasks(turns: Turn[]): (Task & { turn: number })[] {
  const tasks = new Map<string, Task & { turn: number }>()
  for (const { number, entries } of turns) {
    for (const entry of entries) {
      if (entry.kind !== 'call' || !entry.tasks || entry.outcome === 'failed' || entry.outcome === 'refused') continue
      if (entry.taskChange === 'replace') tasks.clear()
      for (const task of entry.tasks) tasks.set(task.id, { ...tasks.get(task.id), ...task, turn: number })
    }
  }
  return [...tasks.values()]
}

export const textsOf = (entry: Entry): string[] =>
  entry.kind === 'call' ? [entry.target, entry.input, entry.output] : [entry.text]

/** A conversation in which nothing is known but what is given. */
export const conversationWith = (known: Partial<Conversation>): Conversation => ({
  sessionId: null,
  title: null,
  isTitleCustom: false,
  cwd: null,
  gitBranch: null,
  clientVersion: null,
  firstTimestamp: null,
  lastTimestamp: null,
  pullRequests: [],
  turns: [],
  turnLines: [],
  isSelfContained: true,
  warnings: [],
  emptyReason: 'it is empty',
  ...known,
})
