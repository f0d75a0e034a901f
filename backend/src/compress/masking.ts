import type { Call, Conversation, Entry } from '../transcript/conversation'
import { maskSecrets } from './secrets'
import { sizeOf } from './sizes'

/** Most of a long session is tool traffic that nothing ever looks at, so that is masked when it is first read. */
function maskCall(raw: Call & Entry): Entry {
  let input: string | undefined
  let output: string | undefined
  const { kind, id, tool, action, outcome, replacesTasks, agentId, line, uuid, rewound, blocks } = raw
  const tasks = raw.tasks?.map((task) => (task.subject ? { ...task, subject: maskSecrets(task.subject) } : task))
  return {
    kind,
    id,
    tool,
    action,
    outcome,
    replacesTasks,
    agentId,
    line,
    uuid,
    rewound,
    blocks,
    tasks,
    questions: raw.questions?.map(({ question, options }) => ({
      question: maskSecrets(question),
      options: options.map(({ label, description }) => ({
        label: maskSecrets(label),
        description: maskSecrets(description),
      })),
    })),
    size: sizeOf(raw),
    target: maskSecrets(raw.target),
    get input() {
      return (input ??= maskSecrets(raw.input))
    },
    get output() {
      return (output ??= maskSecrets(raw.output))
    },
  }
}

function maskEntry(entry: Entry): Entry {
  if (entry.kind === 'call') return maskCall(entry)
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
