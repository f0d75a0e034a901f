// The journal entries that a transcript states. Pure. An id follows from the entry's place, so deriving twice adds nothing.
import { formatReference, IntentStatus, stripMarkers, type Alternative } from '@carryover/shared'
import { clip, cutPoint, ELLIPSIS, firstLines } from '../../compress/cutting'
import { isActivity, liveTurns, type Conversation, type Entry, type Turn } from '../../conversation/conversation'
import { uuidFrom } from '../../system/hash'
import { objectOf, type Json } from '../../system/json'

const [INTENT_LENGTH, OUTCOME_LENGTH, REPORT_LENGTH] = [2000, 400, 20_000]
const PLAN_CHOICES = [
  { id: 'approve', description: 'Approved', implications: {} },
  { id: 'reject', description: 'Not approved', implications: {} },
]

export type DerivedRow = Json & { id: string }
export type Derived = Record<'intents' | 'choice_points' | 'agent_contexts' | 'snapshots', DerivedRow[]>

/** What all entries of one turn have in common. */
interface Spot {
  idOf: (...parts: unknown[]) => string
  intentId: string
  common: { session_id: string; derived: 1; reference: string; created_at: string }
}

const cutTo = (text: string, length: number): string => {
  const whole = stripMarkers(text).trim()
  return whole.length > length ? `${whole.slice(0, cutPoint(whole, length))}${ELLIPSIS}` : whole
}

/** A prompt is completed by the reply that closes its turn, and cancelled where the user broke the turn off. */
function promptIntent({ entries, line }: Turn, isLast: boolean, { intentId: id, common }: Spot): DerivedRow {
  const prompt = entries.find((entry) => entry.kind === 'user' && entry.via === 'prompt')
  const last = entries.findLast(
    (entry) =>
      entry.kind === 'reply' || entry.kind === 'call' || (entry.kind === 'notice' && entry.event === 'interruption'),
  )
  const isBrokenOff = last?.kind === 'notice' || (last?.kind === 'call' && last.outcome === 'refused')
  const status = last?.kind === 'reply' ? 'completed' : isBrokenOff ? 'cancelled' : isLast ? 'in_progress' : 'deferred'
  return {
    id,
    ...common,
    position: line,
    parent_intent_id: null,
    intent_type: 'request',
    status,
    metadata: { derived: true },
    intent_text: (prompt?.kind === 'user' && cutTo(prompt.text, INTENT_LENGTH)) || 'Work from before the first prompt',
    outcome: last?.kind === 'reply' ? { reply: cutTo(last.text, OUTCOME_LENGTH) } : null,
    updated_at: common.created_at,
    completed_at: status === 'completed' ? common.created_at : null,
  }
}

function choicePointsOf({ entries }: Turn, { idOf, intentId, common }: Spot): DerivedRow[] {
  const points: (DerivedRow & { question: string; choices: Alternative[] })[] = []
  function ask(entry: Entry, question: string, choices: Alternative[]): (typeof points)[number] {
    const undecided = { selected_choice_id: null, decided_at: null, decision_rationale: null }
    const point = {
      id: idOf('choice', entry.line, question),
      ...common,
      position: entry.line,
      intent_id: intentId,
      question,
      choices,
      ...undecided,
      metadata: { derived: true },
    }
    points.push(point)
    return point
  }
  entries.forEach((entry, i) => {
    if (entry.kind === 'user' && entry.via === 'answer') {
      const question = entry.question || 'A question'
      const point =
        points.findLast((one) => one.question === question && !one.selected_choice_id) ?? ask(entry, question, [])
      const [first = '', ...notes] = entry.text.split('\n')
      const offered = point.choices.find(({ description }) => description === first)
      if (!offered)
        point.choices = [
          ...point.choices,
          { id: 'answer', description: cutTo(entry.text, INTENT_LENGTH), implications: {} },
        ]
      Object.assign(point, {
        selected_choice_id: offered?.id ?? 'answer',
        decided_at: common.created_at,
        decision_rationale: (offered && notes.join('\n')) || null,
      })
    }
    if (entry.kind !== 'call' || entry.outcome === 'failed') return
    for (const { question, options } of entry.questions ?? []) {
      ask(
        entry,
        question,
        options.map(({ label, description }, n) => ({
          id: `choice_${n + 1}`,
          description: label,
          implications: description ? { detail: description } : {},
        })),
      )
    }
    // A plan without a call's id was only attached again after a compaction.
    if (entry.action !== 'plan' || !entry.id) return
    const point = ask(
      entry,
      `Go ahead with the plan “${clip(firstLines(entry.target, 1).join().replace(/^#+ /, ''), 160)}”?`,
      PLAN_CHOICES,
    )
    const next = entries[i + 1]
    const rationale = next?.kind === 'user' && next.via === 'refusal' ? cutTo(next.text, INTENT_LENGTH) : null
    if (entry.outcome)
      Object.assign(point, {
        selected_choice_id: entry.outcome === 'ok' ? 'approve' : 'reject',
        decided_at: common.created_at,
        decision_rationale: rationale,
      })
  })
  return [...new Map(points.map((point) => [point.id, point])).values()]
}

