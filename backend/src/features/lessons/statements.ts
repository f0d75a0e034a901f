// What was said in a turn, as statements that can be quoted alone, each with how likely it is to matter later.
import { findFences, stripMarkers } from '@carryover/shared'
import type { Entry, Turn } from '../../conversation/conversation'
import {
  explains,
  isAnnouncement,
  isDiagnosis,
  isFiller,
  isHedged,
  isRule,
  refersBack,
  reportsChecks,
  takesBack,
  withoutCourtesy,
} from '../../conversation/cues'
import { withoutHandovers } from '../../conversation/handover'
import { countWords, sentencesOf, withoutBold } from '../../conversation/sentences'
import { closingReply } from '../../conversation/state'

export interface Statement {
  text: string
  /** An `outcome` is of the reply that closed a turn which changed files. */
  role: 'user' | 'agent' | 'outcome'
  /** From 0 to about 2. */
  worth: number
}

const WORTH = {
  closing: 1,
  passing: 0.7,
  user: 1.1,
  diagnosis: 1.5,
  reason: 1.25,
  code: 1.15,
  hedged: 0.5,
  falloff: 40,
}
const [STATEMENT_LENGTH, REMARK_LENGTH, TYPED_LENGTH, READ_LENGTH] = [360, 500, 900, 12_000]
const [LEAST_WORDS, TITLE_WORDS, MOST_STATEMENTS] = [5, 9, 60]
/** Some output styles frame a passage with these. */
const RULED_LINE = '─────'
const MARK = /^\s*(?:#{1,6} |[-*+•>] |\d{1,2}[.)] )+/
/** True of one moment alone: a commit, a run, a link, an offer. */
const PASSING =
  /\b(?=[\da-f]*\d)[\da-f]{7,40}\b(?<![\d-]{7})|^(?:committed|pushed|done|ready|waiting|next|pick (?:it|this) up|feel free|want me|would you|shall i|should i|let me|here(?:'s| is| are)|now \w+ing|i(?:'ve| have) (?:launched|started)|if you(?:'d)? (?:want|like))\b|^\S{0,12} ?https?:\/\/\S+$|\b(?:ready (?:to|for)|(?:PR|issue) #\d+)\b|\blet me\b|\bcurrent (?:version|branch)\b|\bcommits? (?:ahead|behind)\b/i
/** What stands under such a heading had not happened. */
const UNSETTLED =
  /\b(?:options?|alternatives?|next steps?|suggest\w*|recommend\w*|propos\w+|questions?|to-?do|plan|could|would|approach [A-D\d])\b/i

/** The rest of the sentence is in the code or list below it. */
const BREAKS_OFF = /\b(?:with|that|is|are|was|to|as|by|in|of|for|which|like|because|shows?|has|have|be|this)[:：]$/
const SAYS_NO_SUBJECT = /^(?:here|i |what|summary|changes|files|issues|key|the following)|[.!] /i

export const plain = (line: string): string =>
  withoutBold(line.replace(MARK, ''))
    .replace(/^\| *| *\|$/g, '')
    .replace(/ +/g, ' ')
    .trim()

/** Less code blocks. */
export function proseLines(text: string): string[] {
  const whole = stripMarkers(withoutHandovers(text).slice(0, READ_LENGTH))
  let [prose, from] = ['', 0]
  for (const { start, end } of findFences(whole)) [prose, from] = [prose + whole.slice(from, start), end]
  return (prose + whole.slice(from)).split('\n').filter((line) => line.trim() !== '' && !line.includes(RULED_LINE))
}

/** A sentence stays with those that lean on it or take it back. */
function statementsOfLine(line: string): string[] {
  const groups: string[] = []
  for (const sentence of sentencesOf(withoutCourtesy(line))) {
    if (isFiller(sentence) || /[?？]$/.test(sentence)) continue
    const last = groups.at(-1)
    const isJoined = last && (takesBack(sentence) || refersBack(sentence) || countWords(last) < LEAST_WORDS)
    if (isJoined) groups[groups.length - 1] = `${last} ${sentence}`
    else if (!isAnnouncement(sentence)) groups.push(sentence)
  }
  return groups
}

function worthOf(text: string): number {
  if (text.length > STATEMENT_LENGTH || countWords(text) < LEAST_WORDS || PASSING.test(text) || reportsChecks(text))
    return 0
  const cue = isDiagnosis(text) ? WORTH.diagnosis : explains(text) ? WORTH.reason : 1
  return cue * (text.includes('`') ? WORTH.code : 1) * (isHedged(text) ? WORTH.hedged : 1)
}

/** Its first cell names what the others are about. A row's number says nothing without the table. */
function rowText(row: string): string {
  const [subject = '', ...rest] = row.replace(/^#?\d{1,3} \| /, '').split(' | ')
  return rest.length > 0 ? `${subject}: ${rest.join(' – ')}` : subject
}

/** An item that is too short to stand alone gets the title above it. */
export function statementsOfReply(reply: string): Statement[] {
  const statements: Statement[] = []
  let [title, isUnsettled] = ['', false]
  const lines = proseLines(reply)
  for (const [i, line] of lines.entries()) {
    const text = plain(line)
    // A row of a wide table cannot be read without its head.
    if (/^[-|: ]*$/.test(text) || text.split(' | ').length > 3 || /^\|[-|: ]+$/.test(lines[i + 1] ?? '')) continue
    const isHeading = /^\s*#|^\s*(?:\d{1,2}\. )?\*\*[^*]+\*\*:?$/.test(line)
    if (isHeading || (/[:：]$/.test(text) && countWords(text) <= TITLE_WORDS)) {
      title = text.replace(/[:：]$/, '')
      isUnsettled = UNSETTLED.test(title)
      continue
    }
    const isItem = MARK.test(line)
    if (!isItem && !line.startsWith('|'))
      isUnsettled &&= lines[i - 1] !== undefined && plain(lines[i - 1] ?? '').startsWith(title)
    if (isUnsettled) continue
    const needsTitle =
      isItem && countWords(title) > 2 && countWords(text) < 2 * TITLE_WORDS && !SAYS_NO_SUBJECT.test(title)
    const said = line.startsWith('|') ? rowText(text) : text
    for (const one of isItem && text.length <= STATEMENT_LENGTH / 2 ? [text] : statementsOfLine(said)) {
      if (BREAKS_OFF.test(one)) continue
      const told = (needsTitle ? `${title}: ${one}` : one).replace(/[:：]$/, '.')
      const worth = /[?？]$/.test(told) ? 0 : worthOf(told) / (1 + statements.length / WORTH.falloff)
      if (worth > 0) statements.push({ text: told, role: 'agent', worth })
    }
  }
  return statements
}

/** What the user typed, as opposed to what they pasted, a plan or a command's name. */
export function typedLines(entry: Entry): string[] {
  if (entry.kind !== 'user' || entry.hasPreamble || entry.via === 'command' || entry.via === 'answer') return []
  const lines = proseLines(entry.text.replace(/^\/[\w:-]+ ?/, ''))
  // In a long message, people's own words come before and after what they paste.
  const own = entry.text.length <= TYPED_LENGTH ? lines : /^\s*[#<]/.test(entry.text) ? [] : lines.slice(0, 1)
  return own.filter((line) => !/^\s*[>$|{<]|^(?: {2}|\t)/.test(line)).map(plain)
}

/** A request has been carried out by now. What may still hold is a rule, a reason, or how a thing should be. */
const isStance = (text: string): boolean =>
  !/[?？]$/.test(text) &&
  (isRule(text) ||
    /\b(?:should|because|instead|rather than|we (?:have )?already|on purpose|intentional)|べき|ではなく|なので/i.test(
      text,
    ))

export function statementsOf(turn: Turn): Statement[] {
  const closing = closingReply(turn)
  const hasChanged = turn.entries.some(
    (entry) => entry.kind === 'call' && entry.action === 'change' && entry.outcome === 'ok',
  )
  const all = turn.entries.flatMap((entry): Statement[] => {
    if (entry.kind !== 'reply')
      return typedLines(entry)
        .flatMap(sentencesOf)
        .filter((text) => text.length <= STATEMENT_LENGTH && countWords(text) >= LEAST_WORDS && isStance(text))
        .map((text) => ({ text, role: 'user', worth: WORTH.user }))
    const factor = entry === closing ? WORTH.closing : WORTH.passing
    // A short remark on the way reports progress, unless it gives a cause or a reason.
    const isRemark = entry !== closing && entry.text.length < REMARK_LENGTH
    if (isRemark && !isDiagnosis(entry.text) && !explains(entry.text)) return []
    return statementsOfReply(entry.text)
      .filter(({ text }) => !isRemark || isDiagnosis(text) || explains(text))
      .map((one) => ({
        ...one,
        worth: one.worth * factor,
        role: entry === closing && hasChanged ? 'outcome' : 'agent',
      }))
  })
  const best = new Set(all.toSorted((a, b) => b.worth - a.worth).slice(0, MOST_STATEMENTS))
  return all.filter((one) => best.has(one))
}
