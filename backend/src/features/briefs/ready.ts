// A brief that is kept ready for the start hook, with the files that it depends on. The hook loads only this file to
// read one, so it imports nothing that is slow to load.
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { infoOf, stampOf } from '../../system/files'

export interface Ready {
  text: string
  version: string
  stamps: Record<string, string>
}

export const readyName = (claudeDir: string, cwd: string): string =>
  `briefs/${encodeURIComponent(`${cwd} ${claudeDir}`).replace(/\W/g, '_').slice(-200)}.json`

export const stampsOf = (paths: string[]): Record<string, string> =>
  Object.fromEntries(paths.map((path) => [path, stampOf(infoOf(path))]))

/** Undefined where there is none, or one of its files has changed. */
export function readyBrief(home: string, claudeDir: string, cwd: string, version: string): string | undefined {
  try {
    const ready = JSON.parse(readFileSync(join(home, 'cache', readyName(claudeDir, cwd)), 'utf8')) as Ready & {
      cwd: string
    }
    const isCurrent =
      ready.cwd === cwd &&
      ready.version === version &&
      Object.entries(ready.stamps).every(([path, stamp]) => stampOf(infoOf(path)) === stamp)
    return isCurrent ? ready.text : undefined
  } catch {
    return undefined
  }
}
