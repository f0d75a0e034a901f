// Fills a budget by value for cost. What has been said once is worth nothing again.
import TinyQueue from 'tinyqueue'
import { tokenCost } from '@carryover/shared'
import type { Piece, Row, Section } from './outline'

/** A part of the budget that some rows may not exceed together. */
export interface Pool {
  tokens: number
}

export interface SelectionOptions {
  nameValues: Map<string, number>
  poolsOf: (row: Row) => Pool[]
  /** What is worth less for a token stays out, whatever room is left. */
  leastWorth: number
}

interface Opening {
  cost: number
  isOpen: boolean
}

interface Candidate {
  piece: Piece
  order: number
  /** What opens with it: its row, its turn, its section. Each is paid for once. */
  openings: Opening[]
  pools: Pool[]
  dependents: Candidate[]
}

/** A piece with all that it needs and is not there yet, and what each of them costs. */
interface Bundle {
  parts: Map<Candidate, number>
  cost: number
  priority: number
}

const TURN_LABEL_COST = 6
const [LAST_TOKENS, MOST_MISSES] = [12, 100]
const LEAST_NOVELTY = 0.002
/** A stale priority within this share of the true one is good enough. */
const SLACK = 0.98

/** Pairs of neighbouring words, and of neighbouring characters where a script has no spaces. */
function phrasesOf(text: string): string[] {
  const words = text.toLowerCase().match(/[\u3040-\u9fff]|[\w\u00c0-\u1fff\uac00-\ud7af]+/g) ?? []
  return words.length < 2 ? [text] : words.slice(1).map((word, i) => `${words[i]} ${word}`)
}

function fitsPools({ parts }: Bundle): boolean {
  const asked = new Map<Pool, number>()
  for (const [{ pools }, cost] of parts) for (const pool of pools) asked.set(pool, (asked.get(pool) ?? 0) + cost)
  return [...asked].every(([pool, cost]) => cost <= pool.tokens)
}

export class Selection {
  readonly chosen = new Set<Piece>()
  /** In the order of choosing, so the last is the first to give way. */
  private readonly bundles: Bundle[] = []
  private readonly candidates = new Map<Piece, Candidate>()
  private readonly saidNames = new Set<string>()
  private readonly saidPhrases = new Set<string>()
  private readonly queue = new TinyQueue<{ candidate: Candidate; priority: number }>(
    [],
    (a, b) => b.priority - a.priority || b.candidate.order - a.candidate.order,
  )
  private passedOver: Candidate[]

  constructor(
    sections: Section[],
    private readonly options: SelectionOptions,
  ) {
    for (const { heading, rows } of sections) {
      const section = { cost: tokenCost(`\n\n## ${heading}`), isOpen: false }
      const turns = new Map<number | undefined, Opening>()
      for (const row of rows) {
        const turn = turns.get(row.turn) ?? { cost: row.turn ? TURN_LABEL_COST : 0, isOpen: false }
        turns.set(row.turn, turn)
        const [openings, pools] = [[{ cost: row.openingCost, isOpen: false }, turn, section], options.poolsOf(row)]
        for (const piece of row.pieces) {
          this.candidates.set(piece, { piece, order: this.candidates.size, openings, pools, dependents: [] })
        }
      }
    }
    this.passedOver = [...this.candidates.values()]
    for (const candidate of this.passedOver) {
      for (const needed of candidate.piece.needs) this.candidates.get(needed)?.dependents.push(candidate)
      if (candidate.piece.required) this.choose(candidate)
    }
  }

  /** Tells the selection what the reader has from elsewhere. */
  markSaid(names: string[]): void {
    for (const name of names) this.saidNames.add(name)
  }

