// "Keep": keepits are lifted out of the conversation and placed by code, each once.
import { closeFences, findFences, KEEPIT_MARKER, keepitKey, stripMarkers, type KeepitOutcome } from '@carryover/shared'
import type { Entry, Turn } from '../conversation/conversation'
import { clip } from './cutting'

export const KEEP_HEADING = 'Keep'
const LIFTED = '[see Keep]'
const SHORTENED_LENGTH = 100
/** A passage this long is the keepit wherever it is echoed. A shorter one may be any other use of its words. */
const ECHO_LENGTH = 12

export interface Kept {
  markerId: string
  content: string
  weight: number
  pinned: boolean
  turn: number
}

/** One of each text: the heaviest copy, where the first one stood. */
export function distinctKeepits<Keepit extends Kept>(keepits: Keepit[]): Keepit[] {
  const distinct = new Map<string, Keepit>()
  for (const keepit of keepits) {
    const key = keepitKey(keepit.content)
    if (keepit.weight > (distinct.get(key)?.weight ?? -1)) distinct.set(key, keepit)
  }
  return [...distinct.values()]
}

const labelOf = ({ pinned, weight }: Kept): string => `- (${pinned ? 'pinned' : weight.toFixed(2)})`

/** Word for word, so further lines are not indented, and a fence gets its own line. */
export function wholeLine(keepit: Kept, place = String(keepit.turn)): string {
  const fences = findFences(keepit.content)
  if (fences.length === 0) return `${labelOf(keepit)} ${keepit.content} [${place}]`
  return `${labelOf(keepit)} [${place}]\n${closeFences(keepit.content)}`
}

const shortened = ({ content }: Kept): string => clip(content, SHORTENED_LENGTH).replace(KEEPIT_MARKER, '')

export const shortenedLine = (keepit: Kept): string => `${labelOf(keepit)} ${shortened(keepit)} [${keepit.turn}]`

/** Whether a title would say a keepit a second time. */
export function repeatsKeepit(title: string, keepits: Kept[]): boolean {
  const start = title.replace(/…$/, '')
  return keepits.some(({ content }) => start.includes(keepitKey(content)) || keepitKey(content).startsWith(start))
}

export function withoutEchoes(text: string, keepits: Kept[]): string {
  const echoes = keepits
    .map(({ content }) => content)
    .filter((content) => content.length >= ECHO_LENGTH && text.includes(content))
  return echoes.sort((a, b) => b.length - a.length).reduce((rest, echo) => rest.replaceAll(echo, LIFTED), text)
}

/** The turns without markers, and with a pointer in the place of each passage in `keepits`. */
export function liftKeepits(turns: Turn[], keepits: Kept[]): Turn[] {
  const keys = new Set(keepits.map(({ content }) => keepitKey(content)))
  const lift = (text: string): string => {
    // A fence that a passage opened goes on after it, and must still be opened there.
    const pointer = (content: string): string => {
      const fence = findFences(content).at(-1)
      return fence && !fence.closed ? `${LIFTED}\n${fence.marks}` : LIFTED
    }
    return withoutEchoes(
      stripMarkers(text, (content) => (keys.has(keepitKey(content)) ? pointer(content) : content)),
      keepits,
    )
  }
  const liftEntry = (entry: Entry): Entry => {
    if (entry.kind === 'call' && entry.action !== 'plan') return entry
    const before = entry.kind === 'call' ? entry.target : entry.text
    const after = lift(before)
    if (after === before) return entry
    return entry.kind === 'call'
      ? { ...entry, target: after, size: undefined }
      : { ...entry, text: after, size: undefined }
  }
  return turns.map((turn) => ({ ...turn, entries: turn.entries.map(liftEntry) }))
}

/** What became of each keepit, going by the finished text and not by what was meant to happen. */
export function verifyKeepits(keepits: Kept[], text: string, meantWhole: (keepit: Kept) => boolean): KeepitOutcome[] {
  const flat = keepits.length > 0 ? keepitKey(text) : ''
  return keepits.map((keepit) => {
    const { markerId, weight, content } = keepit
    if (meantWhole(keepit) && flat.includes(keepitKey(content))) return { markerId, weight, status: 'preserved' }
    return { markerId, weight, status: text.includes(shortenedLine(keepit)) ? 'summarized' : 'dropped' }
  })
}
