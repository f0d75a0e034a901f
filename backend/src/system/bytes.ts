// Streams of bytes.
import { closeSync, createReadStream, fstatSync, openSync, readSync, statSync } from 'node:fs'
import { pipeline, Readable } from 'node:stream'
import { setImmediate } from 'node:timers/promises'
import { createGunzip } from 'node:zlib'

export type Bytes = AsyncIterable<Buffer> | Iterable<Buffer>

const CHUNK_BYTES = 1 << 20

/**
 * A file's bytes from `start` up to, but not including, `end`. Handing a read to another thread costs more than the read,
 * so this one does it, and lets other work in between chunks.
 */
export async function* fileBytes(path: string, start = 0, end = Infinity, chunk = CHUNK_BYTES): AsyncGenerator<Buffer> {
  if (end <= start) return
  // A pipe has no positions, and may keep its reader waiting.
  if (!statSync(path).isFile()) return yield* createReadStream(path, { end: end - 1, highWaterMark: chunk })
  const file = openSync(path, 'r')
  try {
    const last = Math.min(end, fstatSync(file).size)
    for (let position = start; position < last;) {
      if (position > start) await setImmediate()
      const buffer = Buffer.allocUnsafe(Math.min(chunk, last - position))
      const length = readSync(file, buffer, 0, buffer.length, position)
      if (length === 0) return
      position += length
      yield buffer.subarray(0, length)
    }
  } finally {
    closeSync(file)
  }
}

export async function collect(bytes: Bytes): Promise<Buffer> {
  const chunks: Buffer[] = []
  for await (const chunk of bytes) chunks.push(chunk)
  return Buffer.concat(chunks)
}

export const isGzip = (head: Buffer): boolean => head[0] === 0x1f && head[1] === 0x8b

export async function isGzipFile(path: string): Promise<boolean> {
  for await (const head of fileBytes(path, 0, 2, 2)) return isGzip(head)
  return false
}

/** Failures surface where the result is read, so the pipeline's own callback has nothing to do. */
export const gunzipped = (bytes: Bytes): AsyncIterable<Buffer> =>
  pipeline(Readable.from(bytes), createGunzip({ chunkSize: 1 << 20 }), () => {})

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
