// What forked sessions share, and keepits that several sessions repeat, are said by one part only.
import { keepitKey } from '@carryover/shared'
import type { Kept } from '../../compress/keep'
import type { MaterialOptions, Subject } from '../../compress/material'
import { entriesOf, liveTurns, type Entry } from '../../conversation/conversation'

export type SaidElsewhere = MaterialOptions['saidElsewhere']

export interface Speaker {
  subject: Subject
  /** Its text is written already, so it speaks first. */
  isFixed: boolean
  placesKeepits: boolean
  date: string
}

/** A fork copies its records, uuids and all. Entries without one go by the record before them. */
function keysOf({ conversation }: Subject): Map<Entry, string> {
  const keys = new Map<Entry, string>()
  let uuid: string | null = null
  for (const entry of entriesOf(liveTurns(conversation))) {
    uuid = entry.uuid ?? uuid
    const content = entry.kind === 'call' ? `${entry.id} ${entry.target} ${entry.outcome}` : entry.text
    if (uuid && entry.kind !== 'handover') keys.set(entry, `${uuid} ${content.length} ${content.slice(0, 200)}`)
  }
  return keys
}

/** For each speaker, what it leaves to the others; undefined where that is nothing. */
export function findOverlaps(speakers: Speaker[]): SaidElsewhere[] {
  const fixedFirst = (a: Speaker, b: Speaker): number => Number(b.isFixed) - Number(a.isFixed)
  const keepitOwners = new Map<string, { speaker: Speaker; keepit: Kept }>()
  // A keepit decays least in the newest session that has it.
  for (const speaker of speakers.toSorted(
    (a, b) => fixedFirst(a, b) || Number(b.date > a.date) - Number(b.date < a.date),
  )) {
    for (const keepit of speaker.placesKeepits ? speaker.subject.keepits : []) {
      const key = keepitKey(keepit.content)
      if (keepit.weight > (keepitOwners.get(key)?.keepit.weight ?? -1)) keepitOwners.set(key, { speaker, keepit })
    }
  }
  const said = new Set<string>()
  const repeats = new Map<Speaker, Set<Entry>>()
  for (const speaker of speakers.toSorted(fixedFirst)) {
    const keys = [...keysOf(speaker.subject)]
    repeats.set(speaker, new Set(keys.filter(([, key]) => said.has(key)).map(([entry]) => entry)))
    for (const [, key] of keys) said.add(key)
  }
  return speakers.map((speaker) => {
    const entries = repeats.get(speaker) ?? new Set()
    const keepits = ({ content }: Kept): boolean =>
      speaker.placesKeepits && keepitOwners.get(keepitKey(content))?.speaker !== speaker
    return entries.size > 0 || speaker.subject.keepits.some(keepits)
      ? { entries: (entry) => entries.has(entry), keepits }
      : undefined
  })
}
