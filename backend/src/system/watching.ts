import { readdirSync, watch, type FSWatcher } from 'node:fs'
import { join } from 'node:path'
import { hasCode } from './codes'

const SETTLE_MS = 400
/** How often new folders are looked for. It also covers a root that does not exist yet. */
const SURVEY_MS = 1000

/**
 * Tells which of `root`'s subfolders have had a file change, a batch at a time and never two batches at once.
 * It takes one watch for each folder, where libraries take one for each file, of which there may be many thousands.
 */
export function watchSubfolders(
  root: string,
  isRelevant: (file: string) => boolean,
  onChange: (names: string[]) => unknown,
): () => Promise<void> {
  const watchers = new Map<string, FSWatcher>()
  const changed = new Set<string>()
  let timer: NodeJS.Timeout | undefined
  let running: Promise<unknown> = Promise.resolve()
  let isStopped = false

  function mark(name: string): void {
    changed.add(name)
    timer ??= setTimeout(() => {
      const names = [...changed]
      changed.clear()
      running = Promise.resolve(onChange(names)).finally(() => {
        timer = undefined
        if (!isStopped) for (const next of changed) mark(next)
      })
    }, SETTLE_MS)
  }

  function forget(name: string): void {
    watchers.get(name)?.close()
    watchers.delete(name)
  }

  function survey(isFirst = false): void {
    let names: string[] = []
    try {
      names = readdirSync(root)
    } catch (error) {
      if (!hasCode(error, 'ENOENT', 'ENOTDIR', 'EACCES')) throw error
    }
    for (const name of watchers.keys()) if (!names.includes(name)) forget(name)
    for (const name of names.filter((other) => !watchers.has(other))) {
      try {
        const watcher = watch(join(root, name), (_, file) => {
          // The folder itself has gone, and one made in its place needs a new watch.
          if (file === name) forget(name)
          if (file === null || file === name || isRelevant(file)) mark(name)
        })
        watchers.set(
          name,
          watcher.on('error', () => forget(name)),
        )
      } catch (error) {
        // Where the system has no watch to give, the survey stands in for it.
        if (!hasCode(error, 'ENOSPC', 'EMFILE')) continue
      }
      if (!isFirst) mark(name)
    }
  }

  survey(true)
  const surveyor = setInterval(survey, SURVEY_MS)
  return async () => {
    isStopped = true
    clearInterval(surveyor)
    clearTimeout(timer)
    for (const name of watchers.keys()) forget(name)
    await running
  }
}
