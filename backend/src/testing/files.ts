import { createHash } from 'node:crypto'
import { lstatSync, readdirSync, readFileSync, readlinkSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'

/** Every file below a folder, with a hash of what it holds. */
export const snapshotOf = (folder) =>
  Object.fromEntries(
    readdirSync(folder, { recursive: true }).flatMap((name) => {
      const path = join(folder, name)
      if (lstatSync(path).isDirectory()) return []
      const content = lstatSync(path).isSymbolicLink() ? readlinkSync(path) : readFileSync(path)
      return [[name, createHash('sha256').update(content).digest('hex')]]
    }),
  )

/** The files below a folder that hold a text. */
export const filesHolding = (folder, text) =>
  Object.keys(snapshotOf(folder)).filter((name) => readFileSync(join(folder, name)).includes(text))

export const recordsOf = (jsonl) => jsonl.trimEnd().split('\n').map(JSON.parse)

export const fixture = (name) => fileURLToPath(new URL(`../../fixtures/${name}`, import.meta.url))
