import { ACKNOWLEDGEMENT } from '../../../conversation/handover'
import { uuidFrom } from '../../../system/hash'
import { isObject, objectOf, toJsonl, type Json } from '../../../system/json'
import type { TranscriptHead } from '../../client'
import { blocksOf, COPY_MARK } from '../reader/blocks'
import { maskBlocks, type Message } from './messages'

/**
 * A transcript that Claude Code resumes. It names no real model, which the session would switch to, and no usage,
 * which could set off a compaction before the first turn. `copies` are messages to follow the text.
 */
export function resumableOf(text: string, head: TranscriptHead, copies: Message[] = []): string {
  const { title, cwd, timestamp } = head
  const sessionId = uuidFrom(text)
  const common = {
    sessionId,
    timestamp: timestamp ?? new Date(0).toISOString(),
    isSidechain: false,
    ...(cwd && { cwd }),
  }
  const acknowledgement = {
    role: 'assistant',
    model: '<synthetic>',
    content: [{ type: 'text', text: ACKNOWLEDGEMENT }],
  }
  const messages = [
    { role: 'user', content: text.toWellFormed() },
    ...copies,
    ...(copies.at(-1)?.role === 'assistant' ? [] : [acknowledgement]),
  ]
  const records = messages.map((message, i) => ({
    type: message.role,
    uuid: uuidFrom(`${sessionId}/${i}`),
    parentUuid: i === 0 ? null : uuidFrom(`${sessionId}/${i - 1}`),
    ...common,
    ...(i > 0 && message !== acknowledgement && { [COPY_MARK]: true }),
    message,
  }))
  return toJsonl([...records, { type: 'custom-title', customTitle: title.toWellFormed(), sessionId }])
}

/** For files that Carryover wrote itself, so every line parses. */
const recordsOf = (jsonl: string): Json[] =>
  jsonl
    .split('\n')
    .filter(Boolean)
    .map((line) => objectOf(JSON.parse(line)))

export function maskRecords(jsonl: string, mask: (text: string) => string): string {
  const maskContent = (content: unknown): unknown =>
    typeof content === 'string' ? mask(content) : maskBlocks(blocksOf(content), mask)
  return toJsonl(
    recordsOf(jsonl).map((record) => {
      const { message, customTitle } = record
      if (isObject(message)) return { ...record, message: { ...message, content: maskContent(message.content) } }
      return typeof customTitle === 'string' ? { ...record, customTitle: mask(customTitle) } : record
    }),
  )
}

/** A resumable file as a session that starts now, in `cwd`. */
export function asNewSession(jsonl: string, sessionId: string, cwd: string | null): string {
  const here = { timestamp: new Date().toISOString(), ...(cwd && { cwd }) }
  return toJsonl(recordsOf(jsonl).map((record) => ({ ...record, sessionId, ...('uuid' in record && here) })))
}
