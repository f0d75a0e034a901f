// What a killed process leaves behind, and where things go that are in the way.
import { randomBytes } from 'node:crypto'
import { readdirSync, type Dirent } from 'node:fs'
import { readFile } from 'node:fs/promises'
import { join, relative } from 'node:path'
import { hasCode } from '../system/codes'
import { infoOf } from '../system/files'
import { move, remove } from './durable'
import type { StorePaths } from './paths'

/** By then its process's id may be another's. */
const OLDEST_MS = 86_400_000
/** Ends the name of the folder in which a transaction keeps what it replaces. */
export const REPLACED = '.replaced'

export interface Leftover {
  path: string
  /** It may be the only copy of something. Any other is half of a write, or a copy of a zip. */
  isUnique: boolean
}

function isLeftover(path: string, name: string): boolean {
  const pid = /^\.tmp-(\d+)_\w{16}(?:\.replaced)?$/.exec(name)?.[1]
  if (pid === undefined) return false
  try {
    // Signal 0 only asks whether there is such a process.
    process.kill(Number(pid), 0)
  } catch (error) {
    if (hasCode(error, 'ESRCH')) return true
  }
  return (infoOf(path)?.ctimeMs ?? Infinity) < Date.now() - OLDEST_MS
}

function entriesIn(folder: string): Dirent[] {
  try {
    return readdirSync(folder, { withFileTypes: true })
  } catch (error) {
    if (hasCode(error, 'ENOENT', 'ENOTDIR')) return []
    throw error
  }
}

/** Those of dead processes in a folder, and so many levels below it. */
export function leftoversIn(paths: StorePaths, folder = paths.home, depth = Infinity): Leftover[] {
  return entriesIn(folder).flatMap((entry): Leftover[] => {
    const { name } = entry
    const path = join(folder, name)
    if (isLeftover(path, name)) {
      // An earlier release gave its transactions' folders no ending, and filled them with temporary names.
      const isOld = entry.isDirectory() && entriesIn(path).every((one) => one.name.startsWith('.tmp-'))
      return [{ path, isUnique: name.endsWith(REPLACED) || isOld }]
    }
    const isOpen = depth > 0 && entry.isDirectory() && !name.startsWith('.tmp-') && path !== paths.aside
    return isOpen ? leftoversIn(paths, path, depth - 1) : []
  })
}

/** A free name under the store's set-aside/, which nothing reads and only a purge deletes from. */
export const asideName = ({ home, aside }: StorePaths, path: string): string =>
  join(aside, new Date().toISOString().slice(0, 10), `${relative(home, path)}.${randomBytes(4).toString('hex')}`)

export async function setAside(paths: StorePaths, path: string): Promise<string> {
  const aside = asideName(paths, path)
  await move(path, aside)
  return `It was set aside as ${aside}.`
}

export async function clearLeftovers(paths: StorePaths, folder?: string, depth?: number): Promise<void> {
  for (const { path, isUnique } of leftoversIn(paths, folder, depth))
    await (isUnique ? setAside(paths, path) : remove(path)).catch((error: unknown) => {
      // Another process has cleared it.
      if (!hasCode(error, 'ENOENT')) throw error
    })
}

/** Deletes what was set aside of a session. It gives the damaged databases and manifests that name it, and hold more. */
export async function purgeAside(folder: string, sessionId: string): Promise<string[]> {
  const left: string[] = []
  for (const entry of entriesIn(folder)) {
    const path = join(folder, entry.name)
    if (entry.name === sessionId || entry.name.startsWith(`${sessionId}.`)) await remove(path)
    else if (entry.isDirectory()) left.push(...(await purgeAside(path, sessionId)))
    else if (/^(?:memory\.db|manifest)/.test(entry.name) && (await readFile(path)).includes(sessionId)) left.push(path)
  }
  return left
}
