// Text as the index holds it, and a question as the index takes it. SQLite does the rest: letter case and word endings.

const CJK_RUN = /[\u3040-\u30ff\u3400-\u9fff\uac00-\ud7af]+/g
const COMPOUND = /\b[A-Za-z]{0,40}(?:[a-z][A-Z]|[A-Z]{2}[a-z]{2})[A-Za-z\d]{0,80}/g
const WORD = /[\p{L}\p{N}]+/gu
const MOST_TERMS = 24
const STOP_WORDS = new Set(
  `a about after again all also an and any are as at be been before being but by can could did do does doing for from had has have how i if in into is it its just me my of on or our out s should so some t than that the their them then there these they this those to up us was we were what when where which while who why will with would you your`.split(
    ' ',
  ),
)

/** Scripts without spaces go in as overlapping pairs, so that a word of two characters is found. The last stands alone too. */
const pairsOf = (run: string): string[] => Array.from(run, (_, i) => run.slice(i, i + 2))

const partsOf = (compound: string): string => compound.replace(/([a-z\d])([A-Z])|([A-Z])([A-Z][a-z])/g, '$1$3 $2$4')

/** The parts of identifiers follow the text, so that they break no phrase in it. */
export function indexedText(text: string): string {
  const parts = text.match(COMPOUND)?.map(partsOf) ?? []
  return `${text.normalize('NFKC').replace(CJK_RUN, (run) => ` ${pairsOf(run).join(' ')} `)} ${parts.join(' ')}`
}

/** As FTS5 expressions. Each is in quotes and holds only letters and digits, so no question is a syntax error. */
export interface Terms {
  /** Every one must be there. */
  phrases: string[]
  /** The more of these, the better. */
  words: string[]
}

/** The text's last run of CJK may go on in the passage, so its last character is only the start of a pair. */
function phraseOf(text: string): string | undefined {
  const words = text.replace(CJK_RUN, (run) => ` ${pairsOf(run).join(' ')} `).match(WORD)
  return words ? `"${words.join(' ')}"${/[\u3040-\ud7af]/.test(words.at(-1) ?? '') ? '*' : ''}` : undefined
}

export function termsOf(question: string): Terms {
  const phrases: string[] = []
  const rest = question.normalize('NFKC').replace(/["“]([^"“”]+)["”]/g, (_, quoted: string) => {
    phrases.push(phraseOf(quoted) ?? '')
    return ' '
  })
  const spaced = rest.replace(CJK_RUN, ' ')
  const all = `${spaced} ${(spaced.match(COMPOUND) ?? []).map(partsOf).join(' ')}`.toLowerCase().match(WORD) ?? []
  const telling = all.filter((word) => !STOP_WORDS.has(word))
  // Words joined by marks, as in a path or a flag, count once more where they stand together.
  const joined = spaced.match(/[\p{L}\p{N}]+(?:[-_./:][\p{L}\p{N}]+)+/gu) ?? []
  const pairs = (rest.match(CJK_RUN) ?? []).flatMap((run) =>
    run.length === 1
      ? `"${run}"*`
      : pairsOf(run)
          .slice(0, -1)
          .map((pair) => `"${pair}"`),
  )
  const words = [
    ...(telling.length + pairs.length + phrases.length > 0 ? telling : all).map((word) => `"${word}"`),
    ...joined.flatMap((name) => phraseOf(name) ?? []),
    ...pairs,
  ]
  return { phrases: phrases.filter(Boolean).slice(0, MOST_TERMS), words: [...new Set(words)].slice(0, MOST_TERMS) }
}
