/** Node's module is loaded on first use: every hook loads this file, and most hash nothing. */
export const sha256 = (data: string | Buffer): string =>
  process.getBuiltinModule('node:crypto').hash('sha256', data, 'hex')

/** A short hash of plain values, for ids and for telling whether something changed. */
export const fingerprint = (...parts: unknown[]): string => sha256(JSON.stringify(parts)).slice(0, 16)

/** The same seed gives the same UUID, so that the same text gives the same file. */
export function uuidFrom(seed: string): string {
  const hex = sha256(seed)
  return `${hex.slice(0, 8)}-${hex.slice(8, 12)}-4${hex.slice(13, 16)}-8${hex.slice(17, 20)}-${hex.slice(20, 32)}`
}
