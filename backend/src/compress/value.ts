// The model of value, all in one place. docs/compression.md explains it.
import { tokenCost } from '@carryover/shared'
import { countWords, type Sentence } from './sentences'

/** Value for a token's cost, before what is already said and the names in it are counted. */
export const WORTH = {
  shortenedKeepit: 70,
  lastRequest: 70,
  /** Its first sentence, and then the rest of its opening. */
  lastOutcome: 70,
  lastAnswer: 14,
  restOfLastAnswer: 2,
  openTask: 12,
  unsolvedError: 14,
  lastStep: 4,
  /** Without it, a last answer such as "Commit and push:" leaves open whether that was done. */
  finalStep: 40,
  pullRequest: 6,
  changedFile: 10,
  readFile: 0.15,
  workingCommand: 4,

  userOpening: 12,
  userBrief: 3,
  userRest: 2.8,
  /** What a model engine wrote in the story's place. */
  rewritten: 8,
  closingReply: 1.6,
  passingReply: 1,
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
  /** It takes back something said earlier, which must not be left standing alone. */
  reversal: 2.8,
  opening: 1.6,
  /** The first sentence of the reply that closes a turn: without it, a request has no outcome. */
  outcome: 2.6,
  /** A question that the user's next words answer. */
  answeredQuestion: 2,
  /** It only says what comes next, or is only polite. */
  announcement: 0.08,
  /** A heading, or the head of a table, comes only with something under it. */
  heading: 0,
  row: 0.6,
  code: 0.25,
  fragment: 0.5,
  /** Past so many tokens for a word, it is more likely a log than a sentence, and worth no more for being long. */
  tokensPerWord: 2.6,
  /** What a turn gains that bears fully on the topic that was asked about. */
  onTopic: 15,
  /** The oldest turn; the newest has 1. */
  oldest: 0.8,
  /** Past this many tokens, a message is more likely pasted or padded, and each sentence counts for less. */
  typedTokens: 150,
  replyTokens: 500,
}

/** How many words of a prompt and of the last answer are worth the most. */
export const OPENING_WORDS = { prompt: 14, lastRequest: 80, lastAnswer: 130 }

/** A name is worth its chance of being needed again. The figures were fitted to what agents went on to use. */
export const NAMES = {
  /** What one mention counts for, by where it stands. */
  source: {
    path: 3.7,
    command: 2.6,
    query: 1.2,
    otherTarget: 1.7,
    plan: 0.8,
    report: 0.7,
    reply: 0.5,
    summary: 0.4,
    thinking: 0.3,
    user: 0.25,
    notice: 0.1,
    handover: 0,
    input: 0.11,
    output: 0.38,
    definition: 0.3,
  },
  /** A mention counts half after so many calls, and less in a text that has more than `crowd` names. */
  halfLifeCalls: 25,
  crowd: 12,
  /** Tool traffic further back than so many calls is not searched, nor anything further than `lastCalls`. */
  lastOutputs: 150,
  lastCalls: 1500,
  /** Of a long output, so many characters at each end are searched. */
  outputEnd: 5000,
  /** Factors for a name's shape. */
  file: 4,
  member: 0.2,
  hyphenated: 0.5,
  /** A name counts in proportion to its length, as a long one is harder to find again. This length has the factor 1. */
  usualLength: 14,
  /** With x for its count to this `power`, its value is `most` × x / (x + `saturation`). */
  power: 0.7,
  saturation: 3,
  most: 300,
  /** However many names a piece holds, they stay below this worth, and so never crowd out how the session ended. */
  worthLimit: 55,
  /** A list takes no name below this value, and chooses among so many. */
  least: 0.4,
  listed: 900,
  /** Knowing where it is defined adds this share of a name's value. */
  placed: 0.3,
  /** The shares of a budget for bare names and for definitions, and the limit of each in any budget. */
  bareShare: 0.15,
  definitionsShare: 0.15,
  maxTokens: 2000,
}

const REASON =
  /\b(because|since|so that|therefore|instead|rather than|root cause|caus(e[sd]?|ing)|due to|reason|turn(s|ed) out|the (real |actual )?(problem|issue|bug|fix|catch)|that's why|which (is why|means)|trade-?off|decid\w+|decision|intentional(ly)?|deliberate(ly)?|on purpose|never|always|must|only|unless|otherwise|but|however|cannot|can't|won't|doesn't|don't|isn't|wasn't|not|no longer|still|remain(s|ing)|out of scope|skipp(ed|ing)|avoids?|breaks?|workaround)\b|ため|なので|理由|原因|ではなく|しない|必ず|ただし|決定|因为|所以|不要|必须/i
const ANNOUNCEMENT =
  /^(?:[\w' ]{2,24}[.!,:—-] ?)?(?:(?:now,? |first,? |next,? )?(?:let me|let's|i'll|i will|i need to|i'm going to)|now (?:add|update|run|fix|check))\b/i

const PLEASANTRY =
  /^(?:(?:good|great|nice|fair) \w+|you're (?:\w+ )?right|(?:perfect|excellent|great|sure|exactly|done|thanks)\W*)[.!]$/i
const REVERSAL =
  /\b(?:i was wrong|my mistake|correction|revert(?:ed|ing)|rolled back|superseded?|scratch that|on second thought|changed my mind|no longer|after all)\b|訂正|撤回/i

export const isAnnouncement = ({ text }: Sentence): boolean =>
  PLEASANTRY.test(text) || (ANNOUNCEMENT.test(text) && !/\bbecause\b/.test(text))

/** What a sentence's own form says of it. Structure comes first; the word lists only add to it. */
export function formFactor({ kind, text, isTableHead }: Sentence): number {
  if (isTableHead) return SENTENCE.heading
  if (kind === 'heading' || kind === 'code') return SENTENCE[kind]
  const shape = kind === 'row' ? SENTENCE.row : text.length < 32 || /[:：]$/.test(text) ? SENTENCE.fragment : 1
  const density = Math.min(1, (countWords(text) * SENTENCE.tokensPerWord) / tokenCost(text))
  return shape * density * (REVERSAL.test(text) ? SENTENCE.reversal : REASON.test(text) ? SENTENCE.reason : 1)
}

/**
 * Only the most promising entries are split into pieces: so many budgets' worth, and never fewer than `leastTokens`.
 * An entry counts for at most `entryTokens`, and its promise halves `halfLifeTurns` before the end.
 */
export const REACH = { budgets: 8, leastTokens: 16_000, entryTokens: 600, lineTokens: 30, halfLifeTurns: 60 }
