// A session's text as a transcript that Claude Code resumes.
import type { Config } from '@carryover/shared'
import { maskOf } from '../../catalog/sessions/load-conversation'
import { messagesOf, type Message } from '../../clients/claude-code/writer/messages'
import { resumableOf } from '../../clients/claude-code/writer/resumable'
import { versionFrame } from '../../compress/compress'
import { wholeBody } from '../../compress/fit'
import { frameText, titleOf } from '../../compress/frame'
import { entryText } from '../../compress/full-text'
import type { Material } from '../../compress/material'
import { entriesOf, type Conversation } from '../../conversation/conversation'

export const resumableForm = (conversation: Conversation, text: string, copies?: Message[]): string =>
  resumableOf(
    text,
    { title: titleOf(conversation), cwd: conversation.cwd, timestamp: conversation.lastTimestamp },
    copies,
  )

/** The heading and keepits, then the messages themselves with their real tool calls. It needs the entries' blocks. */
export function faithfulCopy(material: Material, versionId: string, config: Config): string {
  const entries = entriesOf(material.turns)
  const firstReply = entries.findIndex(({ kind }) => kind === 'reply')
  // What a compaction summed up is here in full, unless the session begins with it.
  const told = entries.filter(({ kind }, i) => kind !== 'summary' || firstReply === -1 || i < firstReply)
  const opening = frameText(versionFrame(material, versionId), wholeBody(material, false))
  return resumableForm(material.subject.conversation, opening, messagesOf(told, entryText, maskOf(config)))
}
