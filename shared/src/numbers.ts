/** 950, 4.2k, 182k, 1.3M. */
export function formatTokens(tokens: number): string {
  if (tokens < 1000) return String(Math.round(tokens))
  const [size, unit] = tokens < 999_500 ? [tokens / 1000, 'k'] : [tokens / 1_000_000, 'M']
  return `${Number(size.toFixed(size < 10 ? 1 : 0))}${unit}`
}

export function formatBytes(bytes: number): string {
  const power = Math.min(3, Math.floor(Math.log10(Math.max(bytes, 1)) / 3))
  const size = bytes / 1000 ** power
  return `${Number(size.toFixed(size < 10 ? 1 : 0))} ${['B', 'kB', 'MB', 'GB'][power]}`
}

/** 12,345, without loading the locale data that `toLocaleString` needs. */
export const formatCount = (count: number): string => String(count).replace(/\B(?=(\d{3})+$)/g, ',')

export const formatRatio = (ratio: number): string => `${Number(ratio.toFixed(ratio < 10 ? 1 : 0))}:1`

export const countOf = (count: number, noun: string): string => `${formatCount(count)} ${noun}${count === 1 ? '' : 's'}`

export const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0)

/** Reads a budget as people type it: `8000`, `8k`, `1.5k`, `8,000`. Anything else is undefined. */
export function parseBudget(text: string): number | undefined {
  const typed = text.trim().toLowerCase()
  const scaled = /^(\d+(?:\.\d+)?) ?([km])$/.exec(typed)
  let tokens = 0
  if (scaled) tokens = Math.round(Number(scaled[1]) * (scaled[2] === 'k' ? 1000 : 1_000_000))
  else if (/^(\d+|\d{1,3}([,_ ]\d{3})+)$/.test(typed)) tokens = Number(typed.replace(/\D/g, ''))
  return tokens > 0 ? tokens : undefined
}

/** For dates that need no locale data, which is slow to load. */
export const MONTHS = 'January February March April May June July August September October November December'.split(' ')
