// Recall with the store open: for the command line and the app, and to make the guide that the hooks go by.
import { estimateTokens, RecallRequest, shortId, validate, type Moments, type Recall } from '@carryover/shared'
import { maskOf } from '../../catalog/masking'
import { isExcluded, withoutExcluded } from '../../catalog/projects/exclusion'
import { momentsOf } from '../../catalog/projects/overrides'
import type { Scope } from '../../catalog/projects/scope'
import { sessionsIn } from '../../catalog/sessions/in-scope'
import { writeCached } from '../../store/cache'
import { stampedName, stampsOf, type Stamped, type StampedKey } from '../../store/stamped'
import type { Context } from '../context'
import { resumesWork } from '../journal/wording'
import { instructionPaths } from '../lessons/instructions'
import type { Knowledge } from '../lessons/knowledge'
import { currentKnowledge } from '../lessons/lessons'
import { DIGESTS } from '../lessons/tables'
import { distinctTerms } from '../lessons/terms'
import { answerFor } from './answer'
import { GUIDE_FOLDER, type Guide } from './guide'
import { byPlace, fullState } from './last-state'

/** A worktree goes by its own settings, and else by those of its siblings. */
export async function momentsIn(context: Context, scope: Scope): Promise<Moments> {
  const [{ store }, { projectId, projectIds }] = [context, scope]
  const [config, { manifests }] = [await store.config.read(), await store.manifests.projects()]
  const family = manifests.filter((one) => projectIds.includes(one.projectId))
  const own = family.find((one) => one.projectId === projectId)
  const moments = [...family, own].reduce((known, one) => momentsOf(known, one?.settings), momentsOf(config.defaults))
  return (await isExcluded(context, scope))
    ? { ...moments, briefEnabled: false, promptRecallEnabled: false, failureRecallEnabled: false }
    : moments
}

/** What is in memory of an excluded project can be searched, and is handed to no session unasked. */
export async function withoutExcludedSiblings(context: Context, scope: Scope): Promise<Scope> {
  const included = await withoutExcluded(context, scope.projectIds)
  return { ...scope, projectIds: scope.projectIds.filter((id) => id === scope.projectId || included.includes(id)) }
}

/** Those that stand as lessons, and tasks that have not run often enough to be one. */
function commandsOf({ lessons, tasks }: Knowledge): string[] {
  const statuses = new Map(
    lessons.flatMap(
      ({
        lesson: {
          kind,
          evidence: [latest],
          status,
        },
      }) => (kind === 'command' && latest ? [[latest.quote, status] as const] : []),
    ),
  )
  const standing = [...statuses].flatMap(([line, status]) => (['learned', 'confirmed'].includes(status) ? line : []))
  return [...standing, ...tasks.filter((task) => !statuses.has(task))]
}

export function guideOf({ projectIds }: Scope, moments: Moments, knowledge: Knowledge): Guide {
  const { lessons, retired, folders, showsSecrets } = knowledge
  const pitfalls = lessons.filter(({ lesson }) => lesson.kind === 'pitfall')
  const closed = lessons.filter(({ lesson }) => lesson.status === 'dismissed' || lesson.statedIn !== null)
  return {
    ...moments,
    projectIds,
    showsSecrets,
    folder: folders[0] ?? null,
    muted: closed.flatMap(({ lesson, keys }) => (lesson.kind === 'pitfall' ? keys : [])),
    wordings: Object.fromEntries(
      pitfalls.flatMap(({ lesson, keys }) => (lesson.isEdited ? keys.map((key) => [key, lesson.text]) : [])),
    ),
    commands: commandsOf(knowledge),
    withheld: [
      ...retired,
      ...closed.flatMap(({ lesson }) =>
        lesson.kind === 'rule' ? lesson.evidence.map(({ quote }) => distinctTerms(quote)) : [],
      ),
    ],
  }
}

/** Taken before the guide is made, so that a change meanwhile leaves it stale. */
export const guideStamps = ({ store: { paths } }: Context, { projectIds, folder }: Scope): Record<string, string> =>
  stampsOf([
    paths.config,
    paths.verdictChange,
    ...projectIds.map((id) => paths.project(id).manifest),
    ...instructionPaths(folder ? [folder] : []),
  ])

export const keepGuide = (
  { store }: Context,
  key: StampedKey,
  value: Guide,
  stamps: Record<string, string>,
): Promise<void> =>
  writeCached(store.paths, stampedName(GUIDE_FOLDER, key), { key, value, stamps } satisfies Stamped<Guide>)

export async function lastSessionText(context: Context, scope: Scope, sessionId?: string): Promise<Recall> {
  const sessions = (await sessionsIn(context, scope)).filter(({ session }) => session.sessionId !== sessionId)
  const [last] = byPlace(sessions, scope, scope.folder ?? undefined)
  const text = last ? await fullState(context, last) : ''
  const why = last
    ? "A session's first prompt that says only to go on gets the last session's state."
    : 'There is no earlier session.'
  return {
    text,
    tokens: estimateTokens(text),
    reasons: [{ reference: last ? shortId(last.session.sessionId) : null, why }],
  }
}

/** What a new session would be given for this prompt or failure, and why. */
export async function recall(context: Context, whole: Scope, input: RecallRequest): Promise<Recall> {
  const scope = await withoutExcludedSiblings(context, whole)
  const { text, isError } = validate(RecallRequest, input)
  const moments = await momentsIn(context, scope)
  if (!isError && moments.promptRecallEnabled && resumesWork(text)) return lastSessionText(context, scope)
  const guide = guideOf(scope, moments, await currentKnowledge(context, scope))
  const digests = context.caches.of(DIGESTS)
  const occasion = {
    moment: isError ? 'failure' : 'prompt',
    text: maskOf(await context.store.config.read())(text),
  } as const
  const answer = digests.exists ? await digests.use(async (sqlite) => answerFor(sqlite, guide, occasion)) : undefined
  const reasons = answer?.lines.map(({ reference, why }) => ({ reference, why })) ?? []
  return {
    text: answer?.text ?? '',
    tokens: estimateTokens(answer?.text ?? ''),
    reasons: reasons.length > 0 ? reasons : [{ reference: null, why: answer?.silence ?? 'No session is in memory.' }],
  }
}
