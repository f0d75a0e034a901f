export const ELLIPSIS = '…'

export const oneLine = (text: string): string => text.replace(/\s+/g, ' ').trim()

/** Where to cut so that at most `limit` characters go before: after a clause, else a word, else a code point. */
export function cutPoint(text: string, limit: number): number {
  if (text.length <= limit) return text.length
  const head = text.slice(0, limit + 1)
  const clause = Math.max(...[', ', '; ', '、', '，'].map((mark) => head.lastIndexOf(mark, limit - 1))) + 1
  if (clause > limit * 0.6) return clause
  const word = head.lastIndexOf(' ')
  if (word > limit * 0.4) return word
  return /[\ud800-\udbff]/.test(text.charAt(limit - 1)) ? limit - 1 : limit
}

/** One line of at most about `limit` characters. */
export function clip(text: string, limit: number): string {
  const line = oneLine(text.slice(0, limit * 8)).toWellFormed()
  const end = cutPoint(line, limit)
  return end === line.length && text.length <= limit * 8 ? line : `${line.slice(0, end)}${ELLIPSIS}`
}

function backticksAround(text: string, least: number): string {
  let longest = least - 1
  for (const [run] of text.matchAll(/`+/g)) longest = Math.max(longest, run.length)
  return '`'.repeat(longest + 1)
}

export function inlineCode(line: string): string {
  const marks = backticksAround(line, 1)
  return marks.length === 1 ? `\`${line}\`` : `${marks} ${line} ${marks}`
}

export function fenced(text: string, language = ''): string {
  const marks = backticksAround(text, 3)
  return `${marks}${language}\n${text}\n${marks}`
}

export const firstLines = (text: string, count: number): string[] =>
  text
    .slice(0, 4000)
    .split('\n')
    .filter((line) => line.trim() !== '')
    .slice(0, count)

export const lastLines = (text: string, count: number): string[] =>
  text
    .slice(-4000)
    .split('\n')
    .filter((line) => line.trim() !== '')
    .slice(-count)
