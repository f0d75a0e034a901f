import {
  CarryoverError,
  survives,
  type CompressionSettingsInput,
  type DecayPreview,
  type Keepit,
  type ProjectId,
  type SessionId,
} from '@carryover/shared'
import { keepitView } from '../../catalog/keepits/view'
import { getManifest, locatedIn } from '../../catalog/projects/lookup'
import { dateOf, distanceOf, matchId, type Located } from '../../catalog/sessions/lookup'
import { thresholdOf } from '../../compress/compress'
import { openSession } from '../../ingest/register'
import type { Context } from '../context'
import { resolveSettings } from '../versions/settings'

const keepitsOf = (located: Located): Keepit[] =>
  located.session.keepitMarkers.map((keepit) => keepitView(located, keepit))

export const keepitNotFound = (markerId: string): CarryoverError =>
  new CarryoverError('KEEPIT_NOT_FOUND', `There is no keepit "${markerId}" here. See them with "carryover keepits".`, {
    markerId,
  })

export const listKeepits = async (context: Context, sessionId: SessionId): Promise<Keepit[]> =>
  keepitsOf(await openSession(context, sessionId))

/** The newest session's first: of these projects, or of all. */
export async function listAllKeepits(context: Context, projectIds?: ProjectId[]): Promise<Keepit[]> {
  const manifests = (await context.store.manifests.all()).manifests.filter(
    ({ projectId }) => projectIds?.includes(projectId) ?? true,
  )
  return (await locatedIn(context, manifests))
    .sort((a, b) => (dateOf(a.session) < dateOf(b.session) ? 1 : -1))
    .flatMap(keepitsOf)
}

export const listProjectKeepits = async (context: Context, projectId: ProjectId): Promise<Keepit[]> =>
  listAllKeepits(context, [(await getManifest(context, projectId)).projectId])

/** The keepit with this id, or this start of one, in any session. */
export async function findKeepit(context: Context, typed: string): Promise<Keepit> {
  const keepits = await listAllKeepits(context)
  const markerId = matchId(
    typed,
    keepits.map((keepit) => keepit.markerId),
    'keepits',
  )
  const found = keepits.find((keepit) => keepit.markerId === markerId)
  if (!found) throw keepitNotFound(typed)
  return found
}

/** By the threshold alone. Whether the survivors also fit a budget, a version's preview tells. */
export async function previewDecay(
  context: Context,
  sessionId: SessionId,
  input: CompressionSettingsInput,
): Promise<DecayPreview> {
  const located = await openSession(context, sessionId)
  const { keepitDecay } = located.config
  const settings = resolveSettings(input, located.config, await distanceOf(context, located))
  const threshold = thresholdOf(settings, located.session.originalTokens, keepitDecay)
  const keepits = keepitsOf(located).filter(({ retired }) => !retired)
  const surviving = keepits.filter(
    ({ weight }) => settings.keepitMode !== 'ignore' && survives(weight, threshold, keepitDecay),
  )
  return { threshold, surviving, summarized: keepits.filter((keepit) => !surviving.includes(keepit)) }
}
