import { CarryoverError } from '@carryover/shared'
import { decodeText } from '../system/decoding'
import { isObject } from '../system/json'

/** Parses a file that a person may have saved from any editor. */
export const parseJson = (bytes: Buffer): unknown => JSON.parse(decodeText(bytes))

export const compareVersions = (a: string, b: string): number => {
  const [left = [], right = []] = [a, b].map((version) => version.split('.').map(Number))
  return [0, 1, 2].map((i) => (left[i] ?? 0) - (right[i] ?? 0)).find((difference) => difference !== 0) ?? 0
}

export function refuseNewer(value: unknown, known: string, path: string): void {
  if (!isObject(value) || typeof value.version !== 'string' || !(compareVersions(value.version, known) > 0)) return
  const message = `${path} has format ${value.version}, and this Carryover reads up to ${known}. Update Carryover.`
  throw new CarryoverError('FORMAT_TOO_NEW', message, { path, version: value.version })
}
