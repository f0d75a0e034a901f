// What one subagent changed and ran.
import type { Call } from '../../../conversation/conversation'
import { objectOf, stringOf, type Json } from '../../../system/json'
import { blocksOf } from './blocks'
import { readCall, toolsThat } from './calls'
import { readResult } from './results'

/** A subagent may hand work on in its turn. */
const FOLLOWED = toolsThat('change', 'command', 'delegate')
const CALL_OR_RESULT = new RegExp(`"name":\\s*"(?:${FOLLOWED.join('|')})"|"tool_use_id":\\s*"([^"]*)"`, 'g')

export interface TimedCall {
  call: Call
  /** NaN where its record has no time. */
  timeMs: number
}

export const timeOf = (record: Json): number => Date.parse(stringOf(record.timestamp))

export class SubagentCalls {
  private readonly calls = new Map<string, TimedCall>()

  get all(): TimedCall[] {
    return [...this.calls.values()]
  }

  /** False where a line need not be parsed. Most of a subagent's lines are reads and searches. */
  mayBeIn(bytes: Buffer): boolean {
    for (const [, id] of bytes.toString('latin1').matchAll(CALL_OR_RESULT))
      if (id === undefined || this.calls.has(id)) return true
    return false
  }

  add(record: Json): void {
    if (record.type !== 'assistant' && record.type !== 'user') return
    for (const block of blocksOf(objectOf(record.message).content)) {
      if (block.type === 'tool_result') {
        const known = this.calls.get(stringOf(block.tool_use_id))
        if (known) readResult(known.call, block, record)
      } else if (block.type === 'tool_use' && FOLLOWED.includes(stringOf(block.name))) {
        const id = stringOf(block.id)
        if (!this.calls.has(id)) this.calls.set(id, { call: readCall(block), timeMs: timeOf(record) })
      }
    }
  }
}
