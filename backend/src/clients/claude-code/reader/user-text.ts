// Tells the user's words from what the client writes in the user's name.
import type { Prose } from '../../../conversation/conversation'
import { objectOf, parseOrNot, type Json } from '../../../system/json'
import { isFromAgent, splitRelayed, type Relayed } from './relayed'
import { deliveredWords, withoutPasteTags, withoutScheduledFrame } from './wrappers'

const CLIENT_TAGS = [
  'system-reminder',
  'system_instruction',
  'system-instruction',
  'ide_opened_file',
  'ide_selection',
  'ide_diagnostics',
  'local-command-caveat',
  'local-command-stdout',
  'local-command-stderr',
  'user-prompt-submit-hook',
  'session-start-hook',
  'post-tool-use-hook',
  'launch-selected-element',
  'mobile-simulator-selected-element',
  'tools-used-before-summary',
]
const CLIENT_OPENING = new RegExp(`(?<![\`'"])<(${CLIENT_TAGS.join('|')})>`, 'g')
const CLIENT_TEXT =
  /^(Caveat: The messages below were generated|Base directory for this skill:|Stop hook feedback:|Unknown (slash command|skill):)/
/** Events from outside, which nobody said. */
const EVENT_TAGS = ['webhook-payload', 'mcp-resource-update', 'mcp-polling-update', 'remote-review', 'wake']
const NOT_USER_INPUT =
  /^(?:\[SYSTEM NOTIFICATION - NOT USER INPUT\]\n(?:(?:.+\n)+\n)?|[^\n]{1,80} plugin sent a message(?: while you were working)?:\n)/
/** In the place of a report that came as a message of its own. */
export const REPORT_ELSEWHERE = /^This agent's report was delivered to you as a message/
const PLAN_FOOTER = '\nIf you need specific details from before exiting plan mode'

export type UserText =
  /** `isDelivered` where it came through a channel or a schedule, which the client does not record as a person's. */
  | { type: 'words'; text: string; isDelivered?: boolean }
  | { type: 'notice' | 'shellInput' | 'shellOutput'; text: string }
  | { type: 'command'; text: string; hasArguments: boolean; isBuiltIn: boolean }
  | Relayed

export function tagContent(text: string, tag: string): string {
  const start = text.indexOf(`<${tag}>`)
  const end = text.lastIndexOf(`</${tag}>`)
  return start === -1 || end < start ? '' : text.slice(start + tag.length + 2, end).trim()
}

export function withoutClientTags(text: string): string {
  if (!text.includes('</')) return text
  const unclosed = new Set<string>()
  let kept = ''
  let from = 0
  for (const { 1: tag = '', index } of text.matchAll(CLIENT_OPENING)) {
    if (index < from || unclosed.has(tag)) continue
    const end = text.indexOf(`</${tag}>`, index)
    if (end === -1) unclosed.add(tag)
    else {
      kept += text.slice(from, index)
      from = end + tag.length + 3
    }
  }
  return kept + text.slice(from)
}

const unescapeXml = (text: string): string =>
  text.replaceAll('&lt;', '<').replaceAll('&gt;', '>').replaceAll('&amp;', '&')

function readNotification(text: string): UserText {
  const head = text.split('<result>', 1)[0] ?? ''
  const summary = unescapeXml(tagContent(head, 'summary'))
  const result = unescapeXml(tagContent(text, 'result'))
  if (!result) return { type: 'notice', text: [summary, unescapeXml(tagContent(text, 'event'))].join('\n').trim() }
  const subject = /^Agent "(.*)" \w+$/.exec(summary)?.[1] ?? summary
  const [callId, agentId] = [tagContent(head, 'tool-use-id'), tagContent(head, 'task-id')]
  return { type: 'report', text: REPORT_ELSEWHERE.test(result) ? '' : result, subject, callId, agentId, isFinal: true }
}

