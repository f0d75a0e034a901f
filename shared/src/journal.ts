// The journal's entries. Their fields are in snake_case, as its tables' columns are.
import { z } from 'zod'
import { Count } from './ids'

export const MAX_JSON_DEPTH = 24

const depthOf = (value: unknown, limit: number): number =>
  typeof value !== 'object' || value === null || limit < 0
    ? 0
    : 1 + Object.values(value).reduce<number>((most, inner) => Math.max(most, depthOf(inner, limit - 1)), 0)

export const Data = z
  .record(z.string(), z.unknown())
  .refine((data) => depthOf(data, MAX_JSON_DEPTH) <= MAX_JSON_DEPTH, `Nest it at most ${MAX_JSON_DEPTH} deep.`)
export const EntryId = z.string().regex(/^[\w-]{1,128}$/, 'This is not an id.')
export const ShortName = z.string().trim().min(1).max(50)
const Time = z.string()

export const SessionStatus = z.enum(['active', 'paused', 'completed', 'archived'])
export const IntentStatus = z.enum(['pending', 'in_progress', 'completed', 'cancelled', 'deferred'])
export const Phase = z.enum([
  'intake',
  'resonance',
  'structuring',
  're_reflection',
  'implementation',
  'resonance_expansion',
])
export const SnapshotType = z.enum(['manual', 'auto_hourly', 'pre_major_change', 'crisis_point', 'milestone'])

const provenance = {
  session_id: z.string(),
  derived: z.boolean().describe('Carryover took it from the transcript.'),
  reference: z.string().nullable().describe('Its turn, such as 3f2a91c0:12.'),
}

export const JournalSession = z.object({
  session_id: z.string(),
  user_id: z.string(),
  project_id: z.string().nullable(),
  title: z.string().nullable(),
  started_at: Time,
  last_active: Time,
  status: SessionStatus,
  metadata: Data,
})
export type JournalSession = z.infer<typeof JournalSession>

export const SummarisedSession = JournalSession.extend({
  summary: z.object({
    total_intents: Count,
    completed_intents: Count,
    resonance_events: Count,
    choice_points: Count,
    breathing_cycles: Count,
  }),
})
export type SummarisedSession = z.infer<typeof SummarisedSession>

export const Intent = z.object({
  intent_id: EntryId,
  ...provenance,
  parent_intent_id: EntryId.nullable(),
  intent_text: z.string(),
  intent_type: z.string(),
  priority: Count,
  status: IntentStatus,
  outcome: Data.nullable(),
  metadata: Data,
  created_at: Time,
  updated_at: Time,
  completed_at: Time.nullable(),
})
export type Intent = z.infer<typeof Intent>

export const Resonance = z.object({
  resonance_id: EntryId,
  ...provenance,
  intent_id: EntryId.nullable(),
  state: z.string(),
  intensity: z.number(),
  agents: z.array(z.string()),
  pattern_type: z.string().nullable(),
  duration_ms: Count.nullable(),
  metadata: Data,
  timestamp: Time,
})
export type Resonance = z.infer<typeof Resonance>

export const AgentContext = z.object({
  context_id: EntryId,
  ...provenance,
  intent_id: EntryId.nullable(),
  agent_type: z.string(),
  context_data: Data,
  version: Count,
  superseded_by: EntryId.nullable(),
  metadata: Data,
  created_at: Time,
})
export type AgentContext = z.infer<typeof AgentContext>

export const Alternative = z.object({
  id: z.string().min(1).max(255),
  description: z.string().max(20_000),
  implications: Data.default({}),
  combines: z.array(z.string().max(255)).max(100).optional().describe('The options that this one takes together.'),
})
export type Alternative = z.infer<typeof Alternative>

export const ChoicePoint = z.object({
  choice_point_id: EntryId,
  ...provenance,
  intent_id: EntryId,
  question: z.string(),
  choices: z.array(Alternative),
  status: z
    .enum(['pending', 'decided', 'dismissed', 'superseded'])
    .describe('`superseded`: it got no answer, and the conversation went past it.'),
  selected_choice_id: z.string().nullable(),
  selected_choice_ids: z.array(z.string()).describe('Each option that was taken, of a multiple choice too.'),
  decision_rationale: z.string().nullable(),
  history: z
    .array(z.object({ selected_choice_id: z.string(), decision_rationale: z.string().nullable(), decided_at: Time }))
    .describe('Earlier decisions, oldest first.'),
  metadata: Data,
  created_at: Time,
  decided_at: Time.nullable(),
})
export type ChoicePoint = z.infer<typeof ChoicePoint>

export const OwnAnswer = z.object({
  answer: z.string().trim().min(1, 'Give the answer in words, or dismiss the question.').max(20_000),
  decision_rationale: z.string().max(100_000).nullish(),
})

export const BreathingCycle = z.object({
  cycle_id: EntryId,
  ...provenance,
  intent_id: EntryId.nullable(),
  phase: Phase,
  phase_data: Data,
  success: z.boolean().nullable(),
  started_at: Time,
  completed_at: Time.nullable(),
})
export type BreathingCycle = z.infer<typeof BreathingCycle>

export const SnapshotHead = z.object({
  snapshot_id: EntryId,
  ...provenance,
  snapshot_type: SnapshotType,
  description: z.string().nullable(),
  tags: z.array(z.string()),
  created_at: Time,
})
export type SnapshotHead = z.infer<typeof SnapshotHead>

export const JournalSnapshot = SnapshotHead.extend({ snapshot_data: z.record(z.string(), z.unknown()) })
export type JournalSnapshot = z.infer<typeof JournalSnapshot>

export const Journal = z.object({
  sessions: z.array(JournalSession),
  intents: z.array(Intent),
  choice_points: z.array(ChoicePoint),
  snapshots: z.array(SnapshotHead),
  resonances: z.array(Resonance),
  breathing_cycles: z.array(BreathingCycle),
  is_complete: z
    .boolean()
    .describe('False where older entries were left out. Open work and undecided choices come first.'),
})
export type Journal = z.infer<typeof Journal>

/** Whether the decision that stands was an agent's. */
export const isByAgent = ({ metadata }: Pick<ChoicePoint, 'metadata'>): boolean =>
  (metadata.settled_by ?? metadata.author) === 'agent'

/** What was chosen, in words. */
export const chosenIn = ({ choices }: Pick<ChoicePoint, 'choices'>, id: string | null): string | undefined =>
  choices.find((choice) => choice.id === id)?.description
