// "Where it stands": the last request, how far the work on it got, and the state that the calls show.
import type { Entry, Turn } from '../conversation/conversation'
import { closingReply } from '../conversation/state'
import { INDENT } from './full-text'
import { lineRow, pieceOf, type Row, type Section } from './outline'
import { messageRow } from './prose-rows'
import { requestRow, userLabel } from './requests'
import type { Scene } from './scene'
import { countWords } from './sentences'
import { stateRows } from './state-rows'
import { stepRow, stepsIn } from './steps'
import { LAST_STEPS, OPENING_WORDS, WORTH } from './value'

export const STANDING_HEADING = 'Where it stands'
/** A request of fewer words leans on the answer before it. */
const TERSE_WORDS = 12

function requestRows({ entries, number: turn }: Turn, isAnswered: boolean, scene: Scene): Row[] {
  const said = entries.filter((entry) => entry.kind === 'user' && entry.via !== 'command' && !scene.whole.has(entry))
  return said.flatMap((entry, i) => {
    if (entry.kind !== 'user' || (i > 0 && i < said.length - LAST_STEPS.words)) return []
    const hasBegun = entries.some(({ kind }) => kind === 'call' || kind === 'reply')
    const progress = isAnswered ? '' : hasBegun ? ', not finished' : ', not yet answered'
    const label =
      i === 0 && entry.via === 'prompt' ? `Last request [${turn}]${progress}` : `Then [${turn}] ${userLabel(entry)}`
    // A plan that opens the session is its goal.
    if (entry.hasPreamble && turn === scene.turns[0]?.number)
      return [lineRow(pieceOf(`${label}: the plan under Goal.`, WORTH.lastRequest))]
    scene.toldIn.set(entry, STANDING_HEADING)
    const opening = { words: OPENING_WORDS.lastRequest, worth: WORTH.lastRequest }
    return [{ ...requestRow(entry, turn, scene, { label, worth: WORTH.restOfLastRequest, opening }), turn }]
  })
}

function answerRows(turn: Turn | undefined, label: string, share: number, scene: Scene): Row[] {
  const answer = turn && closingReply(turn)
  if (!answer || scene.whole.has(answer)) return []
  scene.toldIn.set(answer, STANDING_HEADING)
  const opening = { words: OPENING_WORDS.lastAnswer, worth: WORTH.lastAnswer * share }
  return [{ ...messageRow(answer.text, { label, worth: WORTH.restOfLastAnswer * share, opening }), turn: turn.number }]
}

const isStep = (entry: Entry): boolean =>
  entry.kind === 'call'
    ? !/^(?:tasks|plan|question)$/.test(entry.action)
    : entry.kind !== 'user' && entry.kind !== 'summary' && entry.kind !== 'handover'

/** The end of work that was cut off. The latest step is worth the most. */
function lastStepRows({ entries, number: turn }: Turn, scene: Scene): Row[] {
  const steps = stepsIn(entries.filter((entry) => isStep(entry) && !scene.whole.has(entry))).slice(-LAST_STEPS.count)
  const lastSaid = steps.findLastIndex(({ entries: [{ kind }] }) => kind === 'reply' || kind === 'thinking')
  const hasActed = steps
    .slice(lastSaid + 1)
    .some(({ entries: [entry] }) => entry.kind === 'call' && entry.action !== 'read' && entry.action !== 'search')
  const head = pieceOf(`The last steps of [${turn}], in order:`, 0, { isHead: true })
  const rows = steps.map((step, i): Row => {
    for (const entry of step.entries) scene.toldIn.set(entry, STANDING_HEADING)
    const urgency = WORTH.lastStep * LAST_STEPS.falloff ** (steps.length - 1 - i)
    const row = stepRow(step, turn, scene, {
      favour: 1,
      urgency,
      isComplete: false,
      isCurrent: i === lastSaid && !hasActed,
    })
    for (const piece of row.pieces) piece.needs.push(head)
    return { ...row, turn, render: (chosen) => INDENT + row.render(chosen) }
  })
  return [lineRow(head), ...rows]
}

export function standingSection(scene: Scene): Section {
  const turns = scene.turns.filter(({ entries }) =>
    entries.some((entry) => entry.kind !== 'user' || entry.via !== 'command'),
  )
  const last = turns.at(-1)
  if (!last) return { heading: STANDING_HEADING, rows: [] }
  const isAnswered = closingReply(last) !== undefined
  const request = requestRows(last, isAnswered, scene)
  if (isAnswered) {
    const answer = answerRows(last, `Last answer [${last.number}]`, 1, scene)
    return { heading: STANDING_HEADING, rows: [...request, ...answer, ...stateRows(scene)] }
  }
  const previous = turns.at(-2)
  const isTerse = countWords(last.entries.find((entry) => entry.kind === 'user')?.text ?? '') < TERSE_WORDS
  const before = isTerse ? answerRows(previous, `The answer before it [${previous?.number}]`, 0.6, scene) : []
  return { heading: STANDING_HEADING, rows: [...request, ...before, ...lastStepRows(last, scene), ...stateRows(scene)] }
}
