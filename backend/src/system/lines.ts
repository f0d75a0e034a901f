import { isUtf8 } from 'node:buffer'
import { gunzipped, isGzip, type Bytes } from './bytes'

export const MAX_LINE_BYTES = 64_000_000
const [NEWLINE, RETURN] = [10, 13]
const SNIFF_BYTES = 4

export interface LinePlace {
  number: number
  /** Where it starts, in bytes of UTF-8. */
  offset: number
}

export interface Line extends LinePlace {
  bytes: Buffer
  /** Whether a line end follows it. */
  finished: boolean
  problem?: string
}

/** The first bytes, and the whole stream again. */
async function sniff(bytes: Bytes): Promise<[Buffer, AsyncIterable<Buffer>]> {
  const rest = (async function* (): AsyncGenerator<Buffer> {
    yield* bytes
  })()
  let head: Buffer = Buffer.alloc(0)
  while (head.length < SNIFF_BYTES) {
    const next = await rest.next()
    if (next.done) break
    head = head.length === 0 ? next.value : Buffer.concat([head, next.value])
  }
  async function* whole(): AsyncGenerator<Buffer> {
    try {
      yield head
      yield* rest
    } finally {
      await rest.return(undefined)
    }
  }
  return [head, whole()]
}

function utf16Of(head: Buffer): string | undefined {
  if ((head[0] === 0xff && head[1] === 0xfe) || (head[0] && head[1] === 0 && head[3] === 0)) return 'utf-16le'
  if ((head[0] === 0xfe && head[1] === 0xff) || (head[0] === 0 && head[1] && head[2] === 0)) return 'utf-16be'
  return undefined
}

async function* asUtf8(bytes: Bytes): AsyncGenerator<Buffer> {
  let [head, whole] = await sniff(bytes)
  if (isGzip(head)) [head, whole] = await sniff(gunzipped(whole))
  const encoding = utf16Of(head)
  if (!encoding) return yield* whole
  const decoder = new TextDecoder(encoding)
  for await (const chunk of whole) yield Buffer.from(decoder.decode(chunk, { stream: true }))
}

export function decode(bytes: Buffer): { text: string; problem?: string } {
  const text = bytes.toString()
  if (!text.includes('\ufffd') || isUtf8(bytes)) return { text }
  if (/[\x80-\ufffc]/.test(text)) return { text, problem: 'has bytes that are not UTF-8; they read as \ufffd' }
  // Streaming keeps Node 20 off a fast path that decodes 0x80 to 0x9f as Latin-1.
  const western = new TextDecoder('windows-1252').decode(bytes, { stream: true })
  return { text: western, problem: 'is not UTF-8, and was read as Windows-1252' }
}

/** The lines of a transcript, a batch for each chunk. It splits on one byte alone, since strings may hold U+2028. */
export async function* readLines(bytes: Bytes, from: LinePlace = { number: 1, offset: 0 }): AsyncGenerator<Line[]> {
  let parts: Buffer[] = []
  let length = 0
  let lineEnd: number | undefined
  let { number, offset } = from

  function hold(part: Buffer): void {
    length += part.length
    if (length > MAX_LINE_BYTES) parts = []
    else parts.push(part)
  }

  function take(finished: boolean): Line {
    const problem =
      length > MAX_LINE_BYTES ? `is longer than ${MAX_LINE_BYTES / 1e6} MB and was passed over` : undefined
    const line = {
      number: number++,
      offset,
      finished,
      problem,
      bytes: parts.length === 1 && parts[0] ? parts[0] : Buffer.concat(parts),
    }
    offset += length + 1
    parts = []
    length = 0
    return line
  }

  for await (const chunk of asUtf8(bytes)) {
    const lines: Line[] = []
    let start = 0
    lineEnd ??= chunk.includes(NEWLINE) ? NEWLINE : chunk.includes('}\r{') ? RETURN : undefined
    for (let end = chunk.indexOf(lineEnd ?? NEWLINE); end !== -1; end = chunk.indexOf(lineEnd ?? NEWLINE, start)) {
      hold(chunk.subarray(start, end))
      lines.push(take(true))
      start = end + 1
    }
    if (start < chunk.length) hold(chunk.subarray(start))
    yield lines
  }
  if (length > 0) yield [take(false)]
}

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
