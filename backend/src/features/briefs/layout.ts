// Fits a brief's lists into a number of characters. It cannot fail: what has no room is counted and left out.
import { sum } from '@carryover/shared'
import { fit, leastTokens } from '../../compress/fit'
import { Material, type Subject } from '../../compress/material'

export interface List {
  heading: string
  lines: string[]
  /** The most characters that it may take. */
  most: number
  /** The line that says how many were left out, and how to get them. */
  rest?: (count: number) => string
}

export interface Laid {
  text: string
  leftOut: number
}

export function layList({ heading, lines, most, rest }: List, room: number): Laid {
  const head = `\n\n## ${heading}`
  const isWhole = head.length + sum(lines.map((line) => line.length + 1)) <= Math.min(most, room)
  let left = Math.min(most, room) - head.length - (isWhole || !rest ? 0 : rest(lines.length).length + 1)
  // One that is too long keeps no shorter one out.
  const kept = lines.filter(({ length }) => length < left && (left -= length + 1) >= 0)
  const leftOut = lines.length - kept.length
  const all = leftOut > 0 && rest && left >= 0 ? [...kept, rest(leftOut)] : kept
  return { text: all.length > 0 ? [head, ...all].join('\n') : '', leftOut }
}

/** A session's own hand-over, in at most `room` characters. Its keepits are left to the lists. */
export function layState(subject: Subject, label: string, room: number): string {
  const material = new Material(subject, {
    label,
    keepitMode: 'decay',
    skipFirstMessages: 0,
    saidElsewhere: { entries: () => false, keepits: () => true },
  })
  const policy = { isRequired: () => false, survives: () => false, frameTokens: 0 }
  const least = leastTokens(material, policy.isRequired, 0)
  for (let budgetTokens = Math.floor(room / 2.6); budgetTokens >= least;) {
    const text = `\n\n${fit(material, { ...policy, budgetTokens }).body}`
    if (text.length <= room) return text
    budgetTokens = Math.floor(budgetTokens * (room / text.length) * 0.98)
  }
  return ''
}
