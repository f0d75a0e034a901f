// Finds where a keepit's weight stands in a transcript's bytes.
import { findKeepits, KEEPIT_MARKER } from '@carryover/shared'
import { entriesOf, isMessage } from '../../../conversation/conversation'
import { readConversation } from '../reader/read'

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
