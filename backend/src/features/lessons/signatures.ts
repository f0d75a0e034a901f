// What tells one failure from another, whatever file, line or run it comes up in. The hooks load this.
import { readOutput, type Reading } from '../../conversation/failures'
import { withoutHandovers } from '../../conversation/handover'
import { distinctTerms, likeness, type Weigh } from './terms'

/** One for each complaint in an output. */
export interface Signature {
  line: string
  terms: string[]
  /** Its terms less what it only repeats of the command, such as a branch's name. */
  general?: string[]
  /** The name of a linter's rule. */
  rule?: string
}

const MOST_SIGNATURES = 6
const [READ_LENGTH, LINE_LENGTH, LEAST_TERMS] = [16_000, 240, 2]
/** How alike two complaints are that have only their general terms in common, or only their rule. */
const KIND_ALONE = 0.8
/** Where a compiler or linter found it, and the folders above any file. */
const PLACE = /^\S+\.\w{1,6}[:(]\d[\d:,)]*:? ?|(?<![\w.])\/(?:[\w.@-]+\/)+|https?:\/\/\S+/g
/** With the rule in brackets, or after two spaces as ESLint has it, or in a linter's count of each rule. */
const BY_RULE =
  /^\S+:\d+(?::\d+)?: .{1,400} [([]([a-z][\w/@-]{2,40})[)\]]$|^ +\d+:\d+ +error .{1,400}? {2}([\w/@-]{4,60})$|^\* ([a-z]\w{2,40}): \d+$/gm
/** A linter that has many rules opens its message with the rule's name. */
const OWN_RULE = /^\S+:\d+: ([A-Za-z][\w-]{3,40}): /
/** A prompt that only speaks of errors has none of these marks of a program's output. */
const PASTED =
  /^\s*(?:--- FAIL|FAIL|Traceback|panic:|[\w./-]{1,40}: (?:cannot|could not|unable to|no such|invalid|unknown) )|\w(?:Error|Exception)\b|\b(?:error|fatal|failed)\b[^\n]{0,40}:|\.\w+:\d+:/im
/** The count of a list of complaints, or that a package's tests or a process failed, says nothing of which. */
const SUMS_UP =
  /^FAIL\s|^\W*(?:Found )?\d+ (?:issues|errors|problems)\b|Some (?:errors|warnings) were emitted|\bprocess\b.{0,200} with exit code \d+\.?$/i

function signatureOf(whole: string, command: string, rule?: string): Signature {
  const line = whole.trim().slice(0, LINE_LENGTH)
  const words = command.split(/[\s"']+/)
  const bare = line.replace(/'([^' ]+)'|"([^" ]+)"/g, (all, one?: string, other?: string) =>
    words.includes(one ?? other ?? '') ? '' : all,
  )
  const [terms = [], general = []] = [`${line} ${rule ?? ''}`, bare].map((text) =>
    distinctTerms(text.replace(PLACE, ' ')),
  )
  return { line, terms, ...(bare !== line && general.length > LEAST_TERMS && { general }), ...(rule && { rule }) }
}

function distinct(signatures: Signature[]): Signature[] {
  const kept = new Map<string, Signature>()
  for (const one of signatures) {
    const key = one.rule ?? one.terms.join()
    if ((one.rule ?? one.terms.length >= LEAST_TERMS) && !kept.has(key)) kept.set(key, one)
  }
  return [...kept.values()].slice(0, MOST_SIGNATURES)
}

export function signaturesOf(output: string, command: string, reading: Reading = readOutput(output)): Signature[] {
  const signed = (lines: string[]): Signature[] => distinct(lines.map((line) => signatureOf(line, command)))
  const ruled = [...[output.slice(0, READ_LENGTH), ...reading.causes].join('\n').matchAll(BY_RULE)].filter(
    ([line]) => !line.includes('typecheck'),
  )
  // A rule's count stands in for its complaints only where those were cut off.
  const spelt = ruled.filter(
    ([line, , , counted]) => !counted || !ruled.some(([other]) => other !== line && other.includes(counted)),
  )
  if (ruled.length > 0)
    return distinct(spelt.map(([line, a, b, c]) => signatureOf(line, command, OWN_RULE.exec(line)?.[1] ?? a ?? b ?? c)))
  const known = signed([...reading.causes.filter((line) => !SUMS_UP.test(line)), ...reading.tests.failing])
  // A program that fails without a word of error says why at once.
  const [first = '', second = ''] = withoutHandovers(output)
    .replace(/^Exit code \d+\n?/, '')
    .split('\n', 2)
  if (first.endsWith(':') && known[0]?.line === second.trim()) return signed([`${first} ${second}`])
  return known.length > 0 || reading.showsFailure ? known : signed([first])
}

/** Those of an error that the user pasted into a prompt. */
export function pastedSignatures(prompt: string): Signature[] {
  const start = prompt.slice(0, READ_LENGTH)
  if (!PASTED.test(start)) return []
  const { causes, tests } = readOutput(start)
  return distinct(
    [...causes.filter((line) => PASTED.test(line) && !SUMS_UP.test(line)), ...tests.failing].map((line) =>
      signatureOf(line, ''),
    ),
  )
}

/** The top folder of the path that a complaint says is not there. */
export const missingIn = ({ line }: Signature): string | undefined =>
  /no such file|did not match any file/i.test(line) ? /(?:^|[\s'"])(\/?[\w.-]+)\//.exec(line)?.[1] : undefined

/** From 0 to 1. */
export function alikeness(one: Signature, other: Signature, weigh?: Weigh): number {
  if (missingIn(one) !== missingIn(other)) return 0
  const whole = likeness(one.terms, other.terms, weigh)
  if (one.rule && other.rule) return one.rule === other.rule ? Math.max(whole, KIND_ALONE) : 0
  return one.general && other.general
    ? Math.max(whole, KIND_ALONE * likeness(one.general, other.general, weigh))
    : whole
}
