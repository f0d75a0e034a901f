// What each turn did: its files, commits and pull requests, and what it took back. Pure.
import type { FileStatus } from '@carryover/shared'
import { clip } from '../../compress/cutting'
import { liveTurns, promptOf, type Conversation, type Turn } from '../../conversation/conversation'
import { admitsError, isFiller, isHedged, objects, presents, purposeOf, reportsChecks } from '../../conversation/cues'
import type { FileChange } from '../../conversation/file-changes'
import { baseName, isGenerated } from '../../conversation/paths'
import type { Commit } from '../../conversation/repository'
import { countWords } from '../../conversation/sentences'
import { workOf, type Work } from '../../conversation/state'
import { distinctTerms } from '../lessons/terms'
import { answerOf, outcomeOf, requestOf, sentencesIn } from './gist'
import { timeOf } from './passages'

export interface Deed {
  turn: number
  timestamp: string
  request: string
  outcome: string
  files: { path: string; status: FileStatus; from?: string; why: string }[]
  commits: Pick<Commit, 'hash' | 'subject' | 'fate'>[]
  /** Addresses, or for one that was opened earlier, what was done to it. */
  pullRequests: string[]
  /** What later turns undid of it. */
  undone: string[]
  /** The words with which it objects to the turn before, or gives that up. */
  objection: string
  /** Where it says that something is no more. `around` are the terms of the lines that its edits took out. */
  removals: { text: string; terms: string[]; around: string[] }[]
}

const [WHY_LENGTH, QUOTE_LENGTH, READ_LENGTH] = [240, 240, 8000]
const [MOST_FILES, MOST_REMOVALS, MOST_TERMS] = [200, 8, 150]
const [LEAST_WORDS, REACH_WORDS] = [5, 6]
const UNDOES = /\bgit (?:-\S+ \S+ )*(?:reset|revert|restore|checkout (?!-[bB])|commit .*--amend)|\bgh pr close\b/
const REMOVES =
  /\b(?:removed|deleted|dropped|renamed|replaced|reverted|retired|no longer|(?:is|are) gone)\b|削除しました|廃止/i
/** In a commit's subject. */
const REMOVE = /(?<=^|[:;,] | and )(?:remove|delete|drop|rename|replace|revert)\b/i
const MAY_REMOVE = /\b(?:be|being|if|when|once|unless|not|never|should|would|could|can)\b|n't|[?？:]$/i

/** Only the whole session, read with its subagents' work, tells all that such a turn did. */
export const needsWhole = ({ entries }: Turn, isPart: boolean): boolean =>
  entries.some(
    (entry) =>
      entry.kind === 'call' &&
      (entry.action === 'delegate' || (isPart && entry.action === 'command' && UNDOES.test(entry.target))),
  )

/** What the final answer says of the file, or else what was said just before it was edited. */
function reasonFor({ path, edits }: FileChange, turn: Turn, closing: string[]): string {
  const name = baseName(path)
  const at = closing.findIndex((sentence) => sentence.includes(name))
  const named = closing[at] ?? ''
  const told = /[:：]$/.test(named) ? `${named} ${closing[at + 1] ?? ''}` : named
  if (told.replace(/\S*\.\S+/g, '').length > 24) return clip(told, WHY_LENGTH)
  const edit = turn.entries.findIndex((entry) => entry === edits[0]?.call)
  const before = turn.entries.slice(Math.max(0, edit - 2), Math.max(0, edit)).findLast(({ kind }) => kind === 'reply')
  const said = before?.kind === 'reply' ? sentencesIn(before.text.slice(-WHY_LENGTH * 4)).slice(-2) : []
  const telling = said
    .filter((one) => !isFiller(one) && !reportsChecks(one) && countWords(purposeOf(one)) >= LEAST_WORDS)
    .map((one) => (purposeOf(one).length < one.length - 1 ? `Aim: ${purposeOf(one)}.` : one.replace(/:$/, '.')))
  return clip(telling.join(' '), WHY_LENGTH)
}

/** A quiet commit's hash may stand in a later listing, beside its subject. */
function hashOf({ hash, subject, order }: Commit, { calls }: Work): string | undefined {
  if (hash || subject === '') return hash
  const lines = calls.slice(order).flatMap(({ call }) => (call.output.includes(subject) ? call.output.split('\n') : []))
  return lines.flatMap((line) => (line.includes(subject) && /^[* ]*([0-9a-f]{7,40}) /.exec(line)?.[1]) || [])[0]
}

