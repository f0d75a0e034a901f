// Results go to standard output; progress and warnings to standard error.
import { writeFile } from 'node:fs/promises'
import { SingleBar } from 'cli-progress'
import { CarryoverError } from '@carryover/shared'
import { hasCode } from '../system/errors'
import type { Work } from '../system/work'
import { textOf } from '../transcript/json'

/** Quicker work ends before a bar would be of use. */
const BAR_DELAY_MS = 200

let bar: SingleBar | undefined

export function stopProgress(): void {
  bar?.stop()
  bar = undefined
}

/** A progress bar, on a terminal only. */
export function withProgress(): Work {
  if (!process.stderr.isTTY) return {}
  const started = Date.now()
  return {
    onProgress({ done, total, label }) {
      if (Date.now() - started < BAR_DELAY_MS || total === 0) return
      if (!bar) {
        const format = '{label} {bar} {percentage}%'
        bar = new SingleBar({
          format,
          clearOnComplete: true,
          barCompleteChar: '█',
          barIncompleteChar: '░',
          barsize: 30,
          linewrap: true,
        })
        bar.start(total, done, { label })
      }
      bar.setTotal(total)
      bar.update(done, { label })
    },
  }
}

export function note(message: string): void {
  stopProgress()
  process.stderr.write(`${textOf(message)}\n`)
}

export function warn(warnings: string[]): void {
  for (const warning of warnings) note(`warning: ${warning}`)
}

export function printText(text: string): void {
  stopProgress()
  process.stdout.write(text)
}

export const print = (line: string): void => printText(`${textOf(line)}\n`)

export const printJson = (value: unknown): void => printText(`${JSON.stringify(value, null, 2)}\n`)

/** Columns are padded, numbers to the right. The last is free text and is left as it is. */
export function printTable(head: string[], rows: string[][]): void {
  const columns = head.map((name, i) => ({
    width: rows.reduce((widest, row) => Math.max(widest, row[i]?.length ?? 0), name.length),
    isNumber: rows.every((row) => /^([\d.,:]+ ?[kMG]?B?|-)$/.test(row[i] ?? '')),
  }))
  const pad = (cell: string, i: number): string => {
    const { width = 0, isNumber = false } = columns[i] ?? {}
    return isNumber ? cell.padStart(width) : i === head.length - 1 ? cell : cell.padEnd(width)
  }
  print([head, ...rows].map((row) => row.map(pad).join('  ').trimEnd()).join('\n'))
}

/** For a file that the user named, outside the store. */
export async function writeOut(path: string, data: Parameters<typeof writeFile>[1]): Promise<void> {
  try {
    await writeFile(path, data, { mode: 0o600 })
  } catch (error) {
    if (!hasCode(error, 'ENOENT', 'EISDIR', 'ENOTDIR')) throw error
    throw new CarryoverError('NOT_FOUND', `Cannot write ${path}. Give --out a file in a folder that exists.`, { path })
  }
}

/** The text goes to `out` or standard output. With `json`, that is printed in its place. */
export async function deliver(text: string, out: string | undefined, json?: object): Promise<void> {
  if (out) {
    await writeOut(out, text)
    note(`Wrote ${out}.`)
  }
  if (json) printJson(json)
  else if (!out) printText(text)
}
