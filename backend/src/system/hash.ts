import { createHash } from 'node:crypto'

export const sha256 = (data: string | Buffer): string => createHash('sha256').update(data).digest('hex')

/** A short hash of plain values, for ids and for telling whether something changed. */
export const fingerprint = (...parts: unknown[]): string => sha256(JSON.stringify(parts)).slice(0, 16)
