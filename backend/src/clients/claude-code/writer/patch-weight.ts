// Finds where a keepit's weight stands in a transcript's bytes.
import { findKeepits, KEEPIT_MARKER } from '@carryover/shared'
import { entriesOf, isMessage } from '../../../conversation/conversation'
import { readConversation } from '../reader/read'

const NEWLINE = 10

export interface RawLine {
  offset: number
  bytes: Buffer
}

export async function rawLine(bytes: AsyncIterable<Buffer>, number: number): Promise<RawLine> {
  const parts: Buffer[] = []
  let [line, offset] = [1, 0]
  for await (const chunk of bytes) {
    let start = 0
    while (line < number && start < chunk.length) {
      const end = chunk.indexOf(NEWLINE, start)
      start = end === -1 ? chunk.length : end + 1
      if (end !== -1) line++
    }
    offset += start
    if (line < number) continue
    const end = chunk.indexOf(NEWLINE, start)
    parts.push(chunk.subarray(start, end === -1 ? undefined : end))
    if (end !== -1) break
  }
  return { offset, bytes: Buffer.concat(parts) }
}

async function digitsOfKeepits(line: Buffer): Promise<string[]> {
  const entries = entriesOf((await readConversation([line])).turns)
  return entries.flatMap((entry) =>
    entry.kind !== 'call' && isMessage(entry) ? findKeepits(entry.text).map(({ digits }) => digits) : [],
  )
}

/**
 * The offset in `line` of the digits of its keepit number `index`. A line can hold markers that are no keepits, and
 * copies in bookkeeping, so each is changed on trial and the line read again.
 */
export async function findDigits(line: Buffer, index: number): Promise<{ offset: number; digits: string } | undefined> {
  const digits = (await digitsOfKeepits(line))[index]
  for (const match of line.toString('latin1').matchAll(KEEPIT_MARKER)) {
    if (digits === undefined || match[1] !== digits) continue
    const offset = match.index + match[0].indexOf(digits)
    const other = digits.replace(/\d/, (digit) => (digit === '0' ? '1' : '0'))
    const trial = Buffer.from(line)
    trial.write(other, offset)
    if ((await digitsOfKeepits(trial))[index] === other) return { offset, digits }
  }
  return undefined
}
