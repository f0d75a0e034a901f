// The model of value, all in one place. docs/compression.md explains it.
import type { Sentence } from './sentences'

/** Value for a token's cost, before what is already said and the names in it are counted. */
export const WORTH = {
  shortenedKeepit: 40,
  lastRequest: 40,
  lastAnswer: 14,
  restOfLastAnswer: 2.5,
  openTask: 6,
  unsolvedError: 8,
  pullRequest: 6,
  changedFile: 9,
  readFile: 0.15,
  workingCommand: 0.8,

  userOpening: 9,
  userBrief: 3,
  userRest: 4,
  /** What a model engine wrote in the story's place. */
  rewritten: 8,
  closingReply: 1.1,
  passingReply: 0.7,
  plan: 0.7,
  report: 0.25,
  /** A compaction's summary is all that a fork has of its past. Otherwise it repeats the session. */
  onlySummary: 1.2,
  summary: 0.1,
  thinking: 0.08,
  handover: 3,
  notice: 0.05,

  commit: 1.3,
  failedCommand: 0.6,
  refusedCall: 0.6,
  change: 0.25,
  command: 0.12,
  otherCall: 0.04,
  outputExcerpt: 0.03,
  wholeOutput: 0.004,
  fileDump: 0.001,
}

/** Factors on a sentence's worth. */
export const SENTENCE = {
  reason: 1.9,
  opening: 1.6,
  /** The first sentence of the reply that closes a turn: without it, a request has no outcome. */
  outcome: 2.6,
  /** A question that the user's next words answer. */
  answeredQuestion: 2,
  announcement: 0.08,
  /** A heading comes only with something under it. */
  heading: 0,
  row: 0.6,
  code: 0.25,
  fragment: 0.5,
  /** The oldest turn; the newest has 1. */
  oldest: 0.8,
  /** Past this many tokens, a message is more likely pasted or padded, and each sentence counts for less. */
  typedTokens: 150,
  replyTokens: 500,
}

/** How many words of a prompt and of the last answer are worth the most. */
export const OPENING_WORDS = { prompt: 14, lastRequest: 80, lastAnswer: 130 }

export const NAMES = {
  source: {
    target: 1,
    user: 1,
    reply: 0.7,
    plan: 0.6,
    report: 0.25,
    summary: 0.3,
    thinking: 0.15,
    input: 0.25,
    output: 0.12,
    fileContent: 0.05,
    notice: 0.1,
    handover: 0,
  },
  halfLifeCalls: 20,
  fading: 1,
  crowd: 12,
  saturation: 0.8,
  most: 45,
  hyphenated: 0.5,
  member: 0.5,
  /** Bare names, under "Also mentioned": their share of a budget, their limit in any budget, and the least value. */
  budgetShare: 0.15,
  maxTokens: 2000,
  least: 0.5,
}

const REASON =
  /\b(because|since|so that|therefore|instead|rather than|root cause|caus(e[sd]?|ing)|due to|reason|turn(s|ed) out|the (real |actual )?(problem|issue|bug|fix|catch)|that's why|which (is why|means)|trade-?off|decid\w+|decision|intentional(ly)?|deliberate(ly)?|on purpose|never|always|must|only|unless|otherwise|but|however|cannot|can't|won't|doesn't|don't|isn't|wasn't|not|no longer|still|remain(s|ing)|out of scope|skipp(ed|ing)|avoids?|breaks?|workaround)\b|ため|なので|理由|原因|ではなく|しない|必ず|ただし|決定|因为|所以|不要|必须/i
const ANNOUNCEMENT =
  /^(?:[\w' ]{2,24}[.!,:—-] ?)?(?:(?:now,? |first,? |next,? )?(?:let me|let's|i'll|i will|i need to|i'm going to)|now (?:add|update|run|fix|check))\b/i

export const isAnnouncement = ({ text }: Sentence): boolean => ANNOUNCEMENT.test(text) && !/\bbecause\b/.test(text)

/** What a sentence's own form says of it. Structure comes first; the word lists only add to it. */
export function formFactor({ kind, text }: Sentence): number {
  if (kind === 'heading' || kind === 'code') return SENTENCE[kind]
  const shape = kind === 'row' ? SENTENCE.row : text.length < 32 || /[:：]$/.test(text) ? SENTENCE.fragment : 1
  return shape * (REASON.test(text) ? SENTENCE.reason : 1)
}
