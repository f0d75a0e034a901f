// The part of a brief on work that goes on: what is open, what was decided on purpose, and what runs in parallel.
import { chosenIn, countOf, localDay, shortId, type ChoicePoint } from '@carryover/shared'
import { maskOf } from '../../catalog/masking'
import type { Scope } from '../../catalog/projects/scope'
import { dateOf, type Located } from '../../catalog/sessions/lookup'
import { retiredFilterOf } from '../../catalog/sessions/subjects'
import { clip } from '../../compress/cutting'
import { unlessDown } from '../../db/database'
import type { Context } from '../context'
import { decisionLine, openLines } from '../journal/lines'
import { listOpenWork } from '../journal/overview'
import type { Knowledge } from '../lessons/knowledge'
import { groupedPaths } from '../recall/file-lines'
import type { Cast } from './cast'
import { inHandOf } from './in-hand'
import type { Layout } from './layout'

const LISTS = {
  open: { heading: 'Open work', noun: 'open item', command: 'journal', mostLines: 5, most: { share: 0.16 } },
  decisions: { heading: 'Recent decisions', noun: 'decision', command: 'journal', mostLines: 3, most: { share: 0.12 } },
  parallel: {
    heading: 'Other recent work',
    noun: 'parallel session',
    command: 'sessions',
    mostLines: 5,
    most: { share: 0.18 },
  },
}
const [MOST_ENTRIES, TITLE_LENGTH, MOST_FILES] = [500, 120, 4]

function sessionLine({ session, manifest, config }: Located, title: string, here: string, changed: string[]): string {
  const { sessionId, turnCount, metadata } = session
  const facts = [
    localDay(dateOf(session)),
    manifest.projectId !== here && metadata.projectName,
    metadata.gitBranch !== 'HEAD' && metadata.gitBranch,
    countOf(turnCount, 'turn'),
  ]
  const more = changed.length > MOST_FILES ? ` and ${changed.length - MOST_FILES} more` : ''
  const files = changed.length > 0 ? `. Changed: ${groupedPaths(changed.slice(0, MOST_FILES))}${more}` : ''
  return `- ${shortId(sessionId)} ${clip(maskOf(config)(title), TITLE_LENGTH)} (${clip(facts.filter(Boolean).join(', '), 2 * TITLE_LENGTH)})${files}`
}

/** A yes or no to the agent's next step says nothing once that step is past. */
const isGoAhead = (point: ChoicePoint): boolean =>
  /^(?:yes|no|(?:not )?approved|(?:looks|sounds) good|continue|proceed|done)\b/i.test(
    chosenIn(point, point.selected_choice_id) ?? '',
  )

export async function layOpenWork(
  context: Context,
  layout: Layout,
  scope: Scope,
  cast: Cast,
  { changed }: Knowledge,
): Promise<string> {
  const { own, told, others, parallel } = cast
  const work = await unlessDown(listOpenWork(context, { scope }, MOST_ENTRIES, own ? [own, ...others] : others))
  const withoutRetired = told && (await retiredFilterOf(context, told))
  const standing = (lines: string[] = []): string[] => lines.map((line) => withoutRetired?.text(line) ?? line)
  const inHand = inHandOf(work?.intents ?? [], cast)
  // A derived decision belongs to its own piece of work, and is told while that goes on.
  const goesOn = inHand.some(({ session_id }) => session_id === told?.session.sessionId)
  const decisions = work?.decisions.filter(
    (point) =>
      !point.derived || (point.session_id === told?.session.sessionId && (own || (goesOn && !isGoAhead(point)))),
  )
  const titleOf = ({ session: { title } }: Located): string => withoutRetired?.title(title) ?? title
  // A session that only read and talked is in nobody's way.
  const busy = parallel.flatMap((one) => {
    const files = changed.get(one.session.sessionId)
    return files?.length === 0 && one.manifest.projectId === scope.projectId
      ? []
      : sessionLine(one, titleOf(one), scope.projectId, files ?? [])
  })
  return [
    layout.lay({
      ...LISTS.open,
      lines: standing(work && openLines({ ...work, intents: inHand })),
      total: work && openLines(work).length,
    }),
    layout.lay({ ...LISTS.decisions, lines: standing(decisions?.map((point) => decisionLine(point))) }),
    layout.lay({ ...LISTS.parallel, lines: busy, total: parallel.length }),
  ]
    .map(({ text }) => text)
    .join('')
}
