// Records are other people's data in a format that changes, so every field is narrowed where it is used.

export type Json = Record<string, unknown>

export const isObject = (value: unknown): value is Json =>
  typeof value === 'object' && value !== null && !Array.isArray(value)

export const objectOf = (value: unknown): Json => (isObject(value) ? value : {})

export const objectsOf = (value: unknown): Json[] => (Array.isArray(value) ? value.filter(isObject) : [])

export const stringOf = (value: unknown): string => (typeof value === 'string' ? value : '')

/** Undefined for a text that is not JSON. */
export function parseOrNot(text: string): unknown {
  try {
    return JSON.parse(text)
  } catch (error) {
    if (error instanceof SyntaxError) return undefined
    throw error
  }
}

/** Objects are merged field by field. Anything else in `change` replaces what was there. */
export function merged(base: Json, change: Json): Json {
  const fields = Object.entries(change).map(([key, value]) => {
    const before = Object.hasOwn(base, key) ? base[key] : undefined
    return [key, isObject(value) && isObject(before) ? merged(before, value) : value]
  })
  return { ...base, ...Object.fromEntries(fields) }
}

export const toJsonl = (records: Json[]): string => records.map((record) => `${JSON.stringify(record)}\n`).join('')

/** A record's own entry. An id such as "constructor" must not find the prototype's. */
export const entryOf = <Value>(record: Record<string, Value> | undefined, id: string): Value | undefined =>
  record && Object.hasOwn(record, id) ? record[id] : undefined

export const without = <Entries extends Record<string, unknown>>(record: Entries, id: string): Entries =>
  Object.fromEntries(Object.entries(record).filter(([key]) => key !== id)) as Entries

export const toJson = (value: unknown): string => `${JSON.stringify(value, null, 1)}\n`
