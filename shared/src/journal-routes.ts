// The journal's requests and routes. A field that a request does not know is ignored, as its specification has it.
import { z } from 'zod'
import { Count, ProjectId, SessionId } from './ids'
import {
  AgentContext,
  Alternative,
  BreathingCycle,
  ChoicePoint,
  Data,
  EntryId,
  Intent,
  IntentStatus,
  Journal,
  JournalSession,
  JournalSnapshot,
  OwnAnswer,
  Phase,
  Resonance,
  SessionStatus,
  ShortName,
  SnapshotHead,
  SnapshotType,
} from './journal'
import { route, type RouteRequest, type RouteResult } from './route'

const Text = z.string().trim().min(1).max(100_000)
const Label = z.string().trim().min(1).max(100)
const Priority = z.number().int().min(0).max(10)
const When = z
  .string()
  .refine(
    (text) => /^\d{4}-/.test(text) && !Number.isNaN(Date.parse(text)),
    'Give a time such as 2026-03-12T09:00:00Z.',
  )
  .overwrite((text) => (Number.isNaN(Date.parse(text)) ? text : new Date(text).toISOString()))
const Limit = z.coerce.number().int().min(1).max(10_000)
const within = { session_id: SessionId, intent_id: EntryId.nullish() }
const metadata = Data.default({})

export const NewJournalSession = z.object({
  user_id: z.string().trim().min(1).max(255),
  project_id: ProjectId.nullish(),
  metadata,
})
export const NewIntent = z.object({
  session_id: SessionId,
  parent_intent_id: EntryId.nullish(),
  intent_text: Text,
  intent_type: Label,
  priority: Priority.default(0),
  metadata,
})
export const IntentChange = z
  .object({
    intent_text: Text,
    intent_type: Label,
    priority: Priority,
    status: IntentStatus,
    outcome: Data.nullable(),
    parent_intent_id: EntryId.nullable(),
    metadata: Data,
  })
  .partial()
export const NewResonance = z.object({
  ...within,
  state: Label,
  intensity: z.number().min(0).max(1),
  agents: z.array(ShortName).max(100),
  pattern_type: Label.nullish(),
  duration_ms: z
    .number()
    .int()
    .min(0)
    .max(2 ** 31 - 1)
    .nullish(),
  metadata,
})
export const NewContext = z.object({ ...within, agent_type: ShortName, context_data: Data, metadata })
export const NewChoicePoint = z.object({
  session_id: SessionId,
  intent_id: EntryId,
  question: Text,
  metadata,
  choices: z
    .array(Alternative)
    .min(1)
    .max(100)
    .refine((all) => new Set(all.map(({ id }) => id)).size === all.length, 'Two choices have one id.'),
})
export const Decision = z.object({
  selected_choice_id: z.string(),
  decision_rationale: z.string().max(100_000).nullish(),
})
export const NewCycle = z.object({ ...within, phase: Phase, phase_data: Data.default({}) })
export const CycleEnd = z.object({ success: z.boolean(), phase_data: Data.optional() })
export const NewSnapshot = z.object({
  session_id: SessionId,
  snapshot_type: SnapshotType.default('manual'),
  description: z.string().max(10_000).nullish(),
  snapshot_data: Data.nullish().describe("Unless given, the session's present state."),
  tags: z.array(z.string().min(1).max(255)).max(100).default([]),
})
export const JournalQuery = z.object({
  session_id: SessionId.nullish(),
  query: z.object({
    type: z.enum([
      'intent_history',
      'resonance_history',
      'context_history',
      'decision_history',
      'cycle_history',
      'snapshot_history',
    ]),
    filters: z
      .strictObject({
        status: z.string(),
        intent_type: z.string(),
        state: z.string(),
        agent_type: z.string(),
        phase: z.string(),
        tags: z.array(z.string()),
        text: z.string().max(1000),
        date_range: z.object({ start: When, end: When }).partial(),
      })
      .partial()
      .default({}),
    limit: Limit.default(10),
  }),
})

const listed = z.object({
  session_id: SessionId.optional(),
  limit: Limit.default(1000),
  offset: z.coerce.number().int().min(0).optional(),
})
const pageOf = <Name extends string, Item extends z.ZodType>(
  name: Name,
  item: Item,
): z.ZodObject<Record<Name, z.ZodArray<Item>> & { total: typeof Count }> =>
  z.object({ [name]: z.array(item), total: Count }) as never
const session = z.object({ sessionId: SessionId })
const [intent, choice, cycle, snapshot] = [
  z.object({ intent_id: EntryId }),
  z.object({ choice_point_id: EntryId }),
  z.object({ cycle_id: EntryId }),
  z.object({ snapshot_id: EntryId }),
]
const Continued = z.object({
  session: JournalSession,
  agent_contexts: z.record(z.string(), Data),
  pending_choices: z.array(ChoicePoint),
  last_intent: Intent.nullable(),
})
const Restored = JournalSnapshot.extend({
  applied: z.boolean(),
  previous_snapshot_id: EntryId.nullable().describe('Of the state before it was applied.'),
})

