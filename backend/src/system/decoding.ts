// The one place where bytes become text. A byte-order mark decides, and without one the text is UTF-8.
import { getBOMEncoding, legacyHookDecode, TextDecoder } from '@exodus/bytes/encoding-lite.js'
import type { Bytes } from './bytes'

/** Those that an archive may have recorded, in place of UTF-8. */
export const ENCODINGS = ['utf-16le', 'utf-16be', 'windows-1252'] as const
export type Encoding = (typeof ENCODINGS)[number]

export const decodeText = (bytes: Buffer, encoding?: Encoding): string => legacyHookDecode(bytes, encoding)

/** For a stream that begins with `head`. Its lines can be split byte by byte unless it is UTF-16. */
export async function* asUtf8(head: Buffer, bytes: Bytes, recorded?: Encoding): AsyncGenerator<Buffer> {
  const encoding = getBOMEncoding(head) ?? recorded
  if (!encoding?.startsWith('utf-16')) return yield* bytes
  const decoder = new TextDecoder(encoding)
  for await (const chunk of bytes) yield Buffer.from(decoder.decode(chunk, { stream: true }))
}
