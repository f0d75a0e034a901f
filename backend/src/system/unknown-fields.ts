// Lets fields that a schema does not know outlive a rewrite, as a later version or another program may have put them there.
import { isDeepStrictEqual } from 'node:util'
import type { ZodType } from 'zod'
import { entryOf, isObject, objectOf, type Json } from './json'

/** What tells a list's items apart, the first of these that an item has. */
const ID_FIELDS = ['markerId', 'versionId', 'sessionId', 'id', 'name']

function isSameItem(a: unknown, b: unknown): boolean {
  const field = ID_FIELDS.find((name) => name in objectOf(a))
  if (!field) return isDeepStrictEqual(a, b)
  // The parts of a composition share their version ids.
  return [field, 'sessionId'].every((name) => objectOf(a)[name] === objectOf(b)[name])
}

/** `next`, with what `stored` has and `known` lacks, wherever the object that held it is still there. */
function restored(stored: unknown, known: unknown, next: unknown): unknown {
  if (Array.isArray(stored) && Array.isArray(known) && Array.isArray(next)) {
    if (isDeepStrictEqual(stored, known)) return next
    return next.map((item: unknown, at) => {
      const i = isSameItem(known[at], item) ? at : known.findIndex((other) => isSameItem(other, item))
      return restored(stored[i], known[i], item)
    })
  }
  if (!isObject(stored) || !isObject(known) || !isObject(next)) return next
  return Object.fromEntries([
    ...Object.entries(next).map(([key, value]) => [key, restored(entryOf(stored, key), entryOf(known, key), value)]),
    ...Object.entries(stored).filter(([key]) => !Object.hasOwn(known, key) && !Object.hasOwn(next, key)),
  ])
}

/** Checks a value, and gives what the schema knows of it. A schema that refuses other fields in a request does not here. */
export function parseKnown<Value>(schema: ZodType<Value>, value: unknown): Value {
  const { data, error } = schema.safeParse(value)
  if (!error) return data
  const strangers = error.issues.filter((issue) => issue.code === 'unrecognized_keys')
  if (strangers.length === 0) throw error
  const copy = structuredClone(value)
  for (const { path, keys } of strangers) {
    const holder = path.reduce((inner, step) => (inner as Json)[String(step)], copy) as Json
    for (const key of keys) Reflect.deleteProperty(holder, key)
  }
  return schema.parse(copy)
}

/** Checks a value, and drops nothing. */
export function parseWhole<Value>(schema: ZodType<Value>, value: unknown): Value {
  const known = parseKnown(schema, value)
  return restored(value, known, known) as Value
}

/** `next`, which is to take the place of `stored`, with the fields of that which the schema does not know. */
export const withUnknownFields = <Value>(schema: ZodType<Value>, stored: Value | undefined, next: Value): Value =>
  stored === undefined ? next : (restored(stored, parseKnown(schema, stored), next) as Value)