function readCommand(text: string): UserText {
  const name = tagContent(text, 'command-name').replace(/^\/?/, '/')
  const typed = withoutPasteTags(tagContent(text, 'command-args'))
  // The client's own commands put the name first; those that prompt the model put the message first.
  const isBuiltIn = text.startsWith('<command-name>')
  return { type: 'command', text: `${name} ${typed}`.trim(), hasArguments: typed !== '', isBuiltIn }
}

/** Some clients queue a background task as JSON, in the way that they queue what the user types. */
function isTaskJson(text: string): boolean {
  const task = objectOf(text.startsWith('{') && text.includes('"task_id"') ? parseOrNot(text) : undefined)
  return 'task_id' in task && ('task_type' in task || 'tool_use_id' in task)
}

/** What one text block of a `user` record holds. Boilerplate comes back with empty text. `origin` is the record's. */
export function readUserText(raw: string, origin: Json = {}): UserText[] {
  const text = withoutClientTags(raw).trim()
  const delivered = isFromAgent(origin) ? undefined : deliveredWords(text)
  if (delivered !== undefined) return [{ type: 'words', text: withoutPasteTags(delivered), isDelivered: true }]
  const framed = withoutScheduledFrame(text.replace(NOT_USER_INPUT, ''))
  const tagged = readTagged(framed)
  const { words, messages } = tagged ? { words: '', messages: [] } : splitRelayed(framed, origin)
  const own = tagged ?? readWords(words, origin)
  return [own.type === 'words' && framed !== text ? { type: 'notice', text: own.text } : own, ...messages]
}

function readTagged(text: string): UserText | undefined {
  const tag = /^<([a-z][\w-]*)[ >]/.exec(text)?.[1]
  if (tag === 'command-name' || tag === 'command-message') return readCommand(text)
  if (tag === 'task-notification' || tag === 'bash-notification') return readNotification(text)
  if (tag === 'bash-input') return { type: 'shellInput', text: tagContent(text, tag) }
  if (tag === 'bash-stdout' || tag === 'bash-stderr') {
    return {
      type: 'shellOutput',
      text: `${tagContent(text, 'bash-stdout')}\n${tagContent(text, 'bash-stderr')}`.trim(),
    }
  }
  if (tag === 'tick') return { type: 'notice', text: '' }
  if (tag && EVENT_TAGS.includes(tag)) return { type: 'notice', text: text.replace(/<[^<>]*>\n?/g, '').trim() }
  return tag === 'user-memory-input' ? { type: 'words', text: tagContent(text, tag) } : undefined
}

function readWords(text: string, origin: Json): UserText {
  if (CLIENT_TEXT.test(text) || (origin.kind !== 'human' && isTaskJson(text))) return { type: 'words', text: '' }
  if (text.startsWith('[Request interrupted by user')) {
    const words = text.slice(text.indexOf(']') + 1).trim()
    return words
      ? { type: 'words', text: withoutPasteTags(words) }
      : { type: 'notice', text: 'Interrupted by the user.' }
  }
  return { type: 'words', text: withoutPasteTags((text.split(PLAN_FOOTER, 1)[0] ?? '').trim()) }
}

export const SUMMARY_OPENING = /^This session is being continued from a previous conversation[^\n]*\n/

/** A compaction's summary without the client's instructions around it. */
export function summaryText(text: string): string {
  const footer =
    /\n(If you need specific details from before compaction|(Please c|C)ontinue the conversation from where)/
  return (withoutClientTags(text).replace(SUMMARY_OPENING, '').split(footer, 1)[0] ?? '').trim()
}

/** The client words this line, and the plan's own title follows it. */
export const PLAN_PREAMBLE = /^(?:\[(?:image|document)\]\n+){0,20}Implement (?:the following|this) plan:\n/

export function noticeOf(text: string): Prose {
  const event = text.startsWith('Interrupted') ? 'interruption' : /\bAPI Error\b/.test(text) ? 'api-error' : undefined
  return { kind: 'notice', text, ...(event && { event }) }
}