/** A to-do is known by its words, and a task by its number. One that leaves the list while it is open was cancelled. */
function followTasks(tasks: Map<string, DerivedRow>, { entries }: Turn, { idOf, intentId, common }: Spot): void {
  const taskIdOf = (row: DerivedRow): unknown => objectOf(row.metadata).task_id
  function setStatus(row: DerivedRow, stated: string | undefined): void {
    const status = stated === 'deleted' ? 'cancelled' : IntentStatus.safeParse(stated).data
    if (status && status !== row.status)
      Object.assign(row, {
        status,
        updated_at: common.created_at,
        completed_at: status === 'completed' ? common.created_at : null,
      })
  }
  for (const entry of entries) {
    if (entry.kind !== 'call' || !entry.tasks || entry.outcome === 'failed' || entry.outcome === 'refused') continue
    const listed = new Set<DerivedRow>()
    for (const [n, { id: stated, subject, status }] of entry.tasks.entries()) {
      const task_id = entry.taskChange === 'replace' ? 'todo' : stated
      const id = idOf('task', task_id, subject)
      let row =
        entry.taskChange === 'update' ? [...tasks.values()].findLast((one) => taskIdOf(one) === task_id) : tasks.get(id)
      if (!row && !subject) continue
      row ??= {
        id,
        ...common,
        position: Math.min(entry.line * 100 + n, 2 ** 31 - 1),
        parent_intent_id: intentId,
        intent_type: 'task',
        status: 'pending',
        outcome: null,
        metadata: { derived: true, task_id },
        updated_at: common.created_at,
        completed_at: null,
      }
      row.intent_text = subject ?? row.intent_text
      setStatus(row, status)
      tasks.set(row.id, row)
      listed.add(row)
    }
    for (const row of entry.taskChange === 'replace' ? tasks.values() : [])
      if (taskIdOf(row) === 'todo' && !listed.has(row) && row.status !== 'completed') setStatus(row, 'cancelled')
  }
}

/** The conversation must be masked. Where it is only a session's end, `earlierTasks` are the tasks from before that. */
export function derive(
  sessionId: string,
  conversation: Conversation,
  earlierTasks: DerivedRow[],
  { fallbackTime, clientName }: { fallbackTime: string; clientName: string },
): Derived {
  const derived: Derived = { intents: [], choice_points: [], agent_contexts: [], snapshots: [] }
  const tasks = new Map(earlierTasks.map((task) => [task.id, task]))
  const idOf = (...parts: unknown[]): string => uuidFrom(JSON.stringify([sessionId, ...parts]))
  const turns = liveTurns(conversation).filter(({ entries }) => entries.some(isActivity))
  for (const turn of turns) {
    const created_at = new Date(Date.parse(turn.timestamp ?? '') || fallbackTime).toISOString()
    const spot: Spot = {
      idOf,
      intentId: idOf('intent', turn.number),
      common: { session_id: sessionId, derived: 1, reference: formatReference(sessionId, turn.number), created_at },
    }
    derived.intents.push(promptIntent(turn, turn === turns.at(-1), spot))
    derived.choice_points.push(...choicePointsOf(turn, spot))
    followTasks(tasks, turn, spot)
    for (const entry of turn.entries) {
      if (entry.kind !== 'report' && entry.kind !== 'summary') continue
      const [text, own] = [
        cutTo(entry.text, REPORT_LENGTH),
        {
          id: idOf(entry.kind, entry.line, turn.entries.filter(({ line }) => line === entry.line).indexOf(entry)),
          ...spot.common,
          position: entry.line,
        },
      ]
      if (entry.kind === 'report')
        derived.agent_contexts.push({
          ...own,
          intent_id: spot.intentId,
          agent_type: 'subagent',
          context_data: { task: entry.subject, report: text },
          metadata: { derived: true },
        })
      else
        derived.snapshots.push({
          ...own,
          snapshot_type: 'pre_major_change',
          description: `${clientName} compacted its context`,
          snapshot_data: { summary: text },
          tags: ['compaction'],
        })
    }
  }
  return { ...derived, intents: [...derived.intents, ...tasks.values()] }
}
