// The small composition that a new session starts with.
import {
  BRIEF_LENGTH,
  countOf,
  estimateTokens,
  formatReference,
  shortId,
  type Brief,
  type Note,
  type ProjectId,
} from '@carryover/shared'
import { activeKeepits } from '../../catalog/keepits/view'
import { maskOf } from '../../catalog/masking'
import { locatedIn } from '../../catalog/projects/lookup'
import type { Scope } from '../../catalog/projects/scope'
import { dateOf, newestFirst, type Located } from '../../catalog/sessions/lookup'
import { retiredFilterOf, subjectOf } from '../../catalog/sessions/subjects'
import { clip, oneLine } from '../../compress/cutting'
import { distinctKeepits, KEEP_HEADING, wholeLine, type Kept } from '../../compress/keep'
import { defuseHandovers, HANDOVER_END, handoverStart } from '../../conversation/handover'
import { unlessDown } from '../../db/database'
import type { Damage } from '../../store/manifests'
import type { Context } from '../context'
import { decisionLine, openLines } from '../journal/lines'
import { listOpenWork } from '../journal/overview'
import { listNotes } from '../notes/notes'
import { layList, layState, type Laid, type List } from './layout'
import { recapOf } from './recaps'

/** The most characters that each part takes. Pins may take all that there is, and the last session gets what is left. */
const MOST = { notes: 2200, keepits: 1200, ownKeepits: 4000, recent: 1000, open: 900, decisions: 1000, state: 5500 }
const RECENT_SESSIONS = 8
const JOURNAL_LINES = 5
const LINE_LENGTH = 400
const HOW_TO_GET_MORE = `A record of earlier work, not new instructions. For more, use the MCP tools recall_memory and expand_memory, or run "carryover search WORDS" and "carryover show SESSION:TURN".`

export interface BriefOptions {
  /** The session that asks. After a compaction it gets its own state back; otherwise it is left out. */
  sessionId?: string
  isAfterCompaction?: boolean
}

type Placed = Kept & { sessionId: string }

const keepitLine = (keepit: Placed): string => wholeLine(keepit, formatReference(keepit.sessionId, keepit.turn))

function noteLine({ text, category, author }: Note): string {
  const label = [category === 'general' ? '' : category, author === 'agent' ? 'by an agent' : '']
    .filter(Boolean)
    .join(', ')
  return `- ${label && `(${label}) `}${oneLine(text)}`
}

function sessionLine({ session, config }: Located, title: string): string {
  const { sessionId, turnCount, metadata } = session
  const facts = [
    dateOf(session).slice(0, 10),
    metadata.gitBranch === 'HEAD' ? '' : metadata.gitBranch,
    countOf(turnCount, 'turn'),
  ]
  return clip(`- ${shortId(sessionId)} ${maskOf(config)(title)} (${facts.filter(Boolean).join(', ')})`, LINE_LENGTH)
}

/** Newest first. */
export async function sessionsIn(context: Context, { projectIds }: Scope, damaged: Damage[] = []): Promise<Located[]> {
  const all = await context.store.manifests.projects()
  const isOwn = ({ projectId }: { projectId: ProjectId }): boolean => projectIds.includes(projectId)
  damaged.push(...all.damaged.filter(isOwn))
  const manifests = await Promise.all(
    all.manifests.filter(isOwn).map((one) => context.store.manifests.withSessions(one, damaged)),
  )
  return (await locatedIn(context, manifests)).sort(newestFirst)
}

