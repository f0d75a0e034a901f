// A brief that is kept ready for the start hook, with the files that it depends on. The hook loads only this file to
// read one, so it imports nothing that is slow to load.
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { infoOf, stampOf } from '../../system/files'

export const READY_FOLDER = 'briefs'

/** All beside its files that a brief depends on. */
export interface ReadyKey {
  cwd: string
  clientFolders: string[]
  version: string
}

export interface Ready {
  key: ReadyKey
  text: string
  stamps: Record<string, string>
}

export const readyName = ({ cwd, clientFolders }: ReadyKey): string =>
  `${READY_FOLDER}/${encodeURIComponent(`${clientFolders.join(' ')} ${cwd}`)
    .replace(/\W/g, '_')
    .slice(-200)}.json`

export const stampsOf = (paths: string[]): Record<string, string> =>
  Object.fromEntries(paths.map((path) => [path, stampOf(infoOf(path))]))

/** Undefined where there is none, or one of its files has changed. */
export function readyBrief(home: string, key: ReadyKey): string | undefined {
  try {
    const ready = JSON.parse(readFileSync(join(home, 'cache', readyName(key)), 'utf8')) as Ready
    const isCurrent =
      JSON.stringify(ready.key) === JSON.stringify(key) &&
      Object.entries(ready.stamps).every(([path, stamp]) => stampOf(infoOf(path)) === stamp)
    return isCurrent ? ready.text : undefined
  } catch {
    return undefined
  }
}
