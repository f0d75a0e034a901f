import { z } from 'zod'
import { ClientId, ClientInfo } from './clients'
import { Count, ProjectId, SessionId } from './ids'
import { Keepit } from './keepits'
import { Exchange } from './remotes'
import { Engine } from './settings'
import { Version } from './versions'

export const LineWarning = z.object({ line: Count, message: z.string() })
export type LineWarning = z.infer<typeof LineWarning>

/** What reading a transcript tells about it. */
export const SessionFacts = z.object({
  title: z.string(),
  originalTokens: Count,
  originalMessages: Count,
  turnCount: Count,
  firstTimestamp: z.string().nullable(),
  lastTimestamp: z.string().nullable(),
  metadata: z.object({
    cwd: z.string().nullable(),
    projectName: z.string().nullable(),
    gitBranch: z.string().nullable(),
    claudeVersion: z.string().nullable(),
  }),
  warnings: z.array(LineWarning),
})
export type SessionFacts = z.infer<typeof SessionFacts>

/** Whose session it is. */
export const Origin = z.object({
  client: ClientId,
  nativeId: z.string().describe("The client's own id for it."),
  author: z.string().optional().describe('The teammate who shared it. Its title then begins with that name.'),
})
export type Origin = z.infer<typeof Origin>

export const Session = SessionFacts.extend({
  sessionId: SessionId,
  ...Origin.shape,
  projectId: ProjectId,
  originalFile: z.string().describe('Where the transcript was found. It may be gone.'),
  originalBytes: Count,
  archivedBytes: Count,
  generation: Count.describe('Rises when the source is rewritten; the earlier ones stay readable.'),
  registeredAt: z.string(),
  lastAccessed: z.string(),
  versionCount: Count,
  keepitMarkers: z.array(Keepit),
  compressions: z.array(Version),
})
export type Session = z.infer<typeof Session>

/** One row of the list of sessions, whether in memory, on disk or both. */
export const SessionListing = z.object({
  sessionId: SessionId,
  ...Origin.shape,
  projectId: ProjectId,
  projectName: z.string(),
  title: z.string(),
  gitBranch: z.string().nullable(),
  lastTimestamp: z.string(),
  registered: z.boolean(),
  removed: z.boolean().describe('Always false: a removed session is listed in the trash alone.'),
  onDisk: z.boolean().describe('Its client still has the transcript.'),
  hasOriginal: z.boolean().describe('Memory has the transcript. One imported without it has only its versions.'),
  originalBytes: Count,
  originalTokens: Count.nullable().describe('Null until the session is in memory.'),
  turnCount: Count.nullable(),
  keepitCount: Count.nullable(),
  versionCount: Count,
})
export type SessionListing = z.infer<typeof SessionListing>

export const TrashedSession = Session.pick({
  sessionId: true,
  client: true,
  nativeId: true,
  projectId: true,
  title: true,
  archivedBytes: true,
  versionCount: true,
}).extend({
  trashedAt: z.string(),
  onDisk: z.boolean().describe('Where this is false, the trash holds the only copy.'),
})
export type TrashedSession = z.infer<typeof TrashedSession>

export const Purged = z.object({
  sessionId: SessionId,
  quotedIn: Version.shape.usedInCompositions.describe('Compositions that still hold text of it.'),
  setAside: z.array(z.string()).optional().describe('Damaged files that a repair kept, and that may hold text of it.'),
})
export type Purged = z.infer<typeof Purged>

export const SyncReport = z.object({
  remotes: z.array(Exchange).optional().describe('From the command line, where the store has any.'),
  searched: z.array(z.string()),
  added: z.array(SessionId),
  updated: z.array(SessionId),
  unchanged: Count,
  skipped: z.array(z.object({ file: z.string(), reason: z.string() })),
  failed: z.array(z.object({ file: z.string(), code: z.string(), message: z.string() })),
  warnings: z.array(z.object({ file: z.string(), message: z.string() })),
  behind: z
    .array(z.object({ projection: z.string(), code: z.string(), message: z.string() }))
    .describe('What is derived from sessions and could not be brought up to date. Each is among the warnings too.'),
})
export type SyncReport = z.infer<typeof SyncReport>

export const Status = z.object({
  version: z.string(),
  home: z.string(),
  command: z.string().describe('What to type in a shell on this machine to run Carryover.'),
  searched: z.array(z.string()).describe('Where transcripts are looked for.'),
  clients: z.array(ClientInfo).describe('The first is the one that resumes a hand-over.'),
  demo: z.boolean(),
  warnings: z.array(z.string()).describe('One for each project that cannot be read.'),
  engines: z.array(Engine).describe('Those that the environment has set up.'),
})
export type Status = z.infer<typeof Status>
