// Commands that one of the user's hooks does not let run. No failure hook fires for these, so only the brief can warn.
import { clip } from '../../compress/cutting'
import { outputLengthOf, type Call, type Turn } from '../../conversation/conversation'
import { isAnnouncement, isHedged } from '../../conversation/cues'
import { sentencesOf } from '../../conversation/sentences'
import { stepsOf, type Step } from '../../conversation/shell'
import { DIAGNOSIS_LENGTH } from './diagnoses'
import type { Episode } from './episode'
import { plain, proseLines } from './statements'
import { distinctTerms } from './terms'
import { verbOf } from './verbs'

const [NOTICE_LENGTH, LINE_LENGTH] = [600, 140]
const STOPPED = /^[^\n]{0,80}\b(?:blocked|denied)\b/i
const BY_HOOK = /^[^\n]{0,40}\bhook\b/i
/** Git's own hooks run after the command has started, and fail as any check does. */
const RAN = /^Exit code|^[^\n]{0,80}\bpermission\b/i

/** The step that the notice speaks of. One that opens with a program's name is that program's own. */
function named(call: Call): Step | undefined {
  const [first, ...words] = call.output.split('\n', 1)[0]?.split(/[^\w-]+/) ?? []
  const steps = stepsOf(call)
  return steps.some(({ program }) => program === first)
    ? undefined
    : steps.find(({ program }) => words.includes(program))
}

export const isBlocked = (call: Call): boolean =>
  outputLengthOf(call) <= NOTICE_LENGTH &&
  STOPPED.test(call.output) &&
  !RAN.test(call.output) &&
  (call.outcome === 'ok' ? /\bblocked\b/.test(call.output) && named(call) !== undefined : BY_HOOK.test(call.output))

export function blockedAt({ entries }: Turn, index: number): Episode[] {
  const [call, later] = [entries[index] as Call, entries.slice(index + 1)]
  const noticed = named(call)
  const step = noticed ?? stepsOf(call).find(({ program }) => program !== 'cd')
  if (!step) return []
  // A notice that does not name the subcommand is about the whole program.
  const isProgram = noticed !== undefined && !call.output.includes(verbOf(step))
  const nameOf = (one: Step): string => (isProgram ? one.program : verbOf(one))
  const verb = nameOf(step)
  // Where it ran after all, the hook objected to something else in it.
  const hasRunSince = later.some(
    (entry) =>
      entry.kind === 'call' &&
      entry.action === 'command' &&
      entry.outcome === 'ok' &&
      !isBlocked(entry) &&
      stepsOf(entry).some((other) => nameOf(other) === verb),
  )
  if (hasRunSince) return []
  const reply = later.find(({ kind }) => kind !== 'thinking')
  const [said = ''] = reply?.kind === 'reply' ? sentencesOf(plain(proseLines(reply.text)[0] ?? '')) : []
  const diagnosis = isAnnouncement(said) || isHedged(said) || said.length > DIAGNOSIS_LENGTH ? '' : said
  const line = clip(call.output.split('\n', 1)[0] ?? '', LINE_LENGTH)
  return [
    {
      command: verb,
      signatures: [{ line, terms: distinctTerms(`${verb} blocked`), rule: `blocked ${verb}` }],
      diagnosis,
      clarity: diagnosis ? 1 : 0.3,
      fix: '',
      isWorkaround: true,
      isBlocked: true,
    },
  ]
}
