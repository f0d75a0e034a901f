import type { TurnCoverage } from '@carryover/shared'
import type { Material, Outline } from './material'
import type { Piece } from './outline'
import { turnTokens } from './sizes'

/** How each turn fared. Without a `cut`, all of the material's turns are there, though filters may have thinned them. */
export function coverageOf(material: Material, cut?: { outline: Outline; chosen: ReadonlySet<Piece> }): TurnCoverage[] {
  const [touched, thinned] = [new Set<number | undefined>(), new Set<number | undefined>()]
  for (const { turn, pieces } of cut?.outline.sections.flatMap(({ rows }) => rows) ?? []) {
    for (const piece of pieces) (cut?.chosen.has(piece) ? touched : thinned).add(turn)
  }
  const remaining = new Map(material.turns.map((turn) => [turn.number, turnTokens(turn)]))
  return material.unfilteredTurns.map((unfiltered) => {
    const [turn, originalTokens] = [unfiltered.number, turnTokens(unfiltered)]
    const isThere = cut ? touched.has(turn) : remaining.has(turn)
    const isWhole = cut ? cut.outline.isComplete && !thinned.has(turn) : remaining.get(turn) === originalTokens
    return { turn, originalTokens, kept: !isThere ? 'dropped' : isWhole ? 'whole' : 'shortened' }
  })
}
