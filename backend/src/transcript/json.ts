// Records are other people's data in a format that changes, so every field is narrowed where it is used.

export type Json = Record<string, unknown>

export const isObject = (value: unknown): value is Json =>
  typeof value === 'object' && value !== null && !Array.isArray(value)

export const objectOf = (value: unknown): Json => (isObject(value) ? value : {})

export const objectsOf = (value: unknown): Json[] => (Array.isArray(value) ? value.filter(isObject) : [])

export const stringOf = (value: unknown): string => (typeof value === 'string' ? value : '')

const UNPRINTABLE =
  // eslint-disable-next-line no-control-regex -- control characters are what it looks for
  /\x1b\[[0-?]{0,64}[ -/]{0,4}[@-~]|\x1b\][^\x07\x1b\n]{0,512}(?:\x07|\x1b\\)|[\0-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f]/g

// eslint-disable-next-line no-control-regex -- the same
const NEEDS_CLEANING = /[\0-\x08\x0b-\x1f\x7f-\x9f\u2028\u2029]/

/** A string that is safe on a terminal and in a request: no escapes, half surrogates or foreign line ends. */
export function textOf(value: unknown): string {
  const text = stringOf(value)
  return (
    NEEDS_CLEANING.test(text) ? text.replace(/\r\n?|[\u2028\u2029]/g, '\n').replace(UNPRINTABLE, '') : text
  ).toWellFormed()
}

const ONE_WORD = /^[!-~]*$/

export const lineOf = (value: unknown): string =>
  typeof value === 'string' && ONE_WORD.test(value) ? value : textOf(value).replace(/\s+/g, ' ').trim()

/** A message's content as blocks, whichever way it was written. */
export function blocksOf(content: unknown): Json[] {
  if (Array.isArray(content) && content.every(isObject)) return content
  const blocks: unknown[] = Array.isArray(content) ? content : [content]
  return blocks.map((block) => (typeof block === 'string' ? { type: 'text', text: block } : block)).filter(isObject)
}

export const isMedia = (block: Json): boolean => block.type === 'image' || block.type === 'document'

export function blockText(block: Json): string {
  if (isMedia(block)) return `[${String(block.type)}]`
  return block.type === 'text' ? textOf(block.text) : ''
}

export const contentText = (content: unknown): string => blocksOf(content).map(blockText).filter(Boolean).join('\n')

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
