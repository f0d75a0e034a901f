// The summary that a client wrote when it compacted, by its sections.

export interface SummaryParts {
  /** What the user wanted. */
  intent: string
  /** What was found and done. */
  account: string
  /** Where the work stood at that moment, which later turns outdate. */
  standing: string
}

const SECTION = /^(?:#{1,3} +)?(?:\d{1,2}\. +)\**([^\n:*]{3,50}):?\**:? *$|^#{1,3} +([^\n]{3,50})$/gm
const INTENT = /request|intent|goal|objective/i
const STANDING = /pending|current|next step|to-?do|remaining/i
/** The session has the user's own messages, and a list of terms says nothing. */
const REPEATS = /user messages|concepts/i

function dedented(text: string): string {
  const depth = Math.min(...(text.match(/^ *(?=\S)/gm) ?? ['']).map(({ length }) => length))
  return text.replace(new RegExp(`^ {0,${depth}}`, 'gm'), '').trim()
}

export function summaryParts(summary: string): SummaryParts {
  // The model may think aloud before it sums up.
  const text = summary.slice(Math.max(0, summary.search(/^(?:Summary:|<summary>) *$/m)))
  const heads = [...text.matchAll(SECTION)]
  if (heads.length < 2) return { intent: '', account: text, standing: '' }
  const parts: SummaryParts = { intent: '', account: '', standing: '' }
  heads.forEach((head, i) => {
    const title = head[1] ?? head[2] ?? ''
    const body = dedented(text.slice(head.index + head[0].length, heads[i + 1]?.index))
    if (INTENT.test(title)) parts.intent += `${body}\n\n`
    else if (!REPEATS.test(title)) parts[STANDING.test(title) ? 'standing' : 'account'] += `## ${title}\n${body}\n\n`
  })
  return parts
}
