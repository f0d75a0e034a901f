import { statSync, type Stats } from 'node:fs'
import { hasCode } from './codes'

/** Undefined where the file is not there. It does not wait: for thousands of files, promises cost more than the calls. */
export function infoOf(path: string): Stats | undefined {
  try {
    return statSync(path, { throwIfNoEntry: false })
  } catch (error) {
    if (hasCode(error, 'ENOTDIR')) return undefined
    throw error
  }
}

/** Changes whenever the file is written or replaced. */
export const stampOf = (info: Stats | undefined): string =>
  `${info?.ino} ${info?.size} ${info?.mtimeMs} ${info?.ctimeMs}`
