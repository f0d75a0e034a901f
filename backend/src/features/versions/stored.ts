// Versions that exist.
import { join } from 'node:path'
import {
  CarryoverError,
  keepitStatsOf,
  type Session,
  type SessionId,
  type Version,
  type VersionId,
} from '@carryover/shared'
import { activeKeepits } from '../../catalog/keepits/view'
import { getLocated, sessionIn, type Located } from '../../catalog/sessions/lookup'
import { basisOf, compositionsUsing, versionView } from '../../catalog/sessions/versions'
import { getSession } from '../../catalog/sessions/view'
import { openSession } from '../../ingest/register'
import { LOCKS } from '../../store/locks'
import type { StoredVersion } from '../../store/manifest'
import { isOwnText, removeTexts, setStrayAside } from '../../store/texts'
import { listFolder } from '../../system/folders'
import type { Context } from '../context'
import { versionIn, versionStem } from './content'

function originalView(located: Located): Version {
  const { sessionId, registeredAt: createdAt, originalTokens, originalMessages, textBytes, archive } = located.session
  const keepits = activeKeepits(located).map(({ markerId, weight }) => ({
    markerId,
    weight,
    status: 'preserved' as const,
  }))
  return versionView(located, {
    versionId: 'original',
    file: sessionId,
    createdAt,
    settings: null,
    originalTokens,
    outputTokens: originalTokens,
    outputMessages: originalMessages,
    compressionRatio: 1,
    keepits,
    keepitStats: keepitStatsOf(keepits),
    warnings: [],
    fileSizes: { md: textBytes, jsonl: archive.bytes },
    basis: basisOf(located),
  })
}

export async function listVersions(context: Context, sessionId: SessionId): Promise<Version[]> {
  const located = await openSession(context, sessionId)
  return [originalView(located), ...located.session.compressions.map((version) => versionView(located, version))]
}

export async function getVersion(context: Context, sessionId: SessionId, versionId: VersionId): Promise<Version> {
  const located = await openSession(context, sessionId)
  return versionId === 'original' ? originalView(located) : versionView(located, versionIn(located.session, versionId))
}

/** The reference goes first, so a crash leaves stray files and never a version without its text. */
async function discard(context: Context, located: Located, versions: StoredVersion[]): Promise<void> {
  await context.store.manifests.updateSession(located.manifest.projectId, located.session.sessionId, (manifest) => {
    const session = sessionIn(manifest, located.session.sessionId)
    session.compressions = session.compressions.filter(
      ({ versionId }) => !versions.some((version) => version.versionId === versionId),
    )
  })
  for (const version of versions) await removeTexts(versionStem(context, located, version))
}

/** The stems of the versions that are on disk and not listed. */
function straysOf({ store }: Context, { manifest, session }: Located, only?: VersionId): string[] {
  const { versions } = store.paths.session(manifest.projectId, session.sessionId)
  return listFolder(versions).flatMap((name) => {
    const [, stem = '', id] = /^((v\d+)_.+)\.md$/.exec(name) ?? []
    const isStray = id && (only ?? id) === id && !session.compressions.some(({ file }) => file === stem)
    return isStray ? join(versions, stem) : []
  })
}

/** Whether a delete of this version had been stopped halfway. */
async function finishDeleting(context: Context, located: Located, versionId: VersionId): Promise<boolean> {
  const { sessionId } = located.session
  if (straysOf(context, located, versionId).length === 0) return false
  // A compression that is running has such files too, until it lists them.
  return context.store.lock(LOCKS.compression(sessionId), async () => {
    const [stem] = straysOf(context, await getLocated(context, sessionId), versionId)
    if (!stem || !(await isOwnText(stem))) return false
    await removeTexts(stem)
    return true
  })
}

export async function deleteVersion(
  context: Context,
  sessionId: SessionId,
  versionId: VersionId,
  force = false,
): Promise<Session> {
  const located = await getLocated(context, sessionId)
  if (versionId === 'original')
    throw new CarryoverError(
      'VALIDATION_ERROR',
      'The original is not a stored version. To be rid of it, remove the session.',
    )
  const isListed = located.session.compressions.some((one) => one.versionId === versionId)
  if (!isListed && (await finishDeleting(context, located, versionId))) return getSession(context, sessionId)
  const version = versionIn(located.session, versionId)
  const usedInCompositions = compositionsUsing(located, versionId)
  if (usedInCompositions.length > 0 && !force) {
    const names = usedInCompositions.map(({ name }) => `"${name}"`).join(', ')
    throw new CarryoverError(
      'VERSION_IN_USE',
      `${versionId} is used in ${names}. Delete it with force; compositions keep their own text.`,
      { usedInCompositions },
    )
  }
  await discard(context, located, [version])
  return getSession(context, sessionId)
}

/** Keeps the newest versions that the config allows, and any that a composition uses. Call it under the compression lock. */
export async function applyRetention(context: Context, located: Located): Promise<void> {
  for (const stem of straysOf(context, located)) await setStrayAside(context.store.paths, stem)
  const count = located.config.storage.compressionRetention
  const older = count === 'all' ? [] : located.session.compressions.slice(0, -count)
  const unused = older.filter(({ versionId }) => compositionsUsing(located, versionId).length === 0)
  if (unused.length > 0) await discard(context, located, unused)
}
