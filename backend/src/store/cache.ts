// Small files under cache/. One that is missing or unreadable is simply worked out again.
import { mkdirSync, writeFileSync } from 'node:fs'
import { readFile } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import { explain } from '../system/errors'
import { infoOf } from '../system/files'
import { objectOf, parseOrNot, type Json } from '../system/json'
import { FILE_MODE, FOLDER_MODE, writeDurably } from './durable'
import type { StorePaths } from './paths'

export async function readCached({ cache }: StorePaths, name: string): Promise<Json> {
  return objectOf(parseOrNot(await readFile(join(cache, name), 'utf8').catch(() => '')))
}

/** A store that is full or read-only goes without. */
export const writeCached = ({ cache }: StorePaths, name: string, value: object): Promise<void> =>
  writeDurably(join(cache, name), JSON.stringify(value)).catch((error: unknown) => {
    if (explain(error).code === 'INTERNAL_ERROR') throw error
  })

/** Touches a marker file, so that other processes see that something changed. It need not last, and a failure only leaves a cache stale. */
export function touchMarker(path: string): void {
  try {
    if (!infoOf(path)) mkdirSync(dirname(path), { recursive: true, mode: FOLDER_MODE })
    writeFileSync(path, String(process.hrtime.bigint()), { mode: FILE_MODE })
  } catch (error) {
    if (explain(error).code === 'INTERNAL_ERROR') throw error
  }
}
