// Files that the user names for a result, outside the store.
import { realpath, stat, writeFile } from 'node:fs/promises'
import { dirname } from 'node:path'
import { CarryoverError } from '@carryover/shared'
import type { Carryover } from '../../carryover'
import { writeDurably, type Data } from '../../store/durable'
import { unlessMissing } from '../../system/errors'
import { UsageError } from './arguments'
import { note, printJson, printText } from './output'

/** A failure leaves what was there, and a transcript is never replaced. */
export async function writeOut(memory: Carryover, path: string, data: Data): Promise<void> {
  const [folder, existing] = await Promise.all([dirname(path), path].map((name) => unlessMissing(stat(name))))
  if (!folder?.isDirectory() || existing?.isDirectory()) {
    throw new CarryoverError('NOT_FOUND', `Cannot write ${path}. Give a file in a folder that exists.`, { path })
  }
  if (!existing) return writeDurably(path, data)
  // A device or a pipe cannot be replaced by a rename.
  if (!existing.isFile()) return writeFile(path, data)
  if (await memory.isTranscript(path))
    throw new UsageError(`${path} is a session's transcript, and was not overwritten. Give another file.`)
  await writeDurably(await realpath(path), data)
}

/** The text goes to `out` or standard output. With `json`, that is printed in its place. */
export async function deliver(memory: Carryover, text: string, out: string | undefined, json?: object): Promise<void> {
  if (out) {
    await writeOut(memory, out, text)
    note(`Wrote ${out}.`)
  }
  if (json) printJson(json)
  else if (!out) printText(text)
}

/** `path`, or else the first name after it that is free. */
export async function freeName(path: string): Promise<string> {
  for (let number = 1; ; number++) {
    const name = number === 1 ? path : path.replace(/(\.zip)?$/, `-${number}$1`)
    if (!(await unlessMissing(stat(name)))?.isFile()) return name
  }
}
