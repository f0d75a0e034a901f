// Fills a budget by value for cost. What has been said once is worth nothing again.
import TinyQueue from 'tinyqueue'
import { tokenCost } from '@carryover/shared'
import type { Piece, Row, Section } from './outline'
import { NAMES } from './value'

/** A part of the budget that some rows may not exceed together. */
export interface Pool {
  tokens: number
}

interface Candidate {
  piece: Piece
  order: number
  row: Row
  /** What opens with it: its row, its turn, its section. Each is paid for once. */
  openings: { cost: number; isOpen: boolean }[]
  pool?: Pool
  dependents: Candidate[]
}

const TURN_LABEL_COST = 6
const [LAST_TOKENS, MOST_MISSES] = [12, 100]
/** A piece that says nothing new is still better than an unused budget. */
const LEAST_NOVELTY = 0.002
/** A stale priority within this share of the true one is good enough. */
const SLACK = 0.98

/** Pairs of neighbouring words, and of neighbouring characters where a script has no spaces. */
function phrasesOf(text: string): string[] {
  const words = text.toLowerCase().match(/[\u3040-\u9fff]|[\w\u00c0-\u1fff\uac00-\ud7af]+/g) ?? []
  return words.length < 2 ? [text] : words.slice(1).map((word, i) => `${words[i]} ${word}`)
}

export class Selection {
  /** In the order of choosing, so the last is the first to give way. */
  readonly chosen = new Set<Piece>()
  private readonly candidates = new Map<Piece, Candidate>()
  private readonly saidNames = new Set<string>()
  private readonly saidPhrases = new Set<string>()
  private readonly bareNames = new Map<string, Candidate>()
  /** Bare names that found their pool full, best first. */
  private readonly waitingNames: Candidate[] = []
  private readonly queue = new TinyQueue<{ candidate: Candidate; priority: number }>(
    [],
    (a, b) => b.priority - a.priority || b.candidate.order - a.candidate.order,
  )
  private passedOver: Candidate[] = []

  constructor(
    sections: Section[],
    private readonly nameValues: Map<string, number>,
    poolOf: (row: Row) => Pool | undefined,
    private readonly namesRow?: Row,
  ) {
    for (const { heading, rows } of sections) {
      const section = { cost: tokenCost(`\n\n## ${heading}`), isOpen: false }
      const turns = new Map<number | undefined, Candidate['openings'][number]>()
      for (const row of rows) {
        const turn = turns.get(row.turn) ?? { cost: row.turn ? TURN_LABEL_COST : 0, isOpen: false }
        turns.set(row.turn, turn)
        const openings = [{ cost: row.openingCost, isOpen: false }, turn, section]
        for (const piece of row.pieces) {
          const candidate = { piece, order: this.candidates.size, row, openings, pool: poolOf(row), dependents: [] }
          this.candidates.set(piece, candidate)
          if (piece.needs) this.candidates.get(piece.needs)?.dependents.push(candidate)
        }
      }
    }
    for (const candidate of this.candidates.values()) if (candidate.piece.required) this.choose(candidate)
    this.passedOver = [...this.candidates.values()]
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
      if (candidate.piece.cost > left) {
        passedOver.add(candidate)
        continue
      }
      const { bundle, cost, priority } = this.appraise(candidate, true)
      if (priority <= 0) continue
      if (priority < top.priority * SLACK) this.queue.push({ candidate, priority })
      else if (cost > Math.min(left, candidate.pool?.tokens ?? Infinity)) {
        passedOver.add(candidate)
        if (candidate.row === this.namesRow) this.waitingNames.push(candidate)
      } else {
        if (candidate.pool) candidate.pool.tokens -= cost
        left -= cost
        for (const part of bundle.reverse()) left += this.choose(part)
      }
    }
    this.passedOver = [...passedOver]
  }

  /** Gives up the least valuable pieces, about `tokens` of them. False if only required ones are left. */
  giveUp(tokens: number): boolean {
    const optional = [...this.chosen].filter((piece) => !piece.required)
    let freed = 0
    for (const piece of optional.toReversed()) {
      if (freed >= tokens) break
      this.chosen.delete(piece)
      freed += piece.cost
    }
    return optional.length > 0
  }

  /** A piece together with all that it needs. Without `exactly`, every word is taken as new, which is quicker. */
  private appraise(candidate: Candidate, exactly: boolean): { bundle: Candidate[]; cost: number; priority: number } {
    const bundle: Candidate[] = []
    let cost = 0
    let value = 0
    for (const opening of candidate.openings) if (!opening.isOpen) cost += opening.cost
    let part: Candidate | undefined = candidate
    for (; part && !this.chosen.has(part.piece); part = part.piece.needs && this.candidates.get(part.piece.needs)) {
      const { piece } = part
      bundle.push(part)
      cost += piece.cost
      value += piece.value * (exactly && !piece.standsAlone && piece.value > 0 ? this.noveltyOf(part) : 1)
      let named = 0
      for (const name of piece.names) if (!this.saidNames.has(name)) named += this.nameValues.get(name) ?? 0
      value += piece.cost * NAMES.worthLimit * Math.tanh(named / piece.cost / NAMES.worthLimit)
    }
    return { bundle, cost, priority: value / cost }
  }

  private reconsider(candidate: Candidate): void {
    if (this.chosen.has(candidate.piece) || candidate.piece.isHead) return
    const { priority } = this.appraise(candidate, false)
    if (priority > 0) this.queue.push({ candidate, priority })
  }

  private noveltyOf(candidate: Candidate): number {
    const phrases = (candidate.piece.phrases ??= phrasesOf(candidate.piece.text))
    const fresh = phrases.reduce((count, phrase) => count + (this.saidPhrases.has(phrase) ? 0 : 1), 0)
    return Math.max(LEAST_NOVELTY, fresh / phrases.length)
  }

  /** Returns the tokens that come free as bare names find a place in a sentence. */
  private choose(candidate: Candidate): number {
    const { piece, row, openings, dependents } = candidate
    const [{ isOpen, cost } = { isOpen: true, cost: 0 }] = openings
    const cheaper =
      isOpen || cost === 0 ? dependents : row.pieces.map((other) => this.candidates.get(other) as Candidate)
    this.chosen.add(piece)
    for (const phrase of (piece.phrases ??= phrasesOf(piece.text))) this.saidPhrases.add(phrase)
    this.markSaid(piece.names)
    for (const opening of openings) opening.isOpen = true
    for (const other of cheaper) this.reconsider(other)
    if (row === this.namesRow) {
      this.bareNames.set(piece.text, candidate)
      return 0
    }
    let freed = 0
    for (const name of piece.names) {
      const bare = this.bareNames.get(name)
      if (!bare || !this.chosen.delete(bare.piece)) continue
      if (bare.pool) bare.pool.tokens += bare.piece.cost
      freed += bare.piece.cost
      for (const waiting of this.waitingNames.splice(0, 2)) this.reconsider(waiting)
    }
    return freed
  }
}
