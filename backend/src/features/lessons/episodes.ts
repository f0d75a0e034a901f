// The failures of a turn that were solved in it: what was found, and the step after which it passed.
import { commandLine, looksAround } from '../../compress/call-lines'
import { clip, inlineCode } from '../../compress/cutting'
import { hasFailed, isUnfinished, runsOf, workingSteps } from '../../conversation/checks'
import { promptOf, type Call, type Entry, type Turn } from '../../conversation/conversation'
import { isDiagnosis } from '../../conversation/cues'
import { readingOf } from '../../conversation/failures'
import { baseName, isScratch, relativePath } from '../../conversation/paths'
import type { Step } from '../../conversation/shell'
import { closingReply } from '../../conversation/state'
import { blockedAt, isBlocked } from './blocked'
import { addedLine, DIAGNOSIS_LENGTH, diagnosisIn } from './diagnoses'
import type { Episode } from './episode'
import { pastedSignatures, signaturesOf, type Signature } from './signatures'
import { statementsOfReply } from './statements'
import { distinctTerms, likeness } from './terms'
import { runOtherScripts, verbOf } from './verbs'

/** So many entries after a failure are searched for its solution. */
const LOOKAHEAD = 150
const [FIX_LENGTH, MOST_NAMED] = [200, 3]
/** Of two steps with one subcommand, of two with another, and of two complaints. */
const [ALIKE, OTHER_WAY, SAME] = [0.3, 0.7, 0.9]

