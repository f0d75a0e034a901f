import { crc32 } from 'node:zlib'
import { CarryoverError } from '@carryover/shared'
import { isObject, toJson } from '../system/json'

/** Parses a file that a person may have saved from any editor. */
export function parseJson(bytes: Buffer): unknown {
  const encoding = bytes[0] === 0xff ? 'utf-16le' : bytes[0] === 0xfe ? 'utf-16be' : 'utf-8'
  return JSON.parse(new TextDecoder(encoding).decode(bytes))
}

export const compareVersions = (a: string, b: string): number => {
  const [left = [], right = []] = [a, b].map((version) => version.split('.').map(Number))
  return [0, 1, 2].map((i) => (left[i] ?? 0) - (right[i] ?? 0)).find((difference) => difference !== 0) ?? 0
}

export function refuseNewer(value: unknown, known: string, path: string): void {
  if (!isObject(value) || typeof value.version !== 'string' || !(compareVersions(value.version, known) > 0)) return
  const message = `${path} has format ${value.version}, and this Carryover reads up to ${known}. Update Carryover.`
  throw new CarryoverError('FORMAT_TOO_NEW', message, { path, version: value.version })
}

const SEAL = /^\{\n "checksum": (\d+),/

/** JSON whose first field is a checksum of the rest, so that a reader can tell that nobody has edited it. */
export function sealed(value: object): string {
  const rest = toJson(value).slice(1)
  return `{\n "checksum": ${crc32(rest)},${rest}`
}

export function isSealed(bytes: Buffer): boolean {
  const seal = SEAL.exec(bytes.toString('latin1', 0, 32))
  return seal !== null && Number(seal[1]) === crc32(bytes.subarray(seal[0].length))
}
