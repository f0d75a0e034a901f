// Mode `clean`: filters that only remove.
import { estimateTokens, FilterSaving, formatReference, formatTokens, sum, type Filters } from '@carryover/shared'
import { entriesOf, type Call, type Entry, type Turn } from '../conversation/conversation'
import { entryText } from './full-text'
import { entryTokens } from './sizes'

type Filter = FilterSaving['filter']

export interface CleanOptions {
  sessionId: string
  filters: Filters
  /** Entries up to the last of these are left alone. */
  openingMessages: Set<Entry>
}

/** `name` is a path, the end of one, or a folder. */
function isOnFile({ action, target }: Call, names: string[]): boolean {
  if (action !== 'read' && action !== 'change') return false
  const framed = (path: string): string => `/${path.replaceAll('\\', '/').replace(/^\.?\/|\/$/g, '')}/`
  return names.some((name) => framed(target).includes(framed(name)))
}

/** The entries that the filters may touch. */
function reachOf(entries: Entry[], { filters, openingMessages }: CleanOptions): Set<Entry> {
  const costs = filters.oldestPercent ? entries.map(entryTokens) : []
  let left = (sum(costs) * (filters.oldestPercent ?? 0)) / 100
  const oldest = filters.oldestPercent
    ? entries.filter((_, i) => (left -= costs[i] ?? 0) + (costs[i] ?? 0) > 0)
    : entries
  return new Set(oldest.slice(entries.findLastIndex((entry) => openingMessages.has(entry)) + 1))
}

export function cleanTurns(turns: Turn[], options: CleanOptions): { turns: Turn[]; savings: FilterSaving[] } {
  const { filters, sessionId, openingMessages } = options
  const entries = entriesOf(turns)
  const reach = reachOf(entries, options)
  const chosenTurns = new Set(filters.turns)
  const readOf = (entry: Entry): string | undefined =>
    entry.kind === 'call' && entry.action === 'read' && entry.outcome === 'ok'
      ? `${entry.target}\n${entry.input}`
      : undefined
  const lastReads = new Map(
    entriesOf(turns.filter(({ number }) => !chosenTurns.has(number))).map((entry) => [readOf(entry), entry]),
  )
  const inUse = FilterSaving.shape.filter.options.filter((filter) => filters[filter])
  const savings = new Map(inUse.map((filter) => [filter, { filter, count: 0, tokens: 0, bytes: 0 }]))

  function save(filter: Filter, bytes: number, tokens = 0): void {
    const saving = savings.get(filter)
    if (!saving) return
    saving.count++
    saving.bytes += Math.max(0, bytes)
    saving.tokens += Math.max(0, tokens)
  }

  const saveText = (filter: Filter, before: string, after = ''): void =>
    save(filter, Buffer.byteLength(before) - Buffer.byteLength(after), estimateTokens(before) - estimateTokens(after))

  function removedBy(entry: Entry, turn: number): Filter | undefined {
    if (chosenTurns.has(turn) && !openingMessages.has(entry)) return 'turns'
    if (!reach.has(entry)) return undefined
    if (entry.kind === 'thinking') return filters.thinking ? 'thinking' : undefined
    if (entry.kind === 'notice') return filters.errors && entry.event === 'api-error' ? 'errors' : undefined
    // A refusal holds the user's words.
    if (entry.kind !== 'call' || entry.outcome === 'refused') return undefined
    if (isOnFile(entry, filters.files ?? [])) return 'files'
    if (filters.errors && entry.outcome === 'failed') return 'errors'
    return filters.repeatedReads && readOf(entry) && lastReads.get(readOf(entry)) !== entry
      ? 'repeatedReads'
      : undefined
  }

  function lightened(entry: Entry, turn: number): Entry {
    for (const bytes of (filters.images && entry.mediaBytes) || []) save('images', bytes)
    const omits = { media: filters.images }
    const tokens = entry.kind === 'call' && filters.maxResultTokens ? estimateTokens(entry.output) : 0
    const note = `[A result of ${formatTokens(tokens)} tokens was removed: carryover show ${formatReference(sessionId, turn)}]`
    if (entry.kind !== 'call' || tokens <= Math.max(filters.maxResultTokens ?? Infinity, estimateTokens(note))) {
      return { ...entry, omits }
    }
    saveText('maxResultTokens', entry.output, note)
    return {
      ...entry,
      output: note,
      size: undefined,
      omits: { ...omits, result: true },
    }
  }

  const cleaned = turns.map((turn) => ({
    ...turn,
    entries: turn.entries.flatMap((entry) => {
      const filter = removedBy(entry, turn.number)
      if (filter) saveText(filter, entryText(entry))
      return filter ? [] : reach.has(entry) ? lightened(entry, turn.number) : entry
    }),
  }))
  return { turns: cleaned.filter((turn) => turn.entries.length > 0), savings: [...savings.values()] }
}
