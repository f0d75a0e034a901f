// Fits a brief's lists into its room. It cannot fail: what has no room is counted and left out.
import { countOf, sum, tokenCost } from '@carryover/shared'

export interface List {
  heading: string
  lines: string[]
  /** What its lines are, and the command that lists them all. */
  noun: string
  command: string
  mostLines?: number
  /** How many there are, where `lines` are only those worth telling. */
  total?: number
  /** Its share of the budget. Pins and notes are beyond that, and have only a limit in characters. */
  most: { share: number } | { length: number }
}

/** Under a small budget, a list may take so much whatever its share. */
const LEAST_TOKENS = 80
const WITHHELD = '\n\nLeft out: '

export class Layout {
  /** What is left. */
  readonly room: { length: number; tokens: number }
  private readonly withheld: string[] = []

  constructor(
    length: number,
    private readonly budgetTokens: number,
  ) {
    this.room = { length, tokens: budgetTokens }
  }

  take(text: string, isBudgeted = true): string {
    this.room.length -= text.length
    if (isBudgeted) this.room.tokens -= tokenCost(text)
    return text
  }

  takeIfRoom(text: string): string {
    return text.length <= this.room.length && tokenCost(text) <= this.room.tokens ? this.take(text) : ''
  }

  /** One line counts what was not worth telling, of all lists. Its room has been taken. */
  withheldText(): string {
    return this.withheld.length > 0 ? `${WITHHELD}${this.withheld.join(', ')}.` : ''
  }

  private withhold(count: number, { noun, command }: List): void {
    const part = `${countOf(count, noun)} ("carryover ${command}")`
    const text = this.withheld.length > 0 ? `, ${part}` : `${WITHHELD}${part}.`
    if (text.length > this.room.length || tokenCost(text) > this.room.tokens) return
    this.take(text)
    this.withheld.push(part)
  }

  /** Also gives the lines that had room. */
  lay(list: List): { text: string; kept: string[] } {
    const { heading, lines, noun, command, mostLines = Infinity, total = lines.length, most } = list
    const isBudgeted = 'share' in most
    const rest = (count: number): string[] =>
      count === 0 ? [] : [`${countOf(count, `more ${noun}`)} did not fit: run "carryover ${command}".`]
    const textOf = (some: string[]): string =>
      [`\n\n## ${heading}`, ...some, ...rest(some.length < lines.length ? total - some.length : 0)].join('\n')
    const length = Math.min(this.room.length, isBudgeted ? Infinity : most.length)
    const tokens = isBudgeted && Math.min(this.room.tokens, Math.max(LEAST_TOKENS, most.share * this.budgetTokens))
    const fits = (text: string): boolean => text.length <= length && (tokens === false || tokenCost(text) <= tokens)
    const isWhole = lines.length <= mostLines && sum(lines.map((line) => line.length)) <= length && fits(textOf(lines))
    const kept = isWhole ? lines : []
    // One that is too long keeps no shorter one out.
    for (const line of isWhole ? [] : lines)
      if (kept.length < mostLines && line.length < length && fits(textOf([...kept, line]))) kept.push(line)
    const text = this.take(lines.length > 0 && fits(textOf(kept)) ? textOf(kept) : '', isBudgeted)
    if (kept.length === lines.length && total > lines.length) this.withhold(total - lines.length, list)
    return { text, kept }
  }
}
