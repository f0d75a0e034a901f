import { randomBytes } from 'node:crypto'
import { join, relative } from 'node:path'
import { move } from '../../store/durable'
import type { StorePaths } from '../../store/paths'

export interface Problem {
  file: string
  /** What is wrong, as a sentence about the file. */
  message: string
  /** Mends it, and says what it did. */
  repair?: () => Promise<string>
  /** What a person can do, where it has no repair. */
  advice?: string
}

export const FROM_BACKUP = 'Run "carryover restore" with a backup that has it.'

/** A free name under the store's set-aside/, which nothing ever reads or deletes. */
export const asideName = ({ home, aside }: StorePaths, path: string): string =>
  join(aside, new Date().toISOString().slice(0, 10), `${relative(home, path)}.${randomBytes(4).toString('hex')}`)

export async function setAside(paths: StorePaths, path: string): Promise<string> {
  const aside = asideName(paths, path)
  await move(path, aside)
  return `It was set aside as ${aside}.`
}
