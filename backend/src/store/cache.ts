// Small files under cache/. One that is missing or unreadable is simply worked out again.
import { readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { explain } from '../system/errors'
import { objectOf, parseOrNot, type Json } from '../transcript/json'
import { writeDurably } from './durable'
import { StorePaths } from './paths'

export async function readCached({ cache }: StorePaths, name: string): Promise<Json> {
  return objectOf(parseOrNot(await readFile(join(cache, name), 'utf8').catch(() => '')))
}

/** A store that is full or read-only goes without. */
export const writeCached = ({ cache }: StorePaths, name: string, value: object): Promise<void> =>
  writeDurably(join(cache, name), JSON.stringify(value)).catch((error: unknown) => {
    if (explain(error).code === 'INTERNAL_ERROR') throw error
  })
