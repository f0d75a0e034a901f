// "Goal": what the work is for, in the user's or the plan's words, and the rules that still hold.
import type { Source } from '../conversation/sources'
import { corrects } from '../conversation/state'
import { clip } from './cutting'
import type { Row, Section } from './outline'
import { messageRow } from './prose-rows'
import { requestRow } from './requests'
import { ruleRow } from './rules'
import { entriesOfKind, type Scene } from './scene'
import { countWords } from '../conversation/sentences'
import { summaryParts } from './summaries'
import { FAVOUR, OPENING_WORDS, recency, WORTH } from './value'

export const GOAL_HEADING = 'Goal'

function labelOf({ kind, name, turn, entry, isPast }: Source, { state }: Scene): string {
  if (kind === 'document') return `From ${clip(name, 200)} [${turn}]${isPast ? ', which was edited since' : ''}`
  if (kind === 'plan') {
    if (entry?.kind === 'user') return `The plan that the user asked to implement [${turn}]`
    return `Plan [${turn}]${entry?.kind === 'call' && !entry.outcome ? ', not yet approved' : isPast ? ', since done' : ''}`
  }
  const status = state.tickets.find(({ id }) => id === name)?.status
  return `Ticket ${clip(name, 120)} [${turn}]${status === 'read' ? '' : status === 'closed' ? ', since closed' : ', in progress'}`
}

/** A plan or a ticket says first what it is for. Its details count while it is the work in hand. */
function sourceRow(source: Source, scene: Scene): Row {
  const { turn, text, entry, isPast } = source
  if (entry) scene.toldIn.set(entry, GOAL_HEADING)
  const isAmended = source.kind === 'plan' && scene.turns.some((later) => later.number > turn && corrects(later))
  const share = isPast ? FAVOUR.pastSource : source === scene.sources.at(-1) ? 1 : FAVOUR.widerSource
  const since = scene.turns.filter(({ number }) => number > turn).length
  const row = messageRow(scene.lift(text.replace(/^\s*#+ +(?:Plan: )?/, '')), {
    label: `${labelOf(source, scene)}${isAmended && !isPast ? ', before later corrections' : ''}`,
    worth: share * (isAmended ? FAVOUR.outdated : 1) * (WORTH.oldPlan + WORTH.plan * recency(since)),
    opening: {
      words: OPENING_WORDS.goal,
      worth: WORTH.goal * (source.kind === 'document' ? Math.max(share, FAVOUR.widerSource) : share),
    },
    isDocument: true,
  })
  return { ...row, turn }
}

function firstRequestRows(scene: Scene): Row[] {
  const { turns, whole, toldIn, state } = scene
  // A greeting is no request.
  const first = entriesOfKind(turns, 'user').find(
    ({ entry, turn }) =>
      entry.via === 'prompt' && (countWords(entry.text) >= 3 || state.calls.some((call) => call.turn === turn)),
  )
  if (!first || whole.has(first.entry) || toldIn.has(first.entry)) return []
  const { entry, turn } = first
  toldIn.set(entry, GOAL_HEADING)
  const opening = { words: OPENING_WORDS.goal, worth: WORTH.goal }
  return [
    {
      ...requestRow(entry, turn, scene, {
        label: `First request [${turn}]`,
        worth: entry.hasPreamble ? WORTH.oldPlan : WORTH.firstRequest,
        opening,
      }),
      turn,
    },
  ]
}

function summedUpRows({ turns }: Scene): Row[] {
  const summary = entriesOfKind(turns, 'summary').at(-1)
  const { intent } = summaryParts(summary?.entry.text ?? '')
  if (!summary || !intent) return []
  const label = `As the client summed it up in [${summary.turn}]`
  const opening = { words: OPENING_WORDS.goal, worth: WORTH.summedUpGoal }
  return [{ ...messageRow(intent, { label, worth: WORTH.restOfGoal, opening }), turn: summary.turn }]
}

/** Call it after the section that tells the last request. */
export function goalSection(scene: Scene): Section {
  const isFree = ({ entry }: Source): boolean => !entry || (!scene.whole.has(entry) && !scene.toldIn.has(entry))
  const sources = scene.sources.filter(isFree).map((source) => sourceRow(source, scene))
  return {
    heading: GOAL_HEADING,
    rows: [...firstRequestRows(scene), ...summedUpRows(scene), ...sources, ruleRow(scene)],
  }
}
