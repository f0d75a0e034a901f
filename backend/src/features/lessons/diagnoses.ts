// What the agent said of a failure, and what it wrote against it.
import type { Entry } from '../../conversation/conversation'
import {
  explains,
  isAnnouncement,
  isDiagnosis,
  isFiller,
  isHedged,
  reportsChecks,
  withoutCourtesy,
} from '../../conversation/cues'
import { countWords, sentencesOf, withoutBold } from '../../conversation/sentences'
import type { Signature } from './signatures'
import { proseLines } from './statements'
import { distinctTerms, shareIn } from './terms'

export const DIAGNOSIS_LENGTH = 320
const [READ_LINES, ADDED_LENGTH, SMALL_EDIT_LINES] = [12, 140, 6]
/** A sentence's points: for naming a cause, giving a reason, each term of the complaint, code, and coming first. */
const POINTS = { cause: 2, reason: 1, term: 0.7, code: 0.5, first: 1, summed: -0.5, least: 1, full: 4 }
/** It only says that the agent will look, or will mend what is wrong. */
const SAYS_NOTHING =
  /^(?:\w+[,.!] )?(?:now )?(?:let me|let's|i'll|i need to|need to|now)(?: \w+)? (?:check|see|look|read|find|run|try|verify|investigate|debug|re-?run|auto-?fix|fix(?!.* (?:by|with|to|using) ))|^(?:there(?:'s| is| are)|i (?:can )?see) [^`]{0,30}(?:errors?|issues?|failures?)\W*$/i
/** Every complaint has these. */
const COMMON = new Set(distinctTerms('error fail failed test lint line file expected got want function'))

const sentencesIn = (reply: string, most: number): string[] =>
  proseLines(reply)
    .slice(0, most)
    .flatMap((line) => sentencesOf(withoutCourtesy(withoutBold(line).replace(/^\s*(?:[-*#]+|\d\.) /, ''))))
    .filter((sentence) => !isFiller(sentence) && !SAYS_NOTHING.test(sentence) && !/[?？]$/.test(sentence))
    .filter((sentence) => countWords(sentence) >= 4 && sentence.length <= DIAGNOSIS_LENGTH)
    .filter((sentence) => !isHedged(sentence) && !reportsChecks(sentence))

const tellingTerms = (signatures: Signature[]): string[] =>
  signatures.flatMap(({ terms }) => terms).filter((term) => !COMMON.has(term))

/** The sentence that best explains the complaint, with what the agent then set out to do. `closing` ends the turn. Where the output had other complaints too, it must speak of this one. */
export function diagnosisIn(
  between: Entry[],
  signatures: Signature[],
  closing: string,
  isOneOfMany: boolean,
): { diagnosis: string; clarity: number } {
  const terms = tellingTerms(signatures)
  const sharedBy = (sentence: string): number => distinctTerms(sentence).filter((term) => terms.includes(term)).length
  const replies = between.flatMap((entry) => (entry.kind === 'reply' ? [sentencesIn(entry.text, READ_LINES)] : []))
  // A closing reply tells of all of the turn, so only what speaks of the complaint counts.
  const isOnIt = (sentence: string): boolean =>
    signatures.some((signature) => {
      const [own, rule] = [tellingTerms([signature]), signature.rule]
      return rule ? sentence.includes(rule) : own.length > 1 && shareIn(own, distinctTerms(sentence)) >= 0.6
    })
  const summed = sentencesIn(closing, Infinity).filter(isOnIt)
  const [best] = [...replies, ...summed.map((sentence) => [sentence])]
    .flatMap((sentences, reply) =>
      sentences.map((sentence, i) => {
        const points =
          (isDiagnosis(sentence) ? POINTS.cause : explains(sentence) ? POINTS.reason : 0) +
          POINTS.term * Math.min(3, sharedBy(sentence)) +
          (signatures.some(({ rule }) => rule && sentence.includes(rule)) ? POINTS.reason : 0) +
          (sentence.includes('`') ? POINTS.code : 0) +
          (reply >= replies.length
            ? POINTS.summed
            : reply === 0
              ? POINTS.first + (isAnnouncement(sentence) ? 0 : POINTS.code)
              : 0)
        return { sentences, i, points: isOneOfMany && sharedBy(sentence) === 0 ? 0 : points }
      }),
    )
    .sort((a, b) => b.points - a.points)
  if (!best || best.points < POINTS.least) return { diagnosis: '', clarity: 0 }
  let [from, to] = [best.i, best.i + 1]
  const textOf = (start: number, end: number): string =>
    best.sentences
      .slice(start, end)
      .map((sentence) => sentence.replace(/[:：]$/, '.'))
      .join(' ')
  if (textOf(from, to + 1).length <= DIAGNOSIS_LENGTH) to++
  if (from > 0 && textOf(from - 1, to).length <= DIAGNOSIS_LENGTH) from--
  return { diagnosis: textOf(from, to), clarity: Math.min(1, best.points / POINTS.full) }
}

/** A line of a small edit that brings in the name of a linter's rule. */
export function addedLine(between: Entry[], signatures: Signature[]): string | undefined {
  const names = signatures.flatMap(({ rule }) => rule ?? [])
  const holdsName = (text: string): boolean => names.some((name) => text.includes(name))
  for (const entry of between) {
    if (entry.kind !== 'call' || entry.outcome !== 'ok') continue
    for (const { before, after } of entry.edits ?? []) {
      const added = after.split('\n').filter((line) => !before.includes(line))
      const line = added.length <= SMALL_EDIT_LINES && !holdsName(before) ? added.find(holdsName)?.trim() : undefined
      if (line && line.length <= ADDED_LENGTH) return line
    }
  }
  return undefined
}
