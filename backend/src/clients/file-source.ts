// A source that is one growing file, for any client that keeps its sessions so.
import type { SourceBytes } from '../store/archive'
import { fileBytes, gunzipped, isGzipFile } from '../system/bytes'
import { infoOf } from '../system/files'
import type { NamedFile } from '../system/folders'
import { fingerprint } from '../system/hash'
import type { OpenSource } from './client'

const HELD_BYTES = 8_000_000

async function* slice(bytes: AsyncIterable<Buffer>, start: number, end: number): AsyncGenerator<Buffer> {
  let position = 0
  for await (const chunk of bytes) {
    if (position + chunk.length > start) yield chunk.subarray(Math.max(0, start - position), end - position)
    position += chunk.length
    if (position >= end) return
  }
}

/** A new session is read in full twice, for its copy and for its conversation. This holds it in between. */
function readingOnce(path: string, size: number): SourceBytes['read'] {
  let held: Buffer[] | undefined
  return async function* (start, end) {
    if (start > 0 || end < size) return yield* fileBytes(path, start, end)
    if (held) return yield* held
    const chunks: Buffer[] = []
    for await (const chunk of fileBytes(path, 0, size)) {
      chunks.push(chunk)
      yield chunk
    }
    held = chunks
  }
}

/** A gzipped transcript is archived as the text in it, so that zcat gives a transcript back. */
async function bytesOf(path: string, size: number): Promise<SourceBytes> {
  if (!(await isGzipFile(path)))
    return { size, read: size <= HELD_BYTES ? readingOnce(path, size) : (start, end) => fileBytes(path, start, end) }
  let unpacked = 0
  for await (const chunk of gunzipped(fileBytes(path))) unpacked += chunk.length
  return { size: unpacked, read: (start, end) => slice(gunzipped(fileBytes(path)), start, end) }
}

export async function openFile(
  path: string,
  listSideFiles: () => Promise<NamedFile[]>,
): Promise<OpenSource | undefined> {
  const info = infoOf(path)
  if (!info?.isFile()) return undefined
  const sideFiles = await listSideFiles()
  const sizes = [info, ...sideFiles.map((file) => infoOf(file.path))].map((file) => [file?.size, file?.mtimeMs])
  const stamp = fingerprint(sizes, info.ctimeMs)
  return {
    path,
    modifiedMs: info.mtimeMs,
    sizeBytes: info.size,
    sideFiles,
    stamp,
    bytes: () => bytesOf(path, info.size),
  }
}
