// The files of versions and compositions.
import { open, readFile } from 'node:fs/promises'
import { CarryoverError, TextFormat, type ErrorCode } from '@carryover/shared'
import { fileBytes, startsWith } from '../system/bytes'
import { unlessMissing } from '../system/errors'
import { infoOf } from '../system/files'
import { remove, writeDurably } from './durable'
import { setAside } from './leftovers'
import type { StorePaths } from './paths'

const OWN_START = Buffer.from('<!-- carryover:')

export type Texts = Record<TextFormat, string>

/** `stem` is the path without .md or .jsonl. Returns the sizes in bytes. */
export async function writeTexts(stem: string, { md, jsonl }: Texts): Promise<Record<TextFormat, number>> {
  await writeDurably(`${stem}.md`, md)
  await writeDurably(`${stem}.jsonl`, jsonl)
  return { md: Buffer.byteLength(md), jsonl: Buffer.byteLength(jsonl) }
}

export async function readText(stem: string, format: TextFormat, ifMissing: ErrorCode): Promise<string> {
  const path = `${stem}.${format}`
  const text = await unlessMissing(readFile(path, 'utf8'))
  if (text !== undefined) return text
  throw new CarryoverError(
    ifMissing,
    `${path} is missing. Restore a backup, or run "carryover check --repair" and make it again.`,
    { path },
  )
}

/**
 * The only write ever made to an existing transcript: a few bytes in place, so that a session that is appending to it
 * loses nothing.
 */
export async function patchTranscript(path: string, offset: number, digits: string): Promise<void> {
  const handle = await open(path, 'r+')
  await handle
    .write(digits, offset)
    .then(() => handle.sync())
    .finally(() => handle.close())
}

/** The two files of a version or a composition. */
export const filesOf = (stem: string): string[] => TextFormat.options.map((format) => `${stem}.${format}`)

export const CONTEXT_STEM = 'context'

/** An older format's files have no such first line. */
export const isOwnText = async (stem: string): Promise<boolean> =>
  infoOf(`${stem}.md`) !== undefined && startsWith(fileBytes(`${stem}.md`), [OWN_START])

/** Sets aside a hand-over that a killed process wrote and did not get to list. */
export async function setStrayAside(paths: StorePaths, stem: string, places = filesOf(stem)): Promise<void> {
  if (!(await isOwnText(stem))) return
  for (const place of places) if (infoOf(place)) await setAside(paths, place)
}

/** The .md goes last, since it is by that file that an unfinished removal is found. */
export async function removeTexts(stem: string): Promise<void> {
  for (const format of ['jsonl', 'md']) await remove(`${stem}.${format}`)
}