// prettier-ignore
export const journalRoutes = {
  getJournal: route('GET', '/journal', "A project's or a session's entries, or everyone's", { query: z.object({ projectId: ProjectId.optional(), session_id: SessionId.optional(), limit: Limit.default(500) }), returns: Journal }),
  listJournalSessions: route('GET', '/journal/sessions', "Sessions, such as a user's active ones", { query: listed.omit({ session_id: true }).extend({ user_id: z.string().optional(), status: SessionStatus.optional() }), returns: pageOf('sessions', JournalSession) }),
  createJournalSession: route('POST', '/sessions', 'Start a session that has no transcript', { status: 201, body: NewJournalSession, returns: JournalSession }),
  heartbeat: route('PUT', '/sessions/:sessionId/heartbeat', 'Say that it is alive, and add to its metadata', { params: session, body: z.object({ metadata: Data.optional() }), returns: JournalSession }),
  setSessionStatus: route('PUT', '/sessions/:sessionId/status', 'Change its status', { params: session, body: z.object({ status: SessionStatus }), returns: JournalSession }),
  continueSession: route('POST', '/sessions/:sessionId/continue', 'Make it active, and get where it stood', { params: session, returns: Continued }),
  createIntent: route('POST', '/intents', 'Record an intent', { status: 201, body: NewIntent, returns: Intent }),
  listIntents: route('GET', '/intents', 'Intents, oldest first; `q` keeps those that hold its words', { query: listed.extend({ status: IntentStatus.optional(), intent_type: z.string().optional(), parent_intent_id: EntryId.optional(), q: z.string().max(1000).optional() }), returns: pageOf('intents', Intent) }),
  getIntent: route('GET', '/intents/:intent_id', 'One, with its sub-intents', { params: intent, returns: Intent.extend({ sub_intents: z.array(Intent) }) }),
  updateIntent: route('PUT', '/intents/:intent_id', 'Change it', { params: intent, body: IntentChange, returns: Intent }),
  completeIntent: route('PUT', '/intents/:intent_id/complete', 'Complete it', { params: intent, body: z.object({ outcome: Data.optional() }), returns: Intent }),
  deleteIntent: route('DELETE', '/intents/:intent_id', 'Delete it and its choice points; its sub-intents stay', { params: intent, returns: z.object({ success: z.literal(true) }) }),
  createResonance: route('POST', '/resonances', 'Record how agents stand to each other', { status: 201, body: NewResonance, returns: Resonance }),
  listResonances: route('GET', '/resonances', 'Resonances', { query: listed.extend({ state: z.string().optional() }), returns: pageOf('resonances', Resonance).extend({ avg_intensity: z.number() }) }),
  createContext: route('POST', '/contexts', "Save the next version of an agent's context", { status: 201, body: NewContext, returns: AgentContext }),
  mergeContext: route('POST', '/contexts/merge', 'The same, with these fields over those of the latest', { status: 201, body: NewContext, returns: AgentContext }),
  latestContext: route('GET', '/contexts/latest', 'The latest version', { query: z.object({ session_id: SessionId, agent_type: ShortName }), returns: AgentContext }),
  listContexts: route('GET', '/contexts', 'Every version', { query: listed.extend({ agent_type: z.string().optional() }), returns: pageOf('contexts', AgentContext) }),
  createChoicePoint: route('POST', '/choice-points', 'Record a question with its options', { status: 201, body: NewChoicePoint, returns: ChoicePoint }),
  listChoicePoints: route('GET', '/choice-points', 'Choice points, such as the pending ones', { query: listed.extend({ status: ChoicePoint.shape.status.optional() }), returns: pageOf('choice_points', ChoicePoint) }),
  decide: route('PUT', '/choice-points/:choice_point_id/decide', 'Decide; an earlier decision stays as history', { params: choice, body: Decision, returns: ChoicePoint }),
  answerQuestion: route('PUT', '/choice-points/:choice_point_id/answer', 'Decide in your own words, which become one more option', { params: choice, body: OwnAnswer, returns: ChoicePoint }),
  dismissQuestion: route('PUT', '/choice-points/:choice_point_id/dismiss', 'Set it aside: it is then neither open nor a decision', { params: choice, returns: ChoicePoint }),
  reopenQuestion: route('PUT', '/choice-points/:choice_point_id/reopen', 'Make it pending again; its decision stays as history', { params: choice, returns: ChoicePoint }),
  createCycle: route('POST', '/breathing-cycles', 'Start a phase', { status: 201, body: NewCycle, returns: BreathingCycle }),
  listCycles: route('GET', '/breathing-cycles', 'Phases', { query: listed.extend({ phase: Phase.optional() }), returns: pageOf('breathing_cycles', BreathingCycle) }),
  completeCycle: route('PUT', '/breathing-cycles/:cycle_id/complete', 'End it', { params: cycle, body: CycleEnd, returns: BreathingCycle }),
  createSnapshot: route('POST', '/snapshots', 'Take a snapshot', { status: 201, body: NewSnapshot, returns: SnapshotHead }),
  listSnapshots: route('GET', '/snapshots', 'Snapshots that have all of these comma-separated tags', { query: listed.extend({ tags: z.union([z.string(), z.array(z.string())]).optional(), snapshot_type: SnapshotType.optional() }), returns: pageOf('snapshots', SnapshotHead) }),
  getSnapshot: route('GET', '/snapshots/:snapshot_id', 'One, with its data', { params: snapshot, returns: JournalSnapshot }),
  restoreSnapshot: route('POST', '/snapshots/:snapshot_id/restore', 'Get it; `apply` also sets statuses and contexts back', { params: snapshot, body: z.object({ apply: z.boolean().default(false) }), returns: Restored }),
  queryJournal: route('POST', '/query', 'Entries of one kind, newest first; the query is logged', { body: JournalQuery, returns: z.object({ query_id: EntryId, results: z.array(z.record(z.string(), z.unknown())), count: Count, execution_time_ms: Count }) }),
}

/** What the journal's function of this name takes. */
export type JournalRequest<Name extends keyof typeof journalRoutes> = RouteRequest<(typeof journalRoutes)[Name]>
export type JournalResult<Name extends keyof typeof journalRoutes> = Promise<RouteResult<(typeof journalRoutes)[Name]>>
