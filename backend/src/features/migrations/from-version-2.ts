// Format 2.0.0 held Claude Code's sessions alone, all in the manifest, and its reader guessed at encodings.
import { isUtf8 } from 'node:buffer'
import { SessionId } from '@carryover/shared'
import type { StoredSession } from '../../store/manifest'
import type { MigrationPlace } from '../../store/migrate'
import { projectPathsIn, sessionPathsIn, type SessionPaths } from '../../store/paths'
import { fileBytes, gunzipped } from '../../system/bytes'
import type { Encoding } from '../../system/decoding'
import { isGzipError } from '../../system/errors'
import { infoOf } from '../../system/files'
import { isObject, objectOf, objectsOf, parseOrNot, without, type Json } from '../../system/json'
import { readLines } from '../../system/lines'

/** What the reader of 2.0.0 took an archive for, where neither UTF-8 nor a byte-order mark told it. */
async function guessedEncoding(path: string, readsAll: boolean): Promise<Encoding | undefined> {
  for await (const [a, b, c, d] of gunzipped(fileBytes(path, 0, Infinity, 4096))) {
    if (a && b === 0 && d === 0) return 'utf-16le'
    if (a === 0 && b && c === 0) return 'utf-16be'
    break
  }
  for await (const lines of readsAll ? readLines(fileBytes(path)) : [])
    if (
      lines.some(
        ({ bytes }) => !isUtf8(bytes) && !/[\x80-\ufffc]/.test(bytes.toString()) && parseOrNot(bytes.toString()),
      )
    )
      return 'windows-1252'
  return undefined
}

async function encodingsOf(session: Json, places: SessionPaths[]): Promise<StoredSession['encodings']> {
  const current = Number(objectOf(session.archive).generation)
  // A line that needed a guess got a warning.
  const isSuspect = objectsOf(session.warnings).length > 0 || !session.describedWith
  const encodings: StoredSession['encodings'] = {}
  for (const paths of places) {
    const files = new Map([[current, paths.archive]])
    for (let generation = 1; generation < current && infoOf(paths.generation(generation)); generation++)
      files.set(generation, paths.generation(generation))
    for (const [generation, path] of files) {
      // A damaged archive is for `check` to report.
      const encoding =
        infoOf(path) &&
        (await guessedEncoding(path, isSuspect || generation < current).catch((error: unknown) =>
          isGzipError(error) ? undefined : Promise.reject(error),
        ))
      if (encoding) encodings[generation] = encoding
    }
  }
  return Object.keys(encodings).length > 0 ? encodings : undefined
}

async function migrateSessions(sessions: unknown, { paths }: MigrationPlace): Promise<unknown> {
  if (!isObject(sessions)) return sessions
  const migrated: [string, Json][] = []
  for (const [id, session] of Object.entries(sessions)) {
    const { looseAgents, ...rest } = objectOf(session)
    // A crash may have left its files on the other side of the trash.
    const places = [paths, projectPathsIn(paths.trash)].map((place) => sessionPathsIn(place, SessionId.parse(id)))
    const encodings = await encodingsOf(rest, places)
    migrated.push([
      id,
      { client: 'claude-code', nativeId: id, companions: looseAgents, ...rest, ...(encodings && { encodings }) },
    ])
  }
  return Object.fromEntries(migrated)
}

export const fromVersion2 = async (old: Json, place: MigrationPlace): Promise<Json> => ({
  ...without(old, 'checksum'),
  sessions: await migrateSessions(old.sessions, place),
  trash: await migrateSessions(old.trash, place),
})
