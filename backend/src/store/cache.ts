// Small files under cache/. One that is missing or unreadable is simply worked out again.
import { closeSync, constants, openSync, writeSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { ensureDirSync, readJson } from 'fs-extra/esm'
import { explain } from '../system/errors'
import { infoOf } from '../system/files'
import { objectOf, type Json } from '../system/json'
import { FILE_MODE, FOLDER_MODE, writeDurably } from './durable'
import type { StorePaths } from './paths'

export async function readCached({ cache }: StorePaths, name: string): Promise<Json> {
  return objectOf(await readJson(join(cache, name)).catch(() => undefined))
}

/** A store that is full or read-only goes without. */
export const writeCached = ({ cache }: StorePaths, name: string, value: object): Promise<void> =>
  writeDurably(join(cache, name), JSON.stringify(value)).catch((error: unknown) => {
    if (explain(error).code === 'INTERNAL_ERROR') throw error
  })

/** Touches a marker file, so that other processes see that something changed. It need not last, and a failure only leaves a cache stale. */
export function touchMarker(path: string, { grows = false } = {}): void {
  try {
    if (!infoOf(path)) ensureDirSync(dirname(path), FOLDER_MODE)
    // Emptying it first would make some file systems wait for the disk.
    const flag = constants.O_CREAT | constants.O_WRONLY | (grows ? constants.O_APPEND : 0)
    const file = openSync(path, flag, FILE_MODE)
    try {
      writeSync(file, grows ? '.' : String(process.hrtime.bigint()))
    } finally {
      closeSync(file)
    }
  } catch (error) {
    if (explain(error).code === 'INTERNAL_ERROR') throw error
  }
}
