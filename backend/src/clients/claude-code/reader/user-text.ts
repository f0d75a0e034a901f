// Tells the user's words from what the client writes in the user's name.
import type { Prose } from '../../../conversation/conversation'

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
]
const CLIENT_OPENING = new RegExp(`(?<![\`'"])<(${CLIENT_TAGS.join('|')})>`, 'g')
const CLIENT_TEXT =
  /^(Caveat: The messages below were generated|Base directory for this skill:|Stop hook feedback:|Unknown (slash command|skill):)/
const PLAN_FOOTER = '\nIf you need specific details from before exiting plan mode'

export type UserText =
  | { type: 'words' | 'notice' | 'shellInput' | 'shellOutput'; text: string }
  | { type: 'command'; text: string; hasArguments: boolean; isBuiltIn: boolean }
  | { type: 'report'; text: string; subject: string; callId: string; agentId: string }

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
  return { type: 'report', text: result, subject, callId, agentId }
}

function readCommand(text: string): UserText {
  const name = tagContent(text, 'command-name').replace(/^\/?/, '/')
  const typed = tagContent(text, 'command-args')
  // The client's own commands put the name first; those that prompt the model put the message first.
  const isBuiltIn = text.startsWith('<command-name>')
  return { type: 'command', text: `${name} ${typed}`.trim(), hasArguments: typed !== '', isBuiltIn }
}

/** What one text block of a `user` record is. Boilerplate comes back with empty text. */
export function readUserText(raw: string): UserText {
  const text = withoutClientTags(raw).trim()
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
  if (tag === 'teammate-message') {
    const body = text.slice(text.indexOf('>') + 1).replace(`</${tag}>`, '')
    return { type: 'report', text: body.trim(), subject: 'teammate', callId: '', agentId: '' }
  }
  if (tag === 'user-memory-input') return { type: 'words', text: tagContent(text, tag) }
  if (text.startsWith('[Request interrupted by user')) {
    const words = text.slice(text.indexOf(']') + 1).trim()
    return words ? { type: 'words', text: words } : { type: 'notice', text: 'Interrupted by the user.' }
  }
  return { type: 'words', text: CLIENT_TEXT.test(text) ? '' : (text.split(PLAN_FOOTER, 1)[0] ?? '').trim() }
}

export const SUMMARY_OPENING = /^This session is being continued from a previous conversation[^\n]*\n/

/** A compaction's summary without the client's instructions around it. */
export function summaryText(text: string): string {
  const footer =
    /\n(If you need specific details from before compaction|(Please c|C)ontinue the conversation from where)/
  return (withoutClientTags(text).replace(SUMMARY_OPENING, '').split(footer, 1)[0] ?? '').trim()
}

/** The client words this line, and the plan's own title follows it. */
export const PLAN_PREAMBLE = /^(?:\[image\]\n+){0,6}Implement the following plan:\n/

export function noticeOf(text: string): Prose {
  const event = text.startsWith('Interrupted') ? 'interruption' : /\bAPI Error\b/.test(text) ? 'api-error' : undefined
  return { kind: 'notice', text, ...(event && { event }) }
}
