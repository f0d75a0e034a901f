// The manifest's format. docs/storage.md describes it.
import {
  ClientId,
  Composition,
  CompositionId,
  CompressionFigures,
  CompressionSettings,
  Count,
  FileName,
  Keepit,
  PerFormat,
  ProjectId,
  Repository,
  SessionFacts,
  SessionId,
  SettingOverrides,
  VersionId,
  Weight,
} from '@carryover/shared'
import { z } from 'zod'
import { entryOf } from '../system/json'

export const MANIFEST_VERSION = '2.0.0'

export const Archive = z.object({
  generation: Count,
  bytes: Count,
  gzipBytes: Count,
  /** Of the source's two ends, to tell growth from change. */
  headHash: z.string(),
  tailHash: z.string(),
  /** Of all of it: each gzip member's hash, chained to the one before. */
  chainHash: z.string(),
})
export type Archive = z.infer<typeof Archive>

/** What a side file has held. Its copy, or an earlier generation of that, begins with these bytes. */
export const SideFileHash = z.object({ name: z.string(), bytes: Count, sha256: z.string() })
export type SideFileHash = z.infer<typeof SideFileHash>

export const StoredKeepit = Keepit.pick({
  markerId: true,
  turn: true,
  messageUuid: true,
  content: true,
  context: true,
  position: true,
  author: true,
  origin: true,
  confirmed: true,
  markerDigits: true,
  createdAt: true,
}).extend({
  line: Count,
  /** As the marker has it. */
  weight: Weight,
  /** As a person has set it since. */
  chosenWeight: Weight.optional(),
})
export type StoredKeepit = z.infer<typeof StoredKeepit>

export const StoredVersion = CompressionFigures.extend({
  versionId: VersionId,
  /** The name of its two files, without .md and .jsonl. */
  file: FileName,
  createdAt: z.string(),
  settings: CompressionSettings,
  fileSizes: PerFormat(Count),
  /** A hash of the conversation, keepits and masking that it was made from. */
  basis: z.string(),
})
export type StoredVersion = z.infer<typeof StoredVersion>

/** The figures of a session that are sums over its turns. */
export const Tally = SessionFacts.pick({ originalTokens: true, originalMessages: true, turnCount: true }).extend({
  textBytes: Count,
  contentHash: z.string(),
})
export type Tally = z.infer<typeof Tally>

/** A prompt near the end, and the tally of all before it. A session that grows is read from there. */
export const Settled = z.object({
  at: z.object({ number: Count, offset: Count, uuid: z.string() }),
  tally: Tally,
  isTitleCustom: z.boolean(),
})
export type Settled = z.infer<typeof Settled>

export const StoredSession = SessionFacts.extend({
  sessionId: SessionId,
  client: ClientId.default('claude-code'),
  nativeId: z.string().default(''),
  originalFile: z.string(),
  registeredAt: z.string(),
  lastAccessed: z.string(),
  archive: Archive,
  sideFiles: z.array(SideFileHash).optional(),
  /** A repair saved it from a damaged file, so a copy that differs is the better one. */
  isSalvaged: z.boolean().optional(),
  /** It came in an export without originals. */
  lacksOriginal: z.boolean().optional(),
  /** For each place where it was found, a hash of the sizes and times of its files when last archived. */
  sources: z.record(z.string(), z.string()),
  /** Subagents' files that lay beside it, by name. */
  looseAgents: z.array(FileName),
  /** Where a weight was changed in the source, and the digits that the archive has there. */
  patches: z.array(z.object({ offset: Count, archived: z.string().regex(/^[\d.,-]+$/) })),
  ...Tally.shape,
  turnLines: z.array(Count),
  settled: Settled.optional(),
  /** The reader and masking that the facts came from. Under any other, they are worked out again. */
  describedWith: z.string(),
  /** The hand-overs that it was given. */
  startedFrom: z.array(z.string()),
  keepitMarkers: z.array(StoredKeepit),
  compressions: z.array(StoredVersion),
  lastVersionNumber: Count,
})
export type StoredSession = z.infer<typeof StoredSession>

export const StoredComposition = Composition.omit({
  projectId: true,
  outputFile: true,
  usedInSessions: true,
  downloadUrls: true,
}).extend({
  folder: FileName,
  isMasked: z.boolean(),
  /** What a session that starts from it inherits. */
  keepits: z.array(Keepit.pick({ content: true, weight: true, author: true, confirmed: true })),
})
export type StoredComposition = z.infer<typeof StoredComposition>

export const Manifest = z.object({
  version: z.literal(MANIFEST_VERSION),
  projectId: ProjectId,
  originalPath: z.string().nullable(),
  displayName: z.string(),
  repository: Repository.nullable(),
  createdAt: z.string(),
  lastModified: z.string(),
  settings: SettingOverrides,
  links: z.array(ProjectId),
  sessions: z.record(SessionId, StoredSession),
  trash: z.record(SessionId, StoredSession.extend({ trashedAt: z.string() })),
  /** Sync must not add these again. */
  purged: z.array(SessionId),
  /** When each was retired, by a hash of its text. */
  retiredKeepits: z.record(z.string(), z.string()),
  compositions: z.record(CompositionId, StoredComposition),
})
export type Manifest = z.infer<typeof Manifest>

export function newManifest(projectId: ProjectId): Manifest {
  const now = new Date().toISOString()
  return {
    version: MANIFEST_VERSION,
    projectId,
    originalPath: null,
    displayName: projectId,
    repository: null,
    createdAt: now,
    lastModified: now,
    settings: {},
    links: [],
    sessions: {},
    trash: {},
    purged: [],
    retiredKeepits: {},
    compositions: {},
  }
}

/** A session's entry, whether it is registered or in the trash. */
export const heldIn = (manifest: Manifest | undefined, sessionId: string): StoredSession | undefined =>
  entryOf(manifest?.sessions, sessionId) ?? entryOf(manifest?.trash, sessionId)

export const isRemovedFrom = ({ trash, purged }: Manifest, sessionId: SessionId): boolean =>
  Object.hasOwn(trash, sessionId) || purged.includes(sessionId)
