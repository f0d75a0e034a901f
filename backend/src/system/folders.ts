import { readdirSync } from 'node:fs'
import { readdir } from 'node:fs/promises'
import { join } from 'node:path'
import { unlessMissing } from './errors'
import { infoOf } from './files'

/** The names in a folder. One that is not there has none. Like `infoOf`, it does not wait. */
export const listFolder = (folder: string): string[] => (infoOf(folder)?.isDirectory() ? readdirSync(folder) : [])

export interface NamedFile {
  /** Its name under the folder, with forward slashes. */
  name: string
  path: string
}

/** Links inside the folder are not followed: they could lead anywhere. */
export async function listFiles(folder: string, prefix = ''): Promise<NamedFile[]> {
  const files: NamedFile[] = []
  for (const entry of (await unlessMissing(readdir(folder, { withFileTypes: true }))) ?? []) {
    const path = join(folder, entry.name)
    if (entry.isDirectory()) files.push(...(await listFiles(path, `${prefix}${entry.name}/`)))
    else if (entry.isFile()) files.push({ name: `${prefix}${entry.name}`, path })
  }
  return files
}
