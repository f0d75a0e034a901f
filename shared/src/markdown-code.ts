export interface Span {
  start: number
  end: number
}

export interface Fence extends Span {
  /** The backticks or tildes that opened it. */
  marks: string
  closed: boolean
}

/** Fenced code blocks, fence lines included. One that is never closed runs to the end. */
export function findFences(text: string): Fence[] {
  if (!text.includes('```') && !text.includes('~~~')) return []
  const fences: Fence[] = []
  let open: Fence | undefined
  for (const match of text.matchAll(/(?<![^\n])[ \t]{0,12}(`{3,}|~{3,})([^\n]*)/g)) {
    const [line, marks = '', rest = ''] = match
    if (open) {
      if (!marks.startsWith(open.marks) || rest.trim() !== '') continue
      Object.assign(open, { end: match.index + line.length, closed: true })
      open = undefined
    } else if (marks.startsWith('~') || !rest.includes('`')) {
      open = { start: match.index, end: text.length, marks, closed: false }
      fences.push(open)
    }
  }
  return fences
}

/** Inline code: a run of backticks and the next run of the same length on its line. */
function findInlineCode(text: string, offset: number): Span[] {
  const spans: Span[] = []
  const openers = new Map<number, number>()
  for (const { 0: run, index } of text.matchAll(/`+|\n/g)) {
    const start = run === '\n' ? undefined : openers.get(run.length)
    if (run === '\n') openers.clear()
    else if (start === undefined) openers.set(run.length, index)
    else {
      while ((spans.at(-1)?.start ?? -1) > offset + start) spans.pop()
      spans.push({ start: offset + start, end: offset + index + run.length })
      for (const [length, at] of openers) if (at >= start) openers.delete(length)
    }
  }
  return spans
}

/** Fences and inline code, in order. */
export function findCode(text: string): Span[] {
  const groups: Span[][] = []
  let from = 0
  for (const fence of findFences(text)) {
    groups.push(findInlineCode(text.slice(from, fence.start), from), [fence])
    from = fence.end
  }
  groups.push(findInlineCode(text.slice(from), from))
  return groups.flat()
}

/** A test for "inside one of these spans", to be asked with rising positions. */
export function insideSpans(spans: Span[]): (position: number) => boolean {
  let next = 0
  return (position) => {
    while ((spans[next]?.end ?? Infinity) <= position) next++
    return (spans[next]?.start ?? Infinity) <= position
  }
}

export function closeFences(text: string): string {
  const last = findFences(text).at(-1)
  return last && !last.closed ? `${text}\n${last.marks}` : text
}
