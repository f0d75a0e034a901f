// The journal's entries, arranged for reading.
import { chosenIn, type ChoicePoint, type Intent, type Journal } from '@carryover/shared'

export const spoken = (name: string): string => name.replace('re_', 're-').replaceAll('_', ' ')
export const isOpen = ({ status }: Intent): boolean => status === 'pending' || status === 'in_progress'

export interface Moment {
  id: string
  time: string
  kind: 'asked' | 'task' | 'question' | 'decided' | 'dismissed' | 'superseded' | 'snapshot' | 'resonance' | 'phase'
  text: string
  reference: string | null
}

/** Every entry, newest first, by the reader's own days. */
export function momentsByDay(journal: Journal): [day: string, moments: Moment[]][] {
  const at = (
    id: string,
    time: string,
    kind: Moment['kind'],
    text: string,
    { reference }: Pick<Moment, 'reference'>,
  ): Moment => ({ id, time, kind, text, reference })
  const moments = [
    ...journal.snapshots.map((one) =>
      at(one.snapshot_id, one.created_at, 'snapshot', one.description ?? spoken(one.snapshot_type), one),
    ),
    ...journal.resonances.map((one) =>
      at(one.resonance_id, one.timestamp, 'resonance', `${one.state}: ${one.agents.join(', ')}`, one),
    ),
    ...journal.breathing_cycles.map((one) => at(one.cycle_id, one.started_at, 'phase', spoken(one.phase), one)),
    ...journal.choice_points.map((one) =>
      one.decided_at
        ? at(
            one.choice_point_id,
            one.decided_at,
            'decided',
            `${one.question} → ${chosenIn(one, one.selected_choice_id)}`,
            one,
          )
        : at(
            one.choice_point_id,
            one.created_at,
            one.status === 'pending' ? 'question' : one.status,
            one.question,
            one,
          ),
    ),
    ...journal.intents.map((one) =>
      at(one.intent_id, one.created_at, one.parent_intent_id ? 'task' : 'asked', one.intent_text, one),
    ),
  ]
  const format = new Intl.DateTimeFormat(undefined, { dateStyle: 'full' })
  const days = new Map<string, Moment[]>()
  for (const moment of moments.sort((a, b) => Date.parse(b.time) - Date.parse(a.time))) {
    const day = format.format(new Date(moment.time))
    days.set(day, [...(days.get(day) ?? []), moment])
  }
  return [...days]
}

export interface Remark {
  lead: string
  words: string
  reference?: string
}

/** What the user said in the session around a question. */
export function remarksOn({ derived, metadata }: ChoicePoint): Remark[] {
  if (!derived) return []
  const { words, asked_back, went_on } = metadata as {
    words?: string
    asked_back?: string
    went_on?: Omit<Remark, 'lead'>
  }
  return [
    { lead: 'You said', words: words ?? '' },
    { lead: 'Instead of an answer, you said', words: asked_back ?? '' },
    { lead: 'The conversation went on with', words: '', ...went_on },
  ].filter((remark) => remark.words !== '')
}

export interface IntentNode {
  intent: Intent
  children: IntentNode[]
}

/** `intents` come newest first. Sub-intents are in the order of their making, and one whose parent is not loaded stands alone. */
export function intentTree(intents: Intent[], isWanted: (intent: Intent) => boolean): IntentNode[] {
  const nodes = new Map(intents.map((intent): [string, IntentNode] => [intent.intent_id, { intent, children: [] }]))
  const roots = [...nodes.values()].filter(
    (node) => !nodes.get(node.intent.parent_intent_id ?? '')?.children.unshift(node),
  )
  const pruned = (all: IntentNode[]): IntentNode[] =>
    all
      .map(({ intent, children }) => ({ intent, children: pruned(children) }))
      .filter(({ intent, children }) => isWanted(intent) || children.length > 0)
  return pruned(roots)
}