/** A slip in the middle of an edit, which the compiler itself explains. */
const SLIP =
  /\b(?:and not used|(?:is|are) (?:never used|unused)|unused (?:import|variable)|undefined: |undefined \(type|could not import|cannot find (?:name|value|function)|not properly formatted|(?:not enough|too many) (?:arguments|return)|syntax error|redeclared|assignment mismatch)/i

/** Whose fault it was that once says nothing of a command that mends it any time. */
const BLAMES = /\bpre-?existing\b|\b(?:unrelated|not related) to (?:my|our|these|this)\b/i

const FORCES = /\bgit\b[^;&|\n]{0,200} (?:-f|-D|--force|--no-verify)(?!\S)/

const isCommand = (entry: Entry): entry is Call & Entry =>
  entry.kind === 'call' && entry.action === 'command' && !isUnfinished(entry)

const headOf = ({ text }: Step): string[] => distinctTerms(text.split(/<<| -m /, 1)[0]?.slice(0, 400) ?? '')

/** Those that the output names by an argument or by their program. Where it names none, any may have failed. */
function suspectsOf(failed: Call): Step[] {
  const [steps, said] = [
    workingSteps(failed),
    signaturesIn(failed)
      .map(({ line }) => line)
      .join('\n'),
  ]
  const named = steps.filter(({ args }) =>
    args.slice(1).some((arg) => arg.length > 4 && said.includes(arg.split('/', 2).join('/'))),
  )
  return named.length > 0 ? named : steps
}

const known = new WeakMap<Call, Signature[]>()

function signaturesIn(call: Call): Signature[] {
  const signatures = known.get(call) ?? signaturesOf(call.output, call.target, readingOf(call))
  known.set(call, signatures)
  return signatures
}

/** The same words with a wrapper before them, such as `sudo` or `uv run`, or without it. */
const isRewrapped = (one: Step, other: Step): boolean => one.text.endsWith(` ${other.text}`) && other.args.length > 0

const triesAgain = (step: Step, suspect: Step): boolean =>
  isRewrapped(step, suspect) ||
  isRewrapped(suspect, step) ||
  (verbOf(suspect) === verbOf(step) &&
    !runOtherScripts(suspect, step) &&
    likeness(headOf(suspect), headOf(step)) >= ALIKE)

/** The step of a later command that does again what failed. */
const retryIn = (later: Call, failed: Call): Step | undefined =>
  workingSteps(later).findLast((step) => suspectsOf(failed).some((suspect) => triesAgain(step, suspect)))

/** Whether a later command that passed does what the failed one was to do. */
function makesUpFor(later: Call, failed: Call): boolean {
  const broken = runsOf(failed).filter(({ verdict }) => verdict === 'failed')
  const runs = runsOf(later).filter(({ verdict }) => verdict === 'passed')
  if (broken.some(({ kind, isNarrow }) => runs.some((run) => run.kind === kind && (isNarrow || !run.isNarrow))))
    return true
  if (runsOf(later).length > runs.length) return false
  // A build may be done by another subcommand.
  const isOtherWay = (step: Step): boolean =>
    broken.some(({ steps: [own] }) => own?.program === step.program && likeness(headOf(own), headOf(step)) >= OTHER_WAY)
  return retryIn(later, failed) !== undefined || workingSteps(later).some(isOtherWay)
}

/** It passed without the session's changes, which shows whose fault it is and mends nothing. */
const setsWorkAside = (call: Call): boolean => /\bgit stash\b/.test(call.target) && runsOf(call).length > 0

function editedIn(entries: Entry[], cwd: string | null): string {
  const paths = entries.flatMap((entry) =>
    entry.kind === 'call' && entry.action === 'change' && entry.outcome === 'ok' ? relativePath(entry.target, cwd) : [],
  )
  const names = [...new Set(paths.filter((path) => !isScratch(path)).map((path) => clip(baseName(path), 80)))]
  return names.length > MOST_NAMED ? `${names.slice(0, MOST_NAMED).join(', ')} and more` : names.join(', ')
}

function fixOf(
  failed: Call,
  between: Entry[],
  passed: Call,
  cwd: string | null,
): Pick<Episode, 'fix' | 'isWorkaround'> & { isForced?: boolean } {
  const line = (text: string): string =>
    inlineCode(clip(commandLine(text, null).replaceAll(`${cwd}/`, './'), FIX_LENGTH))
  // What follows the step that was tried again, such as a commit, is no part of the fix.
  const retry = retryIn(passed, failed)?.text ?? ''
  const end = retry ? passed.target.indexOf(retry) : -1
  const tried = end === -1 ? passed.target : passed.target.slice(0, end + retry.length)
  const edited = editedIn(between, cwd)
  if (edited) return { fix: `It passed after edits to ${edited}.`, isWorkaround: false }
  const step = between
    .filter(isCommand)
    .findLast((call) => (!looksAround(call) || /\bgit fetch\b/.test(call.target)) && !hasFailed(call))
  const before = step && line(step.target)
  if (failed.target.startsWith(tried)) return { fix: before ? `It passed after ${before}.` : '', isWorkaround: true }
  if (FORCES.test(tried) && !FORCES.test(failed.target))
    return { fix: `It was then forced, which overrides that check: ${line(tried)}`, isWorkaround: true, isForced: true }
  return { fix: `${before ? `After ${before}, this` : 'This'} worked: ${line(tried)}`, isWorkaround: true }
}

function episodeAt(turn: Turn, index: number, cwd: string | null): Episode[] {
  const failed = turn.entries[index] as Call & Entry
  const later = turn.entries.slice(index + 1, index + LOOKAHEAD)
  const end = later.findIndex(
    (entry) => isCommand(entry) && !hasFailed(entry) && !isBlocked(entry) && makesUpFor(entry, failed),
  )
  if (end === -1 || setsWorkAside(later[end] as Call)) return []
  const between = later.slice(0, end)
  const again = between.filter(isCommand).filter(hasFailed)
  // Where the same complaint came again, what was tried first did not help.
  const repeated = again.flatMap(signaturesIn)
  const passed = later[end] as Call
  // What the command that passed printed too, such as a shell's warning, was not why the other failed.
  const signatures = signaturesIn(failed)
    .filter(({ line }) => !passed.output.includes(line))
    .filter(({ terms }) => !repeated.some((other) => likeness(terms, other.terms) >= SAME))
  const { fix, isWorkaround, isForced } = fixOf(failed, between, passed, cwd)
  if (signatures.length === 0 || fix === '') return []
  // What is said after the next failure of the same check is about that one.
  const next = between.findIndex((entry) => again.includes(entry as Call & Entry) && runsOf(entry as Call).length > 0)
  const own = between.slice(0, next === -1 || signatures.some(({ rule }) => rule) ? undefined : next)
  const isList = readingOf(failed).problems > 1 || signatures.some(({ rule }) => rule)
  const lasting = isWorkaround ? signatures : signatures.filter(({ line }) => !SLIP.test(line))
  // Each of a compiler's or linter's complaints has a fix of its own.
  const complaints =
    isList && !isWorkaround ? lasting.map((signature) => [signature]) : lasting.length > 0 ? [lasting] : []
  return complaints.flatMap((some) => {
    const said = diagnosisIn(own, some, closingReply(turn)?.text ?? '', some.length < signaturesIn(failed).length)
    const { diagnosis, clarity } = isWorkaround && BLAMES.test(said.diagnosis) ? { diagnosis: '', clarity: 0 } : said
    const added = addedLine(own, some)
    // That a listed complaint went away with an edit is no news.
    if (isList && !isWorkaround && !diagnosis && !added) return []
    return {
      command: clip(commandLine(failed.target, cwd), FIX_LENGTH),
      signatures: some,
      diagnosis,
      clarity: Math.min(1, clarity + (added || isWorkaround ? 0.3 : 0)) * (isForced ? 0.25 : 1),
      fix: added ? `${fix.replace(/\.$/, '')}, which added ${inlineCode(added)}` : fix,
      isWorkaround,
    }
  })
}

function pastedEpisode(turn: Turn, cwd: string | null): Episode[] {
  const [signatures, closing] = [pastedSignatures(promptOf(turn)), closingReply(turn)]
  const edited = signatures.length > 0 && closing && editedIn(turn.entries, cwd)
  if (!edited) return []
  const said = statementsOfReply(closing.text)
  const start = Math.max(
    0,
    said.findIndex(({ text }) => isDiagnosis(text)),
  )
  const [first = '', second = ''] = said.slice(start).map(({ text }) => text)
  const diagnosis = first.length + second.length < DIAGNOSIS_LENGTH ? `${first} ${second}`.trim() : first
  return [
    {
      command: '',
      signatures,
      diagnosis,
      clarity: isDiagnosis(first) ? 0.8 : 0.4,
      fix: `The agent then edited ${edited}.`,
      isWorkaround: false,
    },
  ]
}

export const episodesOf = (turn: Turn, cwd: string | null): Episode[] => [
  ...pastedEpisode(turn, cwd),
  ...turn.entries.flatMap((entry, i) => {
    if (!isCommand(entry)) return []
    if (isBlocked(entry)) return blockedAt(turn, i)
    return hasFailed(entry) && workingSteps(entry).length > 0 ? episodeAt(turn, i, cwd) : []
  }),
]
