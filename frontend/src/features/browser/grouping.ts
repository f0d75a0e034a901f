import { MONTHS, type SessionListing } from '@carryover/shared'

export type ListRow = { month: string; session?: undefined } | { session: SessionListing; month?: undefined }

/** Sessions, newest first, with a heading before each month's. */
export function byMonth(sessions: SessionListing[]): ListRow[] {
  let last: number | undefined
  return sessions.flatMap((session): ListRow[] => {
    const date = new Date(session.lastTimestamp)
    const month = date.getFullYear() * 12 + date.getMonth()
    if (month === last) return [{ session }]
    last = month
    return [{ month: `${MONTHS[date.getMonth()]} ${date.getFullYear()}` }, { session }]
  })
}
