// Markdown as lines of plain text, and texts cut between sentences.
import { findCode, findFences, stripMarkers } from '@carryover/shared'
import { cutPoint, ELLIPSIS } from '../../compress/cutting'
import { withoutHandovers } from '../../conversation/handover'
import { sentencesOf } from '../../conversation/sentences'

export interface PlainLine {
  text: string
  kind: 'prose' | 'heading' | 'item' | 'code'
}

/** Of a pasted log or a long report, only the start is read. */
const LONGEST_TEXT = 60_000
const RULE = /^[-=*_|:+ ─━]{3,}$/
const HEADING = /^#{1,6} +|^\*\*[^*]{1,100}\*\*:?$/
const BULLET = /^[-*+•] +(?:\[[ x]\] )?/
const LINK = /!?\[([^\]\n]{0,200})\]\(<?([^)\s>]{1,500})>?\)/g
const EMPHASIS = /(?<![\w*/])(\*{1,3}|~~)(?=[^\s*/.])([^*\n]{0,400}?[^\s*])\1(?![\w*])/g
/** Stands for a code span while the marks around it are taken out. */
const HELD = '\ue000'

function withoutInlineMarks(line: string): string {
  if (!/[`*[~]/.test(line)) return line
  // By far the commonest: code in single backticks, and no other mark.
  if (!/[*[~\ue000]|``/.test(line)) return line.replace(/` ?([^`]*?) ?`/g, '$1')
  const codes: string[] = []
  let [rest, from] = ['', 0]
  for (const { start, end } of line.includes('`') ? findCode(line) : []) {
    codes.push(line.slice(start, end).replace(/^`+ ?| ?`+$/g, ''))
    ;[rest, from] = [rest + line.slice(from, start).replaceAll(HELD, '') + HELD, end]
  }
  return (rest + line.slice(from).replaceAll(HELD, ''))
    .replace(LINK, (_, label: string, url: string) =>
      /^https?:/.test(url) && label !== url ? `${label} (${url})` : label,
    )
    .replace(EMPHASIS, '$2')
    .replace(/(?<![/\w*])\*\*(?![/*])|(?<=[\w.:)])\*\*(?=[\s,.:]|$)/g, '')
    .replaceAll(HELD, () => codes.shift() ?? '')
}

function proseLine(raw: string): PlainLine | undefined {
  const line = raw.trim().replace(/^(?:> ?)+/, '')
  if (line === '' || RULE.test(line)) return undefined
  const isRow = line.startsWith('|') && line.endsWith('|')
  const kind = HEADING.test(line)
    ? 'heading'
    : isRow || BULLET.test(line) || /^\d{1,3}[.)] /.test(line)
      ? 'item'
      : 'prose'
  const bare = isRow
    ? `• ${line
        .slice(1, -1)
        .trim()
        .split(/ +\| +/)
        .join(' – ')}`
    : line.replace(/^#{1,6} +/, '').replace(BULLET, '• ')
  const text = withoutInlineMarks(bare.replace(/[ \t]{2,}/g, ' ')).trim()
  return text ? { kind, text: kind === 'heading' && !/[:.?!：。]$/.test(text) ? `${text}:` : text } : undefined
}

/** Text that Carryover handed over is in other sessions, and is left out. */
export function plainLines(markdown: string): PlainLine[] {
  const whole = stripMarkers(withoutHandovers(markdown).slice(0, LONGEST_TEXT))
  const lines: PlainLine[] = []
  function addProse(prose: string): void {
    for (const raw of prose.split('\n')) {
      const line = proseLine(raw)
      if (line) lines.push(line)
    }
  }
  let from = 0
  for (const { start, end, closed } of findFences(whole)) {
    addProse(whole.slice(from, start))
    for (const code of whole
      .slice(start, end)
      .split('\n')
      .slice(1, closed ? -1 : undefined))
      if (code.trim() !== '') lines.push({ kind: 'code', text: code.trim().replace(/[ \t]{2,}/g, ' ') })
    from = end
  }
  addProse(whole.slice(from))
  return lines
}

/** In parts of at most `length`, each of whole sentences. Only a longer sentence is cut, and that shows. */
export function inParts(line: string, length: number): string[] {
  if (line.length <= length) return [line]
  const parts: string[] = []
  for (let rest of sentencesOf(line)) {
    while (rest.length > length) {
      const end = cutPoint(rest, length - 1)
      parts.push(rest.slice(0, end) + ELLIPSIS)
      rest = ELLIPSIS + rest.slice(end).trimStart()
    }
    const last = parts.at(-1)
    if (last !== undefined && last.length + rest.length < length) parts[parts.length - 1] = `${last} ${rest}`
    else parts.push(rest)
  }
  return parts
}

/** It leads into the line after it. */
export const leadsOn = (line: string): boolean => /[:：]$/.test(line)

/** As many of the first lines and sentences as fit. Empty where not even one does. */
export function wholeStart(text: string, length: number): string {
  const lines: string[] = []
  let room = length
  for (const line of text.split('\n')) {
    if (line.length > room) {
      let start = ''
      for (const sentence of sentencesOf(line)) {
        if (start.length + sentence.length >= room) break
        start = `${start} ${sentence}`.trimStart()
      }
      if (start) lines.push(start)
      break
    }
    lines.push(line)
    room -= line.length + 1
  }
  while (leadsOn(lines.at(-1) ?? '')) lines.pop()
  return lines.join('\n')
}
