// Where the last session stood, in a few lines. A first prompt that says to go on brings all of it.
import { countOf, formatReference, localDay, shortId, tokenCost } from '@carryover/shared'
import { callLine, runLine } from '../../compress/call-lines'
import { clip } from '../../compress/cutting'
import { Material, type Subject } from '../../compress/material'
import { unshippedWork } from '../../compress/open-work'
import type { Scene } from '../../compress/scene'
import { lastCommit } from '../../compress/state-rows'
import { promptOf, type Turn } from '../../conversation/conversation'
import { isAnnouncement, takesBack } from '../../conversation/cues'
import { countWords, sentencesOf } from '../../conversation/sentences'
import { closingReply } from '../../conversation/state'
import { plain, proseLines } from '../lessons/statements'
import type { Layout } from './layout'

const [TITLE_LENGTH, REQUEST_LENGTH] = [100, 160]
const [HANDING_IN_WORDS, BARE_WORDS] = [8, 2]
/** Of the answer, the longest first. */
const ANSWER_LENGTHS = [340, 160, 0]

/** Whole sentences from a reply's start. One that is taken back further on is not told without that. */
function openingOf(reply: string, length: number): string {
  const sentences = proseLines(reply)
    .filter((line) => !/^\s*(?:#|\||[-*_]{3})/.test(line))
    .flatMap((line) => sentencesOf(plain(line)))
    .filter((sentence) => !isAnnouncement(sentence))
  const told: string[] = []
  for (const sentence of sentences) {
    if (told.join(' ').length + sentence.length > length) break
    told.push(/[.!?:。！？：]$/.test(sentence) ? sentence : `${sentence};`)
  }
  while (told.length > 0 && (/[:：]$/.test(told.at(-1) ?? '') || takesBack(sentences[told.length] ?? ''))) told.pop()
  const isWhole = told.length === sentences.length
  return told.length === 0 ? '' : `${told.join(' ').replace(/;$/, '')}${isWhole ? '' : ' …'}`
}

export interface Exchange {
  request?: string
  isAnswered: boolean
  /** The start of the answer, or else of the agent's last words. */
  answer: string
}

export function exchangeIn(turn: Turn, answerLength: number): Exchange {
  const request = turn.entries.find((entry) => entry.kind === 'user' && entry.via !== 'command')
  const closing = closingReply(turn)
  const said = closing ?? turn.entries.findLast((entry) => entry.kind === 'reply')
  return {
    request: request?.kind === 'user' ? clip(request.text, REQUEST_LENGTH) : undefined,
    isAnswered: closing !== undefined,
    answer: said?.kind === 'reply' ? openingOf(said.text, answerLength) : '',
  }
}

/**
 * "Commit and push", answered with "Done", says nothing of the work, and nor does a bare "proceed" that released it. The
 * turn that last changed files does.
 */
function workBefore(last: Turn, { turns, state, editedIn }: Scene): Turn | undefined {
  const onlyCommits =
    state.commits.at(-1)?.turn === last.number &&
    !editedIn.has(last.number) &&
    countWords(promptOf(last)) <= HANDING_IN_WORDS &&
    closingReply(last) !== undefined
  const work = onlyCommits ? turns.findLast(({ number }) => editedIn.has(number)) : undefined
  // A turn that only asks for leave to commit would read as if that were still to come.
  return work && closingReply(work) && countWords(promptOf(work)) > BARE_WORDS ? work : undefined
}

/** "Yes" or "go ahead" is told with the request that it let go on. */
function requestBehind(turn: Turn, { turns }: Scene): string {
  const isBare = (one: Turn): boolean => countWords(promptOf(one)) <= BARE_WORDS
  const before = isBare(turn) ? turns.findLast((one) => one.number < turn.number && !isBare(one)) : undefined
  return before ? ` (after "${clip(promptOf(before), REQUEST_LENGTH)}")` : ''
}

function exchangeLine(last: Turn, scene: Scene, sessionId: string, length: number, isFull: boolean): string {
  const turn = workBefore(last, scene) ?? last
  const { request, isAnswered, answer } = exchangeIn(turn, length)
  const label = turn === last ? 'Last request' : 'Last change before its closing commit'
  return [
    `- ${label} [${formatReference(sessionId, turn.number)}]${isAnswered ? '' : ', not finished'}:`,
    request !== undefined && `"${request}"${isFull ? requestBehind(turn, scene) : ''}`,
    answer && `${isAnswered ? 'Answer' : "The agent's last words"}: ${answer}`,
  ]
    .filter(Boolean)
    .join(' ')
}

const lines = (facts: (string | undefined)[]): string[] =>
  facts.flatMap((fact) => (fact ? fact.replace(/\s*\n\s*/g, ' ') : []))

function failuresIn({ state, cwd, lift }: Scene): string[] {
  const failing = state.checks.findLast(({ verdict }) => verdict === 'failed')
  return lines([
    failing && `${lift(runLine(failing, cwd))}${failing.changedSince.length > 0 ? ', before its last edits' : ''}`,
    state.unsolved && `Not solved: ${lift(callLine(state.unsolved.call, cwd, 1))}`,
  ])
}

/** How far its work got towards the remote. */
export function shippingIn(scene: Scene): string[] {
  const request = scene.state.pullRequests.at(-1)
  return lines([
    ...[...unshippedWork(scene), ...lastCommit(scene)].map(([shortest]) => shortest?.text.replace(/^- /, '')),
    request && `Pull request: ${clip(request.url, 200)}${request.status ? ` (${request.status})` : ''}`,
  ])
}

/** What it left to do gets a line of its own, and work that is all handed in only a remark. Open tasks are the journal's to tell. */
function stateText(scene: Scene): string {
  const facts = [...failuresIn(scene), ...shippingIn(scene)].join('. ')
  const isSettled = failuresIn(scene).length + unshippedWork(scene).length === 0
  return facts && (isSettled ? ` (${facts})` : `\n- ${facts}`)
}

/** The last that holds more than commands to the client. */
export const lastTurnOf = ({ turns }: Scene): Turn | undefined =>
  turns.findLast(({ entries }) => entries.some((one) => one.kind !== 'user' || one.via !== 'command'))

/** How its files stood is told only if it was on the `branch` that is checked out, and no later session has worked on them. */
export function lastSessionLines(
  subject: Subject,
  { branch, isOvertaken }: { branch: string | null; isOvertaken: boolean },
  room: Layout['room'],
): string {
  const { sessionId, conversation } = subject
  const material = new Material(subject, { keepitMode: 'decay', skipFirstMessages: 0 })
  const { scene, title, turnCount } = material
  const last = lastTurnOf(scene)
  if (!last) return ''
  const own = conversation.gitBranch === 'HEAD' ? null : conversation.gitBranch
  const isElsewhere = Boolean(branch && own && own !== branch)
  const facts = [shortId(sessionId), localDay(conversation.lastTimestamp ?? ''), own, countOf(turnCount, 'turn')]
  const label = `${isElsewhere ? ', on another branch' : isOvertaken ? ' on this branch' : ''}${subject.whole ? ', by its start and its end' : ''}`
  const heading = `## The last session${label}: ${clip(title, TITLE_LENGTH)} (${clip(facts.filter(Boolean).join(', '), 2 * TITLE_LENGTH)})`
  const exchanges = ANSWER_LENGTHS.flatMap((length) =>
    [true, false].map((isFull) => exchangeLine(last, scene, sessionId, length, isFull)),
  )
  const texts = [isElsewhere || isOvertaken ? '' : stateText(scene), ''].flatMap((state) =>
    exchanges.map((exchange) => `\n\n${heading}\n${exchange}${state}`),
  )
  return texts.find((text) => text.length <= room.length && tokenCost(text) <= room.tokens) ?? ''
}
