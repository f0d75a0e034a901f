import { stat } from 'node:fs/promises'
import { basename, dirname, join } from 'node:path'
import { sum } from '@carryover/shared'
import { unlessMissing } from '../system/errors'
import { listFiles, listFolder, type NamedFile } from '../system/folders'
import type { SessionPaths } from './paths'

/** Unlike fs-extra's `pathExists`, it fails on a file that is closed to us: what is written or undone depends on the answer. */
export const exists = async (path: string): Promise<boolean> => (await unlessMissing(stat(path))) !== undefined

/** Every file below a folder, but for temporary ones. */
export const filesIn = async (folder: string): Promise<NamedFile[]> =>
  (await listFiles(folder)).filter(({ path }) => !basename(path).startsWith('.tmp-'))

export async function sizeOfFolder(folder: string): Promise<number> {
  return sum(
    await Promise.all((await filesIn(folder)).map(async ({ path }) => (await unlessMissing(stat(path)))?.size ?? 0)),
  )
}

/** All that a session has in one place, each with where it would be in another: archives, torn ends, side files, versions. */
export async function sessionEntries(from: SessionPaths, to: SessionPaths): Promise<[from: string, to: string][]> {
  const id = basename(from.sideFiles)
  const names = listFolder(dirname(from.archive)).filter((name) => name === id || name.startsWith(`${id}.`))
  const originals = names.map((name): [string, string] => [
    join(dirname(from.archive), name),
    join(dirname(to.archive), name),
  ])
  return (await exists(from.versions)) ? [...originals, [from.versions, to.versions]] : originals
}
