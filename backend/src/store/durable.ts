// Writes that a crash cannot leave half done: a temporary file, fsync, then rename.
import { randomBytes } from 'node:crypto'
import { link, mkdir, open, rename, rm, writeFile } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import { fileBytes } from '../system/bytes'
import { hasCode } from '../system/codes'
import { unlessMissing } from '../system/errors'
import { infoOf } from '../system/files'

export const FILE_MODE = 0o600
export const FOLDER_MODE = 0o700

export type Data = string | Buffer | AsyncIterable<Buffer>

export const temporaryName = (): string => `.tmp-${process.pid}_${randomBytes(8).toString('hex')}`

/** Whether it is a temporary name whose process is gone. */
export function isLeftover(name: string): boolean {
  const pid = /^\.tmp-(\d+)_\w{16}$/.exec(name)?.[1]
  try {
    // Signal 0 only asks whether there is such a process.
    return pid !== undefined && !process.kill(Number(pid), 0)
  } catch (error) {
    return hasCode(error, 'ESRCH')
  }
}

/** Makes a rename in the folder last. Windows and some network file systems cannot, and need not. */
async function syncFolder(folder: string): Promise<void> {
  try {
    const handle = await open(folder, 'r')
    await handle.sync().finally(() => handle.close())
  } catch (error) {
    if (!hasCode(error, 'EISDIR', 'EPERM', 'EINVAL', 'ENOTSUP')) throw error
  }
}

export async function makeFolder(folder: string): Promise<void> {
  if (infoOf(folder)?.isDirectory()) return
  const first = await mkdir(folder, { recursive: true, mode: FOLDER_MODE })
  for (let made = folder; first && made.length >= first.length; made = dirname(made)) await syncFolder(dirname(made))
}

export async function move(from: string, to: string): Promise<void> {
  await makeFolder(dirname(to))
  await rename(from, to)
  await syncFolder(dirname(to))
}

/**
 * `beforeReplace` runs once the new content is safe, and before it takes the old one's place. A failure that comes after
 * that has the path as its `inPlace`.
 */
export async function writeDurably(path: string, data: Data, beforeReplace?: () => Promise<void>): Promise<void> {
  await makeFolder(dirname(path))
  const temporary = join(dirname(path), temporaryName())
  try {
    const handle = await open(temporary, 'wx', FILE_MODE)
    await writeFile(handle, data)
      .then(() => handle.sync())
      .finally(() => handle.close())
    await beforeReplace?.()
    await rename(temporary, path)
  } catch (error) {
    await remove(temporary).catch(() => {})
    throw error
  }
  await syncFolder(dirname(path)).catch((error: Error) => {
    throw Object.assign(error, { inPlace: path })
  })
}

/** Appends all of the data or none. */
export async function appendDurably(path: string, data: Data): Promise<void> {
  const handle = await open(path, 'a', FILE_MODE)
  try {
    const { size } = await handle.stat()
    try {
      await writeFile(handle, data)
      await handle.sync()
    } catch (error) {
      await handle.truncate(size)
      throw error
    }
  } finally {
    await handle.close()
  }
}

/** Keeps a file's present content under a second name, for when the first is about to be replaced by rename. */
export async function keepAs(path: string, name: string): Promise<void> {
  const temporary = join(dirname(name), temporaryName())
  try {
    await link(path, temporary)
  } catch (error) {
    if (!hasCode(error, 'EPERM', 'ENOTSUP', 'ENOSYS', 'EXDEV')) throw error
    return writeDurably(name, fileBytes(path))
  }
  // Where both names are already one file, rename does nothing and leaves the temporary name behind.
  await rename(temporary, name).finally(() => remove(temporary))
}

export const remove = (path: string): Promise<void> => unlessMissing(rm(path, { recursive: true, force: true }))
