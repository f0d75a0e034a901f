// A backup is one zip of the whole store and its database. It can be made and restored while both are in use.
import { readdir, readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { CarryoverError, ImportReport } from '@carryover/shared'
import type { Context } from '../context'
import { ConfigFile } from '../store/config'
import { keepAs, remove, temporaryName, toJson, writeDurably } from '../store/durable'
import { filesIn } from '../store/folders'
import { refuseNewer } from '../store/json-files'
import { StorePaths } from '../store/paths'
import { unlessMissing } from '../system/errors'
import { infoOf } from '../system/files'
import type { Work } from '../system/work'
import { parseOrNot } from '../transcript/json'
import { checkStaged, type Staged } from './checking'
import { zipOf, type Export } from './exporting'
import { packProject, type Packed } from './packing'
import { stageRows } from './staged-rows'
import { swapIn } from './swapping'
import { unpackZip } from './unpacking'

const HEADER = 'backup.json'
const BACKUP_VERSION = '1.0.0'
const LAYOUT = {
  first: HEADER,
  others:
    /^(config\.json$|agents\/[^/]+$|database\/\w+\.jsonl$|projects\/[^/]+\/(manifest\.json$|(trash\/)?(originals|summaries)\/|composed\/))/,
}

export interface Restored {
  projects: ImportReport[]
  rows: number
  warnings: string[]
}

export async function backUp(context: Context): Promise<Export> {
  const { paths, manifests: stored } = context.store
  const { manifests, damaged } = await stored.all()
  const warnings = damaged.map(({ projectId, error }) => `Project ${projectId} was left out. ${error.message}`)
  const files: Packed[] = [...(infoOf(paths.config) ? [{ path: paths.config }] : []), ...(await filesIn(paths.agents))]
  const texts: [string, string][] = [
    [HEADER, toJson({ version: BACKUP_VERSION, createdAt: new Date().toISOString() })],
    ...(await (await import('./rows')).dumpRows(context)),
  ]
  for (const one of manifests) {
    const packing = await packProject(context, one, true)
    texts.push([`projects/${one.projectId}/manifest.json`, toJson(packing.manifest)])
    for (const file of packing.files) files.push(file)
    warnings.push(...packing.warnings)
  }
  return {
    fileName: `carryover-backup-${new Date().toISOString().slice(0, 10)}.zip`,
    zip: await zipOf(texts, files, paths.home),
    warnings,
  }
}

/** The backup's file takes the place of the store's, and one that differs is kept beside it. */
async function restoreFile(from: string, to: string, warnings: string[]): Promise<void> {
  const [theirs, ours] = [await readFile(from), await unlessMissing(readFile(to))]
  if (ours?.equals(theirs)) return
  const aside = `${to}.before-restore-${Date.now()}`
  await writeDurably(to, theirs, ours && (() => keepAs(to, aside)))
  if (ours) warnings.push(`What ${to} held is kept as ${aside}.`)
}

/** All is checked first. It adds to what the store has and removes nothing, so one that was interrupted can be run again. */
export async function restoreBackup(context: Context, path: string, work: Work = {}): Promise<Restored> {
  const { paths } = context.store
  if (!infoOf(path)?.isFile())
    throw new CarryoverError('NOT_FOUND', `There is no file ${path}. Give a zip that "carryover backup" made.`, {
      path,
    })
  const staging = new StorePaths(join(paths.home, temporaryName()))
  try {
    await unpackZip(path, staging.home, work, LAYOUT)
    refuseNewer(parseOrNot(await readFile(join(staging.home, HEADER), 'utf8')), BACKUP_VERSION, 'The backup')
    const staged: Staged[] = []
    for (const name of (await unlessMissing(readdir(staging.projects))) ?? [])
      staged.push(await checkStaged(join(staging.projects, name), name, false))
    await new ConfigFile(staging).read()
    const rows = await stageRows(context, staging.home, staged)

    const restored: Restored = { projects: [], rows: rows.count, warnings: rows.warnings }
    if (infoOf(staging.config))
      await context.store.lock('config', () => restoreFile(staging.config, paths.config, restored.warnings))
    for (const { name, path: file } of await filesIn(staging.agents))
      await restoreFile(file, join(paths.agents, name), restored.warnings)
    for (const project of staged)
      restored.projects.push(await swapIn(context, project, project.manifest.projectId, 'merge', work))
    await rows.load()
    return restored
  } finally {
    await remove(staging.home)
  }
}
