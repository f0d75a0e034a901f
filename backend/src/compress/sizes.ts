// The size of the uncut rendering, without rendering it. That is what `originalTokens` means.
import { sum, tokenCost } from '@carryover/shared'
import type { Entry, Turn } from '../conversation/conversation'
import { INDENT, speakerOf } from './full-text'

const AROUND = { entry: `\n${INDENT}`, target: ' ``', input: '\n```\n\n```', output: '\n```output\n\n```' }

function partsOf(entry: Entry): string[] {
  if (entry.kind === 'handover') return [AROUND.entry, `${speakerOf(entry)}: ${entry.source}`]
  if (entry.kind !== 'call')
    return [AROUND.entry, `${speakerOf(entry)}:`, (entry.kind === 'user' && entry.question) || '', entry.text]
  const { tool, target, input, output } = entry
  return [
    AROUND.entry,
    tool,
    target && AROUND.target,
    target,
    input && AROUND.input,
    input,
    output && AROUND.output,
    output,
  ]
}

export function sizeOf(entry: Entry): NonNullable<Entry['size']> {
  if (entry.size) return entry.size
  let tokens = 0
  let bytes = 0
  for (const part of partsOf(entry)) {
    tokens += tokenCost(part)
    bytes += Buffer.byteLength(part)
  }
  return (entry.size = { tokens, bytes })
}

export const entryTokens = (entry: Entry): number => sizeOf(entry).tokens

export const turnTokens = ({ number, entries }: Turn): number =>
  Math.ceil(tokenCost(`\n[${number}]`) + sum(entries.map(entryTokens)))

export const tokensOf = (turns: Turn[]): number => sum(turns.map(turnTokens))
