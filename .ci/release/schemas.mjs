// What breaks a caller between two JSON Schemas. One type is added, so that a command, a route, a tool and a method
// can all be described: `function`, which `takes` one schema and `gives` another.

const UPPER_LIMITS = ['maximum', 'exclusiveMaximum', 'maxLength', 'maxItems']
const LOWER_LIMITS = ['minimum', 'exclusiveMinimum', 'minLength', 'minItems']

export const objectOf = (entries, required = []) => ({
  type: 'object',
  properties: Object.fromEntries(entries),
  required,
})

/** A schema as a list of those that each have one type, and at most one value. */
function alternativesOf(schema) {
  const { anyOf = schema.oneOf, allOf, enum: values, type } = schema
  if (anyOf) return anyOf.flatMap(alternativesOf)
  if (allOf) {
    const parts = allOf.flatMap(alternativesOf)
    const properties = parts.flatMap((part) => Object.entries(part.properties ?? {}))
    const required = parts.flatMap((part) => part.required ?? [])
    return [{ ...Object.assign({}, ...parts), ...(properties.length > 0 && objectOf(properties, required)) }]
  }
  if (values) return values.map((value) => ({ type: value === null ? 'null' : typeof value, const: value }))
  return [type].flat().map((one) => ({ ...schema, type: one }))
}

const nameOf = (schema) => ('const' in schema ? JSON.stringify(schema.const) : (schema.type ?? 'any value'))
const hasType = (wide, narrow) =>
  !wide.type || wide.type === narrow.type || (wide.type === 'number' && narrow.type === 'integer')

function canStandFor(old, now, isInput) {
  if ('const' in now && ('const' in old ? old.const !== now.const : isInput)) return false
  return isInput ? hasType(now, old) : hasType(old, now)
}

function fieldBreaks(old, now, isInput, path) {
  const [before, after] = [old.required ?? [], now.required ?? []]
  return [
    ...Object.entries(old.properties ?? {}).flatMap(([key, field]) =>
      now.properties?.[key]
        ? breaks(field, now.properties[key], isInput, `${path} > ${key}`)
        : `${path} > ${key} is gone`,
    ),
    ...(isInput
      ? after.filter((key) => !before.includes(key)).map((key) => `${path} > ${key} is newly required`)
      : before
          .filter((key) => now.properties?.[key] && !after.includes(key))
          .map((key) => `${path} > ${key} may now be missing`)),
  ]
}

const limitBreaks = (old, now, path) =>
  [
    ...UPPER_LIMITS.filter((key) => now[key] < (old[key] ?? Infinity)),
    ...LOWER_LIMITS.filter((key) => now[key] > (old[key] ?? -Infinity)),
  ].map((key) => `${path} has a tighter ${key}`)

function partBreaks(old, now, isInput, path) {
  if (!now.type) return []
  const inside = (key, isInputThere, name) =>
    typeof old[key] === 'object' && typeof now[key] === 'object'
      ? breaks(old[key], now[key], isInputThere, `${path} > ${name}`)
      : []
  return [
    ...fieldBreaks(old, now, isInput, path),
    ...(isInput ? limitBreaks(old, now, path) : []),
    ...inside('items', isInput, '[]'),
    ...inside('additionalProperties', isInput, '*'),
    ...inside('takes', !isInput, 'input'),
    ...inside('gives', isInput, 'output'),
  ]
}

/** An input may accept more than it did. An output may gain fields and enum values, but no other type. */
export function breaks(old, now, isInput = false, path = '') {
  const [before, after] = [alternativesOf(old), alternativesOf(now)]
  const lost = before.flatMap((one) => {
    const candidates = after.filter((other) => canStandFor(one, other, isInput))
    if (candidates.length === 0) return one.type === 'null' && !isInput ? [] : `${path} has lost ${nameOf(one)}`
    return candidates.map((other) => partBreaks(one, other, isInput, path)).sort((a, b) => a.length - b.length)[0]
  })
  const strange = isInput ? [] : after.filter((other) => !before.some((one) => hasType(one, other)))
  return [...new Set([...lost, ...strange.map((other) => `${path} may now be ${nameOf(other)}`)])]
}
