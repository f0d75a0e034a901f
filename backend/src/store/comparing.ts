import type { Bytes } from '../transcript/lines'

/** Whether `whole` begins with all of `start`. */
export async function startsWith(whole: AsyncIterable<Buffer>, start: Bytes): Promise<boolean> {
  const chunks = whole[Symbol.asyncIterator]()
  let held: Buffer = Buffer.alloc(0)
  try {
    for await (let wanted of start) {
      while (wanted.length > 0) {
        if (held.length === 0) {
          const next = await chunks.next()
          if (next.done) return false
          held = next.value
        }
        const length = Math.min(held.length, wanted.length)
        if (held.compare(wanted, 0, length, 0, length) !== 0) return false
        held = held.subarray(length)
        wanted = wanted.subarray(length)
      }
    }
    return true
  } finally {
    await chunks.return?.()
  }
}