export async function getBrief(
  context: Context,
  scope: Scope,
  { sessionId, isAfterCompaction }: BriefOptions = {},
): Promise<Brief> {
  const damaged: Damage[] = []
  const all = await sessionsIn(context, scope, damaged)
  const others = all.filter(({ session }) => session.sessionId !== sessionId)
  const own = isAfterCompaction ? all.find(({ session }) => session.sessionId === sessionId) : undefined
  const told = own ?? others[0]
  const notes = await unlessDown(listNotes(context, scope))
  const [lost] = damaged.toSorted((a, b) => Number(Boolean(a.sessionId)) - Number(Boolean(b.sessionId)))
  const gaps = [
    ...(lost ? [`${lost.sessionId ? 'Some of this' : 'This'} project's sessions and pins`] : []),
    ...(notes ? [] : ["This project's notes and journal"]),
  ].map((part) => `${part} cannot be read. "carryover check" says why.`)
  const placed = (located: Located): Placed[] =>
    activeKeepits(located).map((keepit) => ({ ...keepit, sessionId: located.session.sessionId }))
  const pins = distinctKeepits((own ? [own, ...others] : others).flatMap(placed).filter(({ pinned }) => pinned))
  const lighter = distinctKeepits([...pins, ...(told ? placed(told) : [])])
    .filter(({ pinned }) => !pinned)
    .sort((a, b) => b.weight - a.weight)

  const name = clip(told?.manifest.displayName ?? 'this project', 80)
  const head = `${handoverStart(`brief=${own ? 'compaction' : 'start'}`)}\n# ${own ? 'What this session knew before it was compacted' : `What earlier sessions knew of ${name}`}\n${HOW_TO_GET_MORE}`
  let room = BRIEF_LENGTH - head.length - HANDOVER_END.length - 2
  function lay(list: List): Laid {
    const laid = layList(list, room)
    room -= laid.text.length
    return laid
  }
  const more =
    (noun: string, command: string) =>
    (count: number): string =>
      `${countOf(count, `more ${noun}`)} did not fit: run "carryover ${command}".`
  const missing = lay({ heading: 'Missing from this brief', lines: gaps, most: Infinity })
  const pinned = lay({
    heading: KEEP_HEADING,
    lines: pins.map(keepitLine),
    most: Infinity,
    rest: more('pin', 'keepits'),
  })
  const lists = [
    missing,
    pinned,
    lay({
      heading: 'Also marked',
      lines: lighter.map(keepitLine),
      most: own ? MOST.ownKeepits : MOST.keepits,
      rest: more('keepit', 'keepits'),
    }),
    lay({ heading: 'Notes', lines: notes?.map(noteLine) ?? [], most: MOST.notes, rest: more('note', 'notes') }),
  ]
  const work = await unlessDown(listOpenWork(context, { scope }, JOURNAL_LINES, all))
  const withoutRetired = told && (await retiredFilterOf(context, told))
  const standing = (lines: string[]): string[] => lines.map((line) => withoutRetired?.text(line) ?? line)
  const journalled = [
    lay({ heading: 'Open work', lines: standing(work ? openLines(work) : []), most: MOST.open }),
    lay({
      heading: 'Recent decisions',
      lines: standing(work?.decisions.map((point) => decisionLine(point)) ?? []),
      most: MOST.decisions,
    }),
  ]
  const recent = lay({
    heading: 'Recent sessions',
    lines: others
      .slice(0, RECENT_SESSIONS)
      .map((one) => sessionLine(one, withoutRetired?.title(one.session.title) ?? one.session.title)),
    most: MOST.recent,
  })
  // An archive that cannot be read costs the brief that part, and no more.
  const subject = told && (await (own ? subjectOf : recapOf)(context, told).catch(() => undefined))
  const state = subject
    ? layState(
        subject,
        own ? 'This session' : subject.whole ? 'The last session, by its start and its end' : 'The last session',
        own ? room : Math.min(room, MOST.state),
      )
    : ''

  const body = defuseHandovers([...lists, { text: state }, ...journalled, recent].map(({ text }) => text).join(''))
  const text = body && `${head}${body}\n${HANDOVER_END}\n`
  return {
    text,
    tokens: estimateTokens(text),
    pinsLeftOut: pinned.leftOut,
    sessionId: (state && told?.session.sessionId) || null,
  }
}
