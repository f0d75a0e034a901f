export interface TurnRange {
  first: number
  last: number
}

export interface Reference {
  /** A session id, a prefix of one, or a file's path. */
  target: string
  turns?: TurnRange
}

export const shortId = (sessionId: string): string => sessionId.slice(0, 8)

export const formatTurns = ({ first, last }: TurnRange): string => (first === last ? `${first}` : `${first}-${last}`)

export const formatReference = (sessionId: string, turn: number): string => `${shortId(sessionId)}:${turn}`

/** Splits `3f2a91c0:12-15` into its target and turns. Text without turns is all target, so `C:\a.jsonl` stays whole. */
export function parseReference(text: string): Reference {
  const match = /:(\d{1,9})(?:-(\d{1,9}))?$/.exec(text)
  if (!match || match.index === 0) return { target: text }
  const ends = [Number(match[1]), Number(match[2] ?? match[1])]
  return { target: text.slice(0, match.index), turns: { first: Math.min(...ends), last: Math.max(...ends) } }
}

const MOST_TURNS = 100_000

/** The turns in a list such as `3, 7-9`. Undefined where it is no such list. */
export function parseTurns(text: string): number[] | undefined {
  const ranges = text.split(',').flatMap((part) => (part.trim() ? [parseReference(`x:${part.trim()}`).turns] : []))
  if (!ranges.every((range) => range !== undefined) || ranges.some(({ last }) => last > MOST_TURNS)) return undefined
  return ranges.flatMap(({ first, last }) => Array.from({ length: last - first + 1 }, (_, i) => first + i))
}
