import { sha256 } from '../system/hash'
import { objectOf, type Json } from './json'

/** Closes a hand-over, so that the resumed session opens ready for a prompt. It counts towards the budget. */
export const ACKNOWLEDGEMENT = 'Noted.'
export const HANDOVER_MESSAGES = 2

export interface ResumableHead {
  title: string
  cwd: string | null
  timestamp: string | null
}

/** The same seed gives the same UUID, so that the same text gives the same file. */
export function uuidFrom(seed: string): string {
  const hex = sha256(seed)
  return `${hex.slice(0, 8)}-${hex.slice(8, 12)}-4${hex.slice(13, 16)}-8${hex.slice(17, 20)}-${hex.slice(20, 32)}`
}

/**
 * A transcript that Claude Code resumes. It names no real model, which the session would switch to, and no usage,
 * which could set off a compaction before the first turn.
 */
export function resumableOf(text: string, { title, cwd, timestamp }: ResumableHead): string {
  const sessionId = uuidFrom(text)
  const common = {
    sessionId,
    timestamp: timestamp ?? new Date(0).toISOString(),
    isSidechain: false,
    ...(cwd && { cwd }),
  }
  const [first, second] = [uuidFrom(`${sessionId}/1`), uuidFrom(`${sessionId}/2`)]
  const reply = { role: 'assistant', model: '<synthetic>', content: [{ type: 'text', text: ACKNOWLEDGEMENT }] }
  return toJsonl([
    { type: 'user', uuid: first, parentUuid: null, ...common, message: { role: 'user', content: text.toWellFormed() } },
    { type: 'assistant', uuid: second, parentUuid: first, ...common, message: reply },
    { type: 'custom-title', customTitle: title.toWellFormed(), sessionId },
  ])
}

export const toJsonl = (records: Json[]): string => records.map((record) => `${JSON.stringify(record)}\n`).join('')

/** For files that Carryover wrote itself, so every line parses. */
const recordsOf = (jsonl: string, reviver?: (key: string, value: unknown) => unknown): Json[] =>
  jsonl
    .split('\n')
    .filter(Boolean)
    .map((line) => objectOf(JSON.parse(line, reviver)))

export const maskRecords = (jsonl: string, mask: (text: string) => string): string =>
  toJsonl(
    recordsOf(jsonl, (key, value) =>
      typeof value === 'string' && key !== 'signature' && key !== 'data' ? mask(value) : value,
    ),
  )

/** A resumable file as a session that starts now, in `cwd`. */
export function asNewSession(jsonl: string, sessionId: string, cwd: string | null): string {
  const here = { timestamp: new Date().toISOString(), ...(cwd && { cwd }) }
  return toJsonl(recordsOf(jsonl).map((record) => ({ ...record, sessionId, ...('uuid' in record && here) })))
}
