// The uncut rendering.
import { closeFences, findFences } from '@carryover/shared'
import type { Call, Entry, Turn } from '../conversation/conversation'
import { clip, fenced, inlineCode } from './cutting'

export const INDENT = '  '

const VIA = { prompt: '', command: '', midTurn: ', meanwhile', answer: ', asked', refusal: ', refusing a tool call' }
const SENDERS = { teammate: 'Teammate', agent: 'Another agent' }
const SPEAKERS = { reply: 'Agent', thinking: 'Thinking', summary: 'Summary of what came before', notice: 'Notice' }

export function speakerOf(entry: Exclude<Entry, Call>): string {
  if (entry.kind === 'user') return `User${VIA[entry.via]}`
  if (entry.kind === 'report')
    return `${entry.sender ? SENDERS[entry.sender] : 'Subagent'}${entry.subject && ` (${clip(entry.subject, 60)})`}`
  return entry.kind === 'handover' ? 'Handed over' : SPEAKERS[entry.kind]
}

/** A fence must start its own line. */
export const labelled = (label: string, text: string): string =>
  `${label}:${findFences(text.slice(0, 200))[0]?.start === 0 ? '\n' : ' '}${text}`

export function outcomeNote({ outcome }: Call): string {
  return outcome === 'failed' ? ' (failed)' : outcome === 'refused' ? ' (refused by the user)' : ''
}

function callText(call: Call): string {
  if (call.action === 'plan') return labelled(`Plan${outcomeNote(call)}`, closeFences(call.target || call.input))
  const isInline = call.target !== '' && !call.target.includes('\n')
  const input = [isInline ? '' : call.target, call.input].filter(Boolean).join('\n')
  return [
    `${call.tool}${isInline ? ` ${inlineCode(call.target)}` : ''}${outcomeNote(call)}`,
    ...(input ? [fenced(input)] : []),
    ...(call.output ? [fenced(call.output, 'output')] : []),
  ].join('\n')
}

export function entryText(entry: Entry): string {
  if (entry.kind === 'call') return callText(entry)
  const text = closeFences(entry.text)
  if (entry.kind === 'user' && entry.question) return labelled(`${speakerOf(entry)} "${entry.question}"`, text)
  return labelled(speakerOf(entry), text)
}

export const turnText = (label: string, rows: string[]): string => `[${label}] ${rows.join(`\n${INDENT}`)}`

export const turnsText = (turns: Turn[]): string =>
  turns
    .map(({ number, entries }) =>
      turnText(
        String(number),
        entries.map((entry) => `${entry.rewound ? '(rewound) ' : ''}${entryText(entry)}`),
      ),
    )
    .join('\n\n')
