// From an archive or a file to a conversation that may be shown.
import { stat } from 'node:fs/promises'
import { CarryoverError, SessionId, type Config } from '@carryover/shared'
import { sideFilesIn, sideFolderOf, transcriptStem } from '../../clients/claude-code/paths'
import { readConversation, readSubagent, type ReadOptions } from '../../clients/claude-code/reader/read'
import { maskConversation } from '../../compress/masking'
import { maskSecrets, type Mask } from '../../compress/secrets'
import { whyNoSession, type Conversation } from '../../conversation/conversation'
import type { Context } from '../../features/context'
import { readArchive } from '../../store/archive'
import type { Archive } from '../../store/manifest'
import type { SessionPaths } from '../../store/paths'
import { fileBytes } from '../../system/bytes'
import { isGzipError, unlessMissing } from '../../system/errors'
import { fingerprint } from '../../system/hash'
import type { Work } from '../../system/work'
import type { Located } from './lookup'

export type ReadWork = Work & Pick<ReadOptions, 'keepBlocks'>

export const maskOf = ({ redactSecrets }: Config): Mask => (redactSecrets ? maskSecrets : (text) => text)

export const masked = (conversation: Conversation, { redactSecrets }: Config): Conversation =>
  redactSecrets ? maskConversation(conversation) : conversation

export const notATranscript = (path: string, reason: string): CarryoverError =>
  new CarryoverError(
    'NOT_A_TRANSCRIPT',
    `${path} cannot be used: ${reason}. Choose a session's .jsonl file from Claude Code's projects folder.`,
    { filePath: path },
  )

export async function* followed(
  bytes: AsyncIterable<Buffer>,
  total: number,
  { signal, onProgress }: Work,
): AsyncGenerator<Buffer> {
  let done = 0
  for await (const chunk of bytes) {
    signal?.throwIfAborted()
    yield chunk
    onProgress?.({ done: (done += chunk.length), total, label: 'Reading' })
  }
}

/** Not masked. */
export const readArchived = (
  paths: SessionPaths,
  archive: Archive,
  knownTurnLines: number[],
  work: ReadWork = {},
): Promise<Conversation> =>
  readConversation(followed(readArchive(paths, archive), archive.bytes, work), {
    knownTurnLines,
    keepBlocks: work.keepBlocks,
    openSideFile: sideFilesIn(paths.sideFiles),
  })

/** A registered session's conversation, masked. */
export async function conversationOf(
  context: Context,
  { manifest, session, config }: Located,
  work?: ReadWork,
): Promise<Conversation> {
  const key = fingerprint(
    session.sessionId,
    session.archive.chainHash,
    session.contentHash,
    config.redactSecrets,
    !work?.keepBlocks,
  )
  const paths = context.store.paths.session(manifest.projectId, session.sessionId)
  const read = async (): Promise<Conversation> =>
    masked(await readArchived(paths, session.archive, session.turnLines, work), config)
  return readOnce(context, key, session.originalTokens + 1, read)
}

/** Callers that come while it is being read share that reading. If it fails, as by a cancellation, each tries itself. */
export async function readOnce(
  { conversations }: Context,
  key: string,
  size: number,
  read: () => Promise<Conversation>,
): Promise<Conversation> {
  const known = conversations.get(key)
  const shared = known && (await known.catch(() => undefined))
  if (shared) return shared
  const own = read()
  conversations.set(key, own, { size })
  return own
}

export async function sizeOfFile(path: string): Promise<number> {
  const info = await unlessMissing(stat(path))
  if (info?.isDirectory()) throw notATranscript(path, 'it is a folder')
  if (info) return info.size
  throw new CarryoverError('ORIGINAL_FILE_NOT_FOUND', `There is no file ${path}. Check the path.`, { filePath: path })
}

/** A transcript from anywhere, a subagent's too. Not masked. */
export async function readTranscriptFile(path: string, work: ReadWork = {}): Promise<Conversation> {
  const bytes = followed(fileBytes(path), await sizeOfFile(path), work)
  let conversation = await readConversation(bytes, {
    keepBlocks: work.keepBlocks,
    openSideFile: sideFilesIn(sideFolderOf(path)),
  }).catch((error: unknown) => {
    throw isGzipError(error) ? notATranscript(path, 'its gzip data is damaged') : error
  })
  if (whyNoSession(conversation) && conversation.counts.sidechain > 0)
    conversation = await readSubagent(fileBytes(path))
  const reason = whyNoSession(conversation)
  if (reason) throw notATranscript(path, reason)
  return conversation
}

const UUID = /^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$/i

/** A file that Claude Code named goes by its name, and any other by what its records say. */
export function sessionIdOfFile(path: string, recorded: string | null): SessionId {
  const stem = transcriptStem(path)
  const candidates = [UUID.test(stem) ? stem : recorded, stem, fingerprint(path)]
  return SessionId.parse(candidates.find((id) => SessionId.safeParse(id).success))
}

/** Raise it when reading, masking or counting changes, and the next sync describes every session anew. */
const READER_VERSION = 3

export const describerOf = ({ redactSecrets }: Config): string => `${READER_VERSION}${redactSecrets ? '' : ' unmasked'}`
