// Text that is safe to show.
import { stringOf } from './json'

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

const SLUG_LENGTH = 40

/** Only a reminder for people who browse the store: the id alone keeps folders apart. */
export const slugOf = (name: string): string =>
  name
    .normalize('NFKD')
    .replace(/\p{M}/gu, '')
    .toLowerCase()
    .match(/[a-z0-9]+/g)
    ?.join('-')
    .slice(0, SLUG_LENGTH) ?? 'context'
