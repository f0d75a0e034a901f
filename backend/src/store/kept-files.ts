// The files of manifests and entries. Each keeps its previous content, and begins with a checksum of its rest.
import { readFileSync } from 'node:fs'
import { crc32 } from 'node:zlib'
import { CarryoverError, describeProblems, fieldProblems, type ProjectId } from '@carryover/shared'
import { ZodError, type ZodType } from 'zod'
import { infoOf, stampOf } from '../system/files'
import { isObject, toJson } from '../system/json'
import { parseWhole } from '../system/unknown-fields'
import { keepAs, writeDurably } from './durable'
import { parseJson } from './json-files'
import type { KeptPaths } from './paths'

const SEAL = /^\{\n "checksum": (\d+),/

export interface Kept {
  value: unknown
  bytes: Buffer
  /** Nobody has edited it, so it is as valid as when it was written. Checking 1,000 again would take longer than a hook may. */
  isSealed: boolean
}

export function damagedFile(path: string, projectId: ProjectId, error: unknown): unknown {
  if (!(error instanceof SyntaxError || error instanceof ZodError)) return error
  const reason = error instanceof ZodError ? describeProblems(fieldProblems(error)) : 'It is not valid JSON.'
  const message = `${path} is damaged and was left as it is: ${reason} Run "carryover check --repair".`
  return new CarryoverError('MANIFEST_CORRUPTION', message, { projectId, reason })
}

/** Undefined where there is neither file. */
export function stampOfKept({ file, previous }: KeptPaths): string | undefined {
  const info = infoOf(file) ?? infoOf(previous)
  return info && stampOf(info)
}

/** The previous file stands in for a lost one, since starting afresh would soon overwrite that too. */
export function readKept({ file, previous }: KeptPaths): Kept | undefined {
  const path = [file, previous].find((one) => infoOf(one))
  if (!path) return undefined
  const bytes = readFileSync(path)
  const seal = SEAL.exec(bytes.toString('latin1', 0, 32))
  const value = parseJson(bytes)
  if (isObject(value)) delete value.checksum
  return { value, bytes, isSealed: seal !== null && Number(seal[1]) === crc32(bytes.subarray(seal[0].length)) }
}

export const checked = <Value>(schema: ZodType<Value>, { value, isSealed }: Kept): Value =>
  isSealed ? (value as Value) : parseWhole(schema, value)

export interface KeepOptions {
  assertHeld?: () => void
  /** Leaves no trace of what the file held: the previous one gets the new content too. */
  erases?: boolean
}

/** The value must be valid. Call it under the project's lock. */
export async function writeKept(
  { file, previous }: KeptPaths,
  value: object,
  { assertHeld, erases }: KeepOptions = {},
): Promise<void> {
  const rest = toJson(value).slice(1)
  const text = `{\n "checksum": ${crc32(rest)},${rest}`
  await writeDurably(file, text, async () => {
    assertHeld?.()
    if (!infoOf(file)) return
    await (erases ? writeDurably(previous, text) : keepAs(file, previous))
  })
}
