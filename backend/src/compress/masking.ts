import type { Call, Conversation, Entry } from '../conversation/conversation'
import { isObject } from '../system/json'
import { maskSecrets, type Mask } from './secrets'
import { sizeOf } from './sizes'

const MAX_INPUT_DEPTH = 32

/** A value is masked together with its field's name, which may be all that marks it as a secret. */
export function maskValue(value: unknown, mask: Mask, key = '', depth = 0): unknown {
  if (typeof value === 'string') {
    const label = `${key}: `
    const masked = mask(label + value.toWellFormed())
    return masked.startsWith(label) ? masked.slice(label.length) : mask(value.toWellFormed())
  }
  if (typeof value !== 'object' || value === null) return value
  if (depth === MAX_INPUT_DEPTH) return '…'
  if (!isObject(value)) return (value as unknown[]).map((item) => maskValue(item, mask, key, depth + 1))
  return Object.fromEntries(
    Object.entries(value).map(([name, field]) => [name.toWellFormed(), maskValue(field, mask, name, depth + 1)]),
  )
}

const RAW = Symbol('the unmasked call')
const MASKED = Symbol('what has been masked of it')

type Traffic = Pick<Call, 'input' | 'output' | 'edits' | 'delegated'>
type Lazy = { [RAW]: Call; [MASKED]: Partial<Traffic> }

const lazily = <Field extends keyof Traffic>(
  field: Field,
  mask: (raw: Call) => Traffic[Field],
): PropertyDescriptor => ({
  enumerable: true,
  get(this: Lazy) {
    return (this[MASKED][field] ??= mask(this[RAW]))
  },
})

/** All calls share these getters: with their own, each would be an object of its own kind, and slow to read. */
const TRAFFIC = {
  input: lazily('input', ({ input }) => maskSecrets(input)),
  output: lazily('output', ({ output }) => maskSecrets(output)),
  edits: lazily('edits', ({ edits }) =>
    edits?.map(({ before, after }) => ({ before: maskSecrets(before), after: maskSecrets(after) })),
  ),
  delegated: lazily('delegated', ({ delegated }) => delegated?.map((call) => maskCall(call))),
}

/** Most of a long session is tool traffic that nothing ever looks at, so that is masked when it is first read. */
function maskCall<Raw extends Call & Partial<Entry>>(raw: Raw, size?: Entry['size']): Raw {
  const { kind, id, tool, name, action, outcome, taskChange, agentId, line, uuid, rewound, native, mediaBytes } = raw
  const call = {
    kind,
    id,
    tool,
    name,
    action,
    outcome,
    taskChange,
    agentId,
    line,
    uuid,
    rewound,
    native,
    mediaBytes,
    tasks: raw.tasks?.map((task) => (task.subject ? { ...task, subject: maskSecrets(task.subject) } : task)),
    questions: raw.questions?.map(({ question, options }) => ({
      question: maskSecrets(question),
      options: options.map(({ label, description }) => ({
        label: maskSecrets(label),
        description: maskSecrets(description),
      })),
    })),
    size,
    target: maskSecrets(raw.target),
  }
  Object.defineProperty(call, RAW, { value: raw })
  Object.defineProperty(call, MASKED, { value: {} })
  return Object.defineProperties(call, TRAFFIC) as Raw
}

function maskEntry(entry: Entry): Entry {
  if (entry.kind === 'call') return maskCall(entry, sizeOf(entry))
  const text = maskSecrets(entry.text)
  if (entry.kind === 'report') return { ...entry, text, subject: maskSecrets(entry.subject) }
  if (entry.kind === 'user' && entry.question) return { ...entry, text, question: maskSecrets(entry.question) }
  return text === entry.text ? entry : { ...entry, text }
}

/** Done before anything is cut, since half a secret no longer looks like one. */
export const maskConversation = (conversation: Conversation): Conversation => ({
  ...conversation,
  title: conversation.title && maskSecrets(conversation.title),
  pullRequests: conversation.pullRequests.map(maskSecrets),
  turns: conversation.turns.map((turn) => ({ ...turn, entries: turn.entries.map(maskEntry) })),
})
