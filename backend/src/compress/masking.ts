import type { Conversation, Entry } from '../transcript/conversation'
import { maskSecrets } from './secrets'

function maskEntry(entry: Entry): Entry {
  if (entry.kind === 'call') {
    const tasks = entry.tasks?.map((task) => (task.subject ? { ...task, subject: maskSecrets(task.subject) } : task))
    const { target, input, output } = entry
    return { ...entry, target: maskSecrets(target), input: maskSecrets(input), output: maskSecrets(output), tasks }
  }
  const text = maskSecrets(entry.text)
  if (entry.kind === 'report') return { ...entry, text, subject: maskSecrets(entry.subject) }
  if (entry.kind === 'user' && entry.question) return { ...entry, text, question: maskSecrets(entry.question) }
  return { ...entry, text }
}

/** Done before anything is cut, since half a secret no longer looks like one. */
export const maskConversation = (conversation: Conversation): Conversation => ({
  ...conversation,
  title: conversation.title && maskSecrets(conversation.title),
  pullRequests: conversation.pullRequests.map(maskSecrets),
  turns: conversation.turns.map((turn) => ({ ...turn, entries: turn.entries.map(maskEntry) })),
})
