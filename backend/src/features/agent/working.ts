// Working memory: the compressed older history, the messages since, and what is active.
import { CompressionSettings, estimateTokens, type Config } from '@carryover/shared'
import { markersIn } from '../../catalog/keepits/markers'
import { weighed } from '../../catalog/keepits/weights'
import { masked, maskOf } from '../../catalog/masking'
import { fitOptions, materialOf } from '../../compress/compress'
import { fit, leastTokens } from '../../compress/fit'
import type { Subject } from '../../compress/material'
import { vocabularyOf } from '../../compress/names'
import { entriesOf } from '../../conversation/conversation'
import type { ActiveContexts, Message } from './contract'
import { conversationOfMessages } from './conversation'
import type { AgentState } from './state'

/** Shares of working memory: when it is consolidated, and what the summary and the latest messages then take. */
export const WORKING = { full: 0.8, summary: 0.25, latest: 0.2 }
const PATTERNS = 20

export const sinceSummary = ({ messages, summary }: AgentState): Message[] =>
  messages.slice(messages.findIndex(({ id }) => id === summary?.upTo) + 1)

const messageText = ({ role, content }: Message): string => `${role}: ${content}`

function activeText({ files, agents, decisions }: ActiveContexts): string {
  const lines = [
    ...(files.length > 0 ? [`Recent files: ${files.join(', ')}`] : []),
    ...Object.entries(agents).map(([name, context]) => `Agent ${name}: ${context}`),
    ...Object.entries(decisions).map(([name, question]) => `Open decision ${name}: ${question}`),
  ]
  return lines.length > 0 ? `## Active\n${lines.join('\n')}` : ''
}

export function workingText(state: AgentState): string {
  const latest = sinceSummary(state).map(messageText)
  return [
    state.summary?.text,
    activeText(state.active),
    latest.length > 0 && `## Latest messages\n${latest.join('\n')}`,
  ]
    .filter(Boolean)
    .join('\n\n')
}

function subjectOfMessages(name: string, messages: Message[], config: Config): Subject {
  const conversation = conversationOfMessages(name, messages)
  const keepits = markersIn(name, conversation, maskOf(config)).map((keepit) => weighed(keepit, config.keepitDecay))
  return { sessionId: name, conversation: masked(conversation, config), keepits }
}

/** From the messages themselves each time, so that nothing fades by being compressed twice. Pins may push past `tokens`. */
export function summaryOfMessages(
  name: string,
  messages: Message[],
  tokens: number,
  config: Config,
): { text: string; patterns: string[] } {
  if (messages.length === 0) return { text: '', patterns: [] }
  const subject = subjectOfMessages(name, messages, config)
  const settings = CompressionSettings.parse({ mode: 'budget', targetTokens: Math.ceil(tokens) })
  const material = materialOf(subject, settings)
  const options = fitOptions(material, settings, config.keepitDecay, 0)
  const { body } = fit(material, {
    ...options,
    budgetTokens: Math.max(options.budgetTokens, leastTokens(material, options.isRequired, 0)),
  })
  const patterns = [
    ...material.keepits.map(({ content }) => content),
    ...vocabularyOf(entriesOf(material.turns), '').best.slice(0, PATTERNS),
  ]
  return { text: body, patterns }
}

/** All but the latest messages, which stay as they are. */
export function olderMessages(state: AgentState, workingTokens: number): Message[] {
  let left = workingTokens * WORKING.latest
  const latest = sinceSummary(state)
  const kept = latest.length - 1 - latest.findLastIndex((message) => (left -= estimateTokens(messageText(message))) < 0)
  return state.messages.slice(0, state.messages.length - kept)
}