function pullRequestsIn({ pullRequests, calls }: Work): string[] {
  const opened = pullRequests.map(({ url, status }) => (status ? `${url} (${status})` : url))
  const ended = calls.flatMap(({ call: { action, outcome, target } }) => {
    const [, verb, number] =
      (action === 'command' &&
        outcome === 'ok' &&
        /^(?:cd \S+ && )?gh pr (merge|close)(?!.*(?:--auto|[|;]))(?: \S*?(\d+)\b)?/.exec(target)) ||
      []
    return verb && !pullRequests.some(({ status }) => status)
      ? `${number ? `#${number}` : "the branch's"} (${verb}d)`
      : []
  })
  return [...new Set([...opened, ...ended])]
}

function objectionIn(turn: Turn): string {
  const reply = turn.entries.find(({ kind }) => kind === 'reply')
  const start = reply?.kind === 'reply' ? reply.text.slice(0, 600) : ''
  const admission = admitsError(start) && sentencesIn(start).find((one) => admitsError(one) && !presents(one))
  if (admission) return `the agent said: "${clip(admission, QUOTE_LENGTH)}"`
  return objects(promptOf(turn)) ? `the user said: "${clip(requestOf(turn), QUOTE_LENGTH)}"` : ''
}

/** The words beside the verb, which name what is no more. */
function removedIn(sentence: string): string {
  const { index = 0 } = REMOVES.exec(sentence) ?? REMOVE.exec(sentence) ?? {}
  const [before = '', after = ''] = [
    sentence
      .slice(0, index)
      .split(/[,;:(]/)
      .at(-1),
    sentence.slice(index).split(';', 1)[0],
  ]
  return [...before.split(' ').slice(-REACH_WORDS), ...after.split(' ').slice(0, 2 * REACH_WORDS)].join(' ')
}

function removalsIn(turn: Turn, { files, commits }: Work, closing: string[]): Deed['removals'] {
  const prompt = promptOf(turn)
  const typed = prompt.length <= QUOTE_LENGTH * 2 && REMOVES.test(prompt) ? sentencesIn(prompt) : []
  const said = [...typed, ...(files.length + commits.length > 0 ? closing : [])].filter(
    (one) => REMOVES.test(one) && !MAY_REMOVE.test(one) && !isHedged(one),
  )
  const subjects = commits.flatMap(({ subject }) => (REMOVE.test(subject) ? `Commit: ${subject}` : []))
  const texts = [...said, ...subjects].slice(0, MOST_REMOVALS)
  if (texts.length === 0) return []
  const gone = files
    .flatMap(({ edits }) => edits.flatMap(({ call }) => call.edits ?? []))
    .flatMap(({ before, after }) =>
      before
        .slice(0, READ_LENGTH)
        .split('\n')
        .filter((line) => !after.includes(line)),
    )
  const around = distinctTerms(gone.join('\n').slice(0, READ_LENGTH)).slice(0, MOST_TERMS)
  return texts.map((text) => ({ text: clip(text, QUOTE_LENGTH), terms: distinctTerms(removedIn(text)), around }))
}

export function deedsOf(conversation: Conversation, cwd: string | null, lastTimestamp: string): Deed[] {
  const [turns, place] = [liveTurns(conversation), { cwd, pullRequests: [] }]
  const mayUndo = turns.some(({ entries }) =>
    entries.some((one) => one.kind === 'call' && one.action === 'command' && UNDOES.test(one.target)),
  )
  const whole = mayUndo ? workOf(turns, place) : undefined
  return turns.map((turn): Deed => {
    const { number } = turn
    const state = workOf([turn], place)
    const own = state.files.filter(({ path, isNew, status }) => !isGenerated(path) && !(isNew && status === 'deleted'))
    const restored = whole?.files.filter(
      ({ status, last, path }) =>
        status === 'restored' && last.turn === number && !own.some((one) => one.path === path),
    )
    const hasDone = state.files.length + state.commits.length + (restored?.length ?? 0) > 0
    const closing = hasDone ? sentencesIn(answerOf(turn)?.slice(0, READ_LENGTH) ?? '') : []
    const fates = whole?.commits.filter((commit) => commit.turn === number)
    return {
      turn: number,
      timestamp: timeOf(turn, lastTimestamp),
      request: requestOf(turn),
      outcome: outcomeOf(turn),
      files: [...own, ...(restored ?? [])].slice(0, MOST_FILES).map((file) => ({
        path: file.path,
        status: file.status,
        from: file.from,
        why: reasonFor(file, turn, closing),
      })),
      commits: state.commits.map((commit, i) => ({
        hash: hashOf(commit, state),
        subject: commit.subject || (fates?.[i]?.subject ?? ''),
        fate: (fates?.[i] ?? commit).fate,
      })),
      pullRequests: pullRequestsIn(state),
      undone: (whole?.undoings ?? [])
        .filter(({ madeIn }) => madeIn === number)
        .map(({ what, how, undoneIn }) => `${what} was ${how} in turn ${undoneIn}`),
      objection: objectionIn(turn),
      removals: removalsIn(turn, state, closing),
    }
  })
}
