// Format 1.x is that of ~/.claude-memory: originals are plain files or links, and its token counts are not ours.
import { stat } from 'node:fs/promises'
import { join } from 'node:path'
import { Config, SessionId, SettingOverrides, Weight } from '@carryover/shared'
import { markerIdOf } from '../../catalog/keepits/markers'
import { readArchived } from '../../catalog/sessions/load-conversation'
import { readConversation, reader } from '../../clients/claude-code/reader/read'
import { projectNameOf } from '../../compress/frame'
import { maskConversation } from '../../compress/masking'
import { maskSecrets } from '../../compress/secrets'
import { describeSession } from '../../ingest/describe-session'
import { updateArchive } from '../../store/archive'
import { joinEntries, newManifest, type StoredKeepit, type StoredSession } from '../../store/manifest'
import { EMPTY } from '../../store/members'
import type { MigrationPlace } from '../../store/migrate'
import { sessionPathsIn } from '../../store/paths'
import { fileBytes } from '../../system/bytes'
import { unlessMissing } from '../../system/errors'
import { objectOf, objectsOf, stringOf, type Json } from '../../system/json'
import { lineOf, textOf } from '../../system/text'
import { migrateCompositions, migrateVersions, timeOf } from './version-1-texts'

/** The old program could change a weight, and kept keepits in the manifest after their transcript had gone. */
function withOldKeepits(sessionId: string, found: StoredKeepit[], old: Json[], hasOriginal: boolean): StoredKeepit[] {
  const given = old.map((keepit) => ({
    content: maskSecrets(textOf(keepit.content).trim()),
    weight: Weight.safeParse(keepit.weight).data ?? 0.5,
    createdAt: timeOf(keepit.createdAt),
  }))
  if (hasOriginal) {
    return found.map((keepit) => {
      const weight = given.find(({ content }) => content === keepit.content)?.weight
      return weight === undefined || weight === keepit.weight ? keepit : { ...keepit, chosenWeight: weight }
    })
  }
  const place = { turn: 1, line: 0, messageUuid: null, context: '', position: { start: 0, end: 0 }, markerDigits: null }
  return given.map((keepit, i) => ({
    ...keepit,
    ...place,
    markerId: markerIdOf(sessionId, 'marked', keepit.content, i),
    author: 'user',
    origin: 'marked',
    confirmed: true,
  }))
}

async function migrateSession(
  sessionId: SessionId,
  old: Json,
  place: MigrationPlace,
  followsLinks: boolean,
): Promise<StoredSession> {
  const paths = sessionPathsIn(place.paths, sessionId)
  let archive: StoredSession['archive'] | undefined
  for (const path of [
    join(place.paths.originals, `${sessionId}.jsonl`),
    followsLinks ? stringOf(old.originalFile) : '',
  ]) {
    const info = await unlessMissing(stat(path))
    if (archive || !info?.isFile()) continue
    await place.transaction.guard(paths.archive)
    archive = await updateArchive(paths, undefined, {
      size: info.size,
      read: (start, end) => fileBytes(path, start, end),
    })
  }
  const conversation = await (archive ? readArchived(reader, paths, { archive, turnLines: [] }) : readConversation([]))
  const description = describeSession(
    sessionId,
    { conversation, shown: maskConversation(conversation) },
    Config.parse({}),
    [],
  )
  const lost = {
    title: `Session ${sessionId}`,
    firstTimestamp: timeOf(old.firstTimestamp),
    lastTimestamp: timeOf(old.lastTimestamp),
    warnings: [{ line: 0, message: 'Its original was already gone when it was migrated.' }],
  }
  const session: StoredSession = {
    ...description,
    ...(!archive && lost),
    sessionId,
    client: 'claude-code',
    nativeId: sessionId,
    originalFile: stringOf(old.originalFile),
    registeredAt: timeOf(old.registeredAt),
    lastAccessed: timeOf(old.lastAccessed ?? old.registeredAt),
    archive: archive ?? { generation: 1, ...EMPTY.content },
    sources: {},
    companions: [],
    patches: [],
    keepitMarkers: withOldKeepits(
      sessionId,
      description.keepitMarkers,
      objectsOf(old.keepitMarkers),
      archive !== undefined,
    ),
    compressions: [],
    lastVersionNumber: 0,
  }
  return { ...session, ...(await migrateVersions(session, objectsOf(old.compressions), place)) }
}

export async function fromVersion1(old: Json, place: MigrationPlace, followsLinks: boolean): Promise<Json> {
  const manifest = joinEntries(newManifest(place.projectId), [])
  for (const [id, session] of Object.entries(objectOf(old.sessions))) {
    const sessionId = SessionId.parse(id)
    manifest.sessions[sessionId] = await migrateSession(sessionId, objectOf(session), place, followsLinks)
  }
  // The old program worked the path out from the folder's name, which loses information.
  const originalPath =
    Object.values(manifest.sessions).find(({ metadata }) => metadata.cwd)?.metadata.cwd ??
    (lineOf(old.originalPath) || null)
  const { defaultCompressionPreset, autoRegisterNewSessions, keepitDecayEnabled } = objectOf(old.settings)
  return {
    ...manifest,
    originalPath,
    displayName: projectNameOf(originalPath) ?? (lineOf(old.displayName) || place.projectId),
    createdAt: timeOf(old.createdAt),
    settings:
      SettingOverrides.safeParse({ defaultCompressionPreset, autoRegisterNewSessions, keepitDecayEnabled }).data ?? {},
    compositions: await migrateCompositions(
      Object.values(objectOf(old.compositions)).map(objectOf),
      { ...manifest, originalPath },
      place,
    ),
  }
}
