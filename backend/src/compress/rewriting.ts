// Changes every text of a conversation before it is cut, so that no way of cutting it brings the old words back.
import { LAZY, type Call, type Conversation, type Entry } from '../conversation/conversation'
import { sizeOf } from './sizes'

export type Rewrite = (text: string) => string

type Traffic = Pick<Call, 'input' | 'output' | 'edits' | 'delegated'>
type Lazy = Partial<Traffic> & { raw: Call; rewrite: Rewrite }

const lazily = <Field extends keyof Traffic>(
  field: Field,
  make: (raw: Call, rewrite: Rewrite) => Traffic[Field],
): PropertyDescriptor => ({
  enumerable: true,
  get(this: { [LAZY]: Lazy }) {
    const lazy = this[LAZY]
    const done: Partial<Traffic> = lazy
    return (done[field] ??= make(lazy.raw, lazy.rewrite))
  },
})

/** All calls share these getters: with their own, each would be an object of its own kind, and slow to read. */
const TRAFFIC = Object.entries({
  input: lazily('input', ({ input }, rewrite) => rewrite(input)),
  output: lazily('output', ({ output }, rewrite) => rewrite(output)),
  edits: lazily('edits', ({ edits }, rewrite) =>
    edits?.map(({ before, after }) => ({ before: rewrite(before), after: rewrite(after) })),
  ),
  delegated: lazily('delegated', ({ delegated }, rewrite) => delegated?.map((call) => rewriteCall(call, rewrite))),
})

/** Most of a long session is tool traffic that nothing ever looks at, so that is rewritten when it is first read. */
function rewriteCall<Raw extends Call & Partial<Entry>>(raw: Raw, rewrite: Rewrite, size?: Entry['size']): Raw {
  const { kind, id, tool, name, action, outcome, taskChange, agentId, line, uuid, rewound, native, mediaBytes } = raw
  const call = {
    kind,
    id,
    tool,
    name,
    action,
    outcome,
    madeBy: raw.madeBy,
    unfinished: raw.unfinished,
    lacksExitCode: raw.lacksExitCode,
    creates: raw.creates,
    deletes: raw.deletes,
    movesTo: raw.movesTo && rewrite(raw.movesTo),
    taskChange,
    agentId,
    line,
    uuid,
    rewound,
    native,
    mediaBytes,
    tasks: raw.tasks?.map((task) => (task.subject ? { ...task, subject: rewrite(task.subject) } : task)),
    questions: raw.questions?.map(({ question, options }) => ({
      question: rewrite(question),
      options: options.map(({ label, description }) => ({ label: rewrite(label), description: rewrite(description) })),
    })),
    size,
    target: rewrite(raw.target),
  }
  Object.defineProperty(call, LAZY, { value: { raw, rewrite } })
  for (const [field, getter] of TRAFFIC) Object.defineProperty(call, field, getter)
  return call as Raw
}

export function rewriteEntry(entry: Entry, rewrite: Rewrite): Entry {
  if (entry.kind === 'call') return rewriteCall(entry, rewrite, sizeOf(entry))
  const text = rewrite(entry.text)
  if (entry.kind === 'report') return { ...entry, text, subject: rewrite(entry.subject) }
  if (entry.kind === 'user' && entry.question) return { ...entry, text, question: rewrite(entry.question) }
  return text === entry.text ? entry : { ...entry, text }
}

/** For a hand-over. Entries keep their sizes, as those are the original's. `change` may treat some entries otherwise. */
export const rewriteConversation = (
  conversation: Conversation,
  rewrite: Rewrite,
  change: (entry: Entry, timestamp: string | null) => Entry | undefined,
): Conversation => ({
  ...conversation,
  title: conversation.title && rewrite(conversation.title),
  rewriteNative: (text) => rewrite(conversation.rewriteNative?.(text) ?? text),
  turns: conversation.turns.map((turn) => ({
    ...turn,
    entries: turn.entries.map((entry) => {
      sizeOf(entry)
      return change(entry, turn.timestamp) ?? rewriteEntry(entry, rewrite)
    }),
  })),
})

/** Leaves these passages as they are, wherever one stands whole. */
export function sparing(passages: string[], rewrite: Rewrite): Rewrite {
  const spared = passages.filter((passage) => rewrite(passage) !== passage).sort((a, b) => b.length - a.length)
  function around(text: string): string {
    for (const passage of spared)
      for (let at = text.indexOf(passage); at !== -1; at = text.indexOf(passage, at + 1)) {
        const end = at + passage.length
        if (!/[\w/\\-]/.test(text.charAt(end))) return around(text.slice(0, at)) + passage + around(text.slice(end))
      }
    return rewrite(text)
  }
  return spared.length > 0 ? around : rewrite
}
