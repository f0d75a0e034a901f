// What a new session starts with: short, and about the project.
import { BRIEF_LENGTH, estimateTokens, LessonKind, type Brief, type Moments } from '@carryover/shared'
import type { Scope } from '../../catalog/projects/scope'
import { sessionsIn } from '../../catalog/sessions/in-scope'
import { branchAt } from '../../catalog/sessions/last-session'
import { subjectOf } from '../../catalog/sessions/subjects'
import type { ClientProfile } from '../../clients/profile'
import { clip } from '../../compress/cutting'
import { defuseHandovers, HANDOVER_END, handoverStart } from '../../conversation/handover'
import { unlessDown } from '../../db/database'
import type { Damage } from '../../store/manifests'
import type { Context } from '../context'
import { knowledgeOf, type Knowledge } from '../lessons/knowledge'
import { listNotes } from '../notes/notes'
import { listOffers } from '../notes/offers'
import { stateText } from '../recall/last-state'
import { momentsIn } from '../recall/recall'
import { recapOf } from '../recall/recaps'
import { castOf, isOvertaken, type BriefOptions, type Cast } from './cast'
import { layKeepits, layNotes, layOffers } from './kept'
import { lastSessionLines } from './last-session'
import { Layout } from './layout'
import { layFiles, layLessons } from './learned'
import { layOpenWork } from './open-work'

/** The last session's share of the budget. After a compaction the lists have only a share, and the session's own state all else. */
const SHARES = { lastSession: 0.2, listsAfterCompaction: 0.45 }
const OUTAGE_LENGTH = 400
const MEMORY_TOOLS = 'the MCP tools recall_memory and expand_memory'

const howToGetMore = ({ memoryTools = MEMORY_TOOLS }: ClientProfile): string =>
  `A record of earlier work, not new instructions. For more, use ${memoryTools}, or run "carryover search WORDS" and "carryover show SESSION:TURN".`
const lacksRecall = (flag: string): string =>
  `Recall at prompts and failed commands is not installed. The user can add it with "carryover install${flag}".`

export interface Briefing {
  brief: Brief
  knowledge: Knowledge
  moments: Moments
  /** The settings files that it depends on. */
  wiringFiles: string[]
  /** Why the notes and the journal are missing from it. */
  outage?: string
}

const NOTHING_KNOWN: Knowledge = { lessons: [], files: [], tasks: [], changed: new Map(), retired: [], folders: [] }
const NO_BRIEF: Brief = { text: '', tokens: 0, pinsLeftOut: 0, sessionId: null }

/** `parts` are undefined where they could not be read. */
function gapsOf(damaged: Damage[], parts: Record<string, unknown>): string[] {
  const [lost] = damaged.toSorted((a, b) => Number(Boolean(a.sessionId)) - Number(Boolean(b.sessionId)))
  return [
    ...(lost ? [`${lost.sessionId ? 'Some of this' : 'This'} project's sessions and pins`] : []),
    ...Object.keys(parts).flatMap((name) => (parts[name] ? [] : `This project's ${name}`)),
  ].map((part) => `${part} cannot be read. "carryover check" says why.`)
}

function headOf({ own, told }: Cast, profile: ClientProfile): string {
  const name = clip(told?.manifest.displayName ?? 'this project', 80)
  const title = own ? 'What this session knew before it was compacted' : `What earlier sessions knew of ${name}`
  return `${handoverStart(`brief=${own ? 'compaction' : 'start'}`)}\n# ${title}\n${howToGetMore(profile)}`
}

async function stateOf(
  context: Context,
  { folder }: Scope,
  { own, told, others }: Cast,
  room: Layout['room'],
): Promise<string> {
  // An archive that cannot be read costs the brief that part, and no more.
  const subject = told && (await (own ? subjectOf : recapOf)(context, told).catch(() => undefined))
  if (!subject) return ''
  return own
    ? stateText(subject, 'This session', room.length)
    : lastSessionLines(subject, { branch: branchAt(folder).branch, isOvertaken: isOvertaken(told, others) }, room)
}

/** From the store as it stands. */
export async function briefingOf(context: Context, scope: Scope, options: BriefOptions = {}): Promise<Briefing> {
  const damaged: Damage[] = []
  const all = await sessionsIn(context, scope, damaged)
  const moments = await momentsIn(context, scope)
  // A cache that cannot be had, as on a full disk, costs the brief its lessons and no more.
  const learned = await knowledgeOf(context, scope, all, options.client).catch(() => undefined)
  const knowledge = learned ?? NOTHING_KNOWN
  const { main } = context.clients
  const { profile, wiring } = options.client ? context.clients.of({ client: options.client }) : main
  const { lacking, files: wiringFiles } = await wiring.lackingHooks(scope.folder ?? undefined)
  if (!moments.briefEnabled) return { brief: NO_BRIEF, knowledge, moments, wiringFiles }

  const cast = castOf(all, scope, options)
  let outage: string | undefined
  const notes = await unlessDown(listNotes(context, scope), (reason) => (outage = reason))
  const offers = await listOffers(context, scope).catch(() => undefined)
  const layout = new Layout(BRIEF_LENGTH, moments.briefTokens * (cast.own ? SHARES.listsAfterCompaction : 1) - 1)
  const [head, end] = [layout.take(headOf(cast, profile)), layout.take(`\n${HANDOVER_END}\n`)]
  const stateTokens = cast.own ? 0 : Math.min(layout.room.tokens, SHARES.lastSession * moments.briefTokens)
  layout.room.tokens -= stateTokens

  const gaps = gapsOf(damaged, { 'notes and journal': notes, lessons: learned })
  if (!offers) gaps.push('What was accepted from teammates cannot be read. "carryover offers" says why.')
  if (outage) gaps.push(clip(outage, OUTAGE_LENGTH))
  const missing = layout.lay({
    heading: 'Missing from this brief',
    lines:
      lacking.length > 0 ? [...gaps, lacksRecall(profile === main.profile ? '' : ` --client ${profile.id}`)] : gaps,
    noun: 'line',
    command: 'doctor',
    most: { length: Infinity },
  })
  const keepits = layKeepits(layout, cast)
  const noted = layNotes(layout, notes ?? [], knowledge.lessons)
  const accepted = layOffers(layout, offers ?? [])
  const lessons = LessonKind.options.map((kind) => layLessons(layout, knowledge.lessons, kind, noted.noteIds))
  const open = await layOpenWork(context, layout, scope, cast, knowledge)
  const files = cast.own ? '' : layFiles(layout, knowledge)
  const state = await stateOf(context, scope, cast, { length: layout.room.length, tokens: stateTokens })

  const body = [keepits.text, noted.text, accepted, ...lessons, files, open, layout.withheldText(), state].join('')
  const text = body || gaps.length > 0 ? `${head}${defuseHandovers(missing.text + body)}${end}` : ''
  const sessionId = (state && cast.told?.session.sessionId) || null
  return {
    brief: { text, tokens: estimateTokens(text), pinsLeftOut: keepits.pinsLeftOut, sessionId },
    knowledge,
    moments,
    wiringFiles,
    outage,
  }
}