  /** Chooses the best pieces that fit in `room` tokens. It can be called again with what proves to be left. */
  fill(room: number): void {
    for (const candidate of this.passedOver) this.reconsider(candidate)
    const passedOver = new Set<Candidate>()
    let left = room
    for (let top = this.queue.pop(); top; top = this.queue.pop()) {
      const { candidate } = top
      // What is left of the budget by now holds only scraps.
      if (left < LAST_TOKENS && passedOver.size > MOST_MISSES) {
        passedOver.add(candidate)
        break
      }
      if (this.chosen.has(candidate.piece)) continue
      if (candidate.piece.cost > left || candidate.pools.some(({ tokens }) => candidate.piece.cost > tokens)) {
        passedOver.add(candidate)
        continue
      }
      const bundle = this.appraise(candidate, left)
      if (!bundle) {
        passedOver.add(candidate)
        continue
      }
      if (bundle.priority <= this.options.leastWorth) continue
      if (bundle.priority < top.priority * SLACK) this.queue.push({ candidate, priority: bundle.priority })
      else if (!fitsPools(bundle)) passedOver.add(candidate)
      else {
        left -= bundle.cost
        this.take(bundle)
      }
    }
    this.passedOver = [...passedOver]
  }

  /** Gives up the least valuable pieces, about `tokens` of them. False if only required ones are left. */
  giveUp(tokens: number): boolean {
    const hasAny = this.bundles.length > 0
    for (let freed = 0; freed < tokens && this.bundles.length > 0;) {
      const { parts, cost } = this.bundles.pop() as Bundle
      for (const { piece } of parts.keys()) this.chosen.delete(piece)
      freed += cost
    }
    return hasAny
  }

  private valueOf(piece: Piece, novelty: number): number {
    let named = 0
    for (const name of piece.names) if (!this.saidNames.has(name)) named += this.options.nameValues.get(name) ?? 0
    if (named === 0 || !piece.naming) return piece.value * novelty
    const { worth, limit } = piece.naming
    return piece.value * novelty + piece.cost * limit * Math.tanh((named * worth) / piece.cost / limit)
  }

  /** Nothing where it would cost more than `room`. */
  private appraise(candidate: Candidate, room: number): Bundle | undefined {
    const parts = new Map([[candidate, 0]])
    const opened = new Set<Opening>()
    let [cost, value] = [0, 0]
    for (const part of parts.keys()) {
      const { piece, openings } = part
      let own = piece.cost
      for (const opening of openings) {
        if (!opening.isOpen && !opened.has(opening)) own += opening.cost
        opened.add(opening)
      }
      parts.set(part, own)
      cost += own
      if (cost > room) return undefined
      value += this.valueOf(piece, piece.standsAlone || piece.value === 0 ? 1 : this.noveltyOf(piece))
      for (const needed of piece.needs) {
        const other = this.chosen.has(needed) ? undefined : this.candidates.get(needed)
        if (other && !parts.has(other)) parts.set(other, 0)
      }
    }
    // What it needs may be worth more, but that has its own turn, and must not carry this one in.
    return { parts, cost, priority: Math.min(value / cost, this.bestCase(candidate)) }
  }

  /** Its priority if it were all new and needed nothing, which is quick to work out. */
  private bestCase({ piece }: Candidate): number {
    return this.valueOf(piece, 1) / piece.cost
  }

  private reconsider(candidate: Candidate): void {
    if (this.chosen.has(candidate.piece) || candidate.piece.isHead) return
    const priority = this.bestCase(candidate)
    if (priority > this.options.leastWorth) this.queue.push({ candidate, priority })
  }

  private noveltyOf(piece: Piece): number {
    const phrases = (piece.phrases ??= phrasesOf(piece.text))
    const fresh = phrases.reduce((count, phrase) => count + (this.saidPhrases.has(phrase) ? 0 : 1), 0)
    return Math.max(LEAST_NOVELTY, fresh / phrases.length)
  }

  private take(bundle: Bundle): void {
    this.bundles.push(bundle)
    for (const [part, cost] of bundle.parts) {
      for (const pool of part.pools) pool.tokens -= cost
      this.choose(part)
    }
    for (const { dependents } of bundle.parts.keys()) for (const other of dependents) this.reconsider(other)
  }

  private choose({ piece, openings }: Candidate): void {
    this.chosen.add(piece)
    for (const phrase of (piece.phrases ??= phrasesOf(piece.text))) this.saidPhrases.add(phrase)
    this.markSaid(piece.names)
    for (const opening of openings) opening.isOpen = true
  }
}
