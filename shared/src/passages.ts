import type { Span } from './markdown-code'

const NOT_SHOWN = /\]\([^\s)]{1,500}\)|^ {0,8}\d{1,3}[.)] |^```.*/gm
const LETTERS = /[\p{L}\p{N}\p{So}]+/gu

const lettersIn = (text: string): RegExpExecArray[] => [
  ...text.replace(NOT_SHOWN, (markup) => ' '.repeat(markup.length)).matchAll(LETTERS),
]

/** Where a passage is in a text. One that was selected on a page has lost its Markdown, so letters and digits decide. */
export function locatePassage(text: string, passage: string): Span | undefined {
  const exact = text.indexOf(passage)
  if (exact !== -1 && passage !== '') return { start: exact, end: exact + passage.length }
  const runs = lettersIn(text)
  const wanted = lettersIn(passage).join('')
  const first = wanted ? runs.join('').indexOf(wanted) : -1
  if (first === -1) return undefined
  function positionOf(letter: number): number {
    let left = letter
    const run = runs.find(([word]) => (left -= word.length) < 0)
    return run ? run.index + run[0].length + left : text.length
  }
  return { start: positionOf(first), end: positionOf(first + wanted.length - 1) + 1 }
}
