import { createHash } from 'node:crypto'
import { stat } from 'node:fs/promises'
import { join } from 'node:path'
import { fileBytes, startsWith } from '../system/bytes'
import { unlessMissing } from '../system/errors'
import { infoOf } from '../system/files'
import type { NamedFile } from '../system/folders'
import { keepAs, writeDurably } from './durable'
import type { SideFileHash } from './manifest'

async function keepEarlier(copy: string): Promise<void> {
  let generation = 1
  while (await unlessMissing(stat(`${copy}.g${generation}`))) generation++
  await keepAs(copy, `${copy}.g${generation}`)
}

/** The transcript's rules hold for its side files too: none shrinks, and a rewritten one keeps its past. True if it wrote. */
async function archiveSideFile(folder: string, { name, path }: NamedFile): Promise<boolean> {
  const copy = join(folder, name)
  const [source, copied] = await Promise.all([unlessMissing(stat(path)), unlessMissing(stat(copy))])
  if (!source) return false
  if (copied && source.size <= copied.size) {
    const isUntouched = source.size === copied.size && source.ctimeMs < copied.mtimeMs
    if (isUntouched || (await startsWith(fileBytes(copy), fileBytes(path)))) return false
  }
  const isRewritten = copied && !(await startsWith(fileBytes(path), fileBytes(copy)))
  await writeDurably(copy, fileBytes(path), isRewritten ? () => keepEarlier(copy) : undefined)
  return true
}

async function hashOf(path: string, bytes: number): Promise<string> {
  const hash = createHash('sha256')
  if (bytes > 0) for await (const chunk of fileBytes(path, 0, bytes)) hash.update(chunk)
  return hash.digest('hex')
}

/** Whether the file is there, and begins with what was hashed. */
export const holds = async (path: string, { bytes, sha256 }: SideFileHash): Promise<boolean> =>
  infoOf(path)?.isFile() === true && (await hashOf(path, bytes)) === sha256

/** Copies what is new. A file that only grew has its hash replaced, and one that was rewritten gains another. */
export async function archiveSideFiles(
  folder: string,
  files: NamedFile[],
  known: SideFileHash[] = [],
): Promise<{ hashes: SideFileHash[]; hasWritten: boolean }> {
  const byName = new Map<string, SideFileHash[]>()
  for (const hash of known) byName.set(hash.name, [...(byName.get(hash.name) ?? []), hash])
  let hasWritten = false
  for (const file of files) {
    const isWritten = await archiveSideFile(folder, file)
    hasWritten ||= isWritten
    const { name } = file
    const [copy, earlier] = [join(folder, name), byName.get(name) ?? []]
    const bytes = infoOf(copy)?.size
    // A crash may have come between a copy and its hash.
    if (bytes === undefined || (!isWritten && earlier.some((hash) => hash.bytes === bytes))) continue
    const others: SideFileHash[] = []
    for (const hash of earlier) if (!(await holds(copy, hash))) others.push(hash)
    byName.set(name, [...others, { name, bytes, sha256: await hashOf(copy, bytes) }])
  }
  return { hashes: [...byName.values()].flat(), hasWritten }
}
