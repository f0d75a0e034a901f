import { stat } from 'node:fs/promises'
import { join } from 'node:path'
import { unlessMissing } from '../system/errors'
import type { SideFile } from '../transcript/folders'
import { fileBytes } from '../transcript/read'
import { startsWith } from './comparing'
import { keepAs, writeDurably } from './durable'

async function keepEarlier(copy: string): Promise<void> {
  let generation = 1
  while (await unlessMissing(stat(`${copy}.g${generation}`))) generation++
  await keepAs(copy, `${copy}.g${generation}`)
}

/** The transcript's rules hold for its side files too: none shrinks, and a rewritten one keeps its past. True if it wrote. */
export async function archiveSideFile(folder: string, { name, path }: SideFile): Promise<boolean> {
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
