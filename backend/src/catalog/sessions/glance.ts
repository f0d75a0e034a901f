import { stat } from 'node:fs/promises'
import { glanceAt } from '../../clients/claude-code/reader/read'
import { titleOf } from '../../compress/frame'
import { maskConversation } from '../../compress/masking'
import { whyNoSession } from '../../conversation/conversation'
import type { Context, Glance } from '../../features/context'
import { isGzipError, unlessMissing } from '../../system/errors'
import { notATranscript } from './load-conversation'

/** Enough of a transcript to list it. Undefined where the file has gone. */
export async function glance(
  context: Context,
  path: string,
): Promise<(Glance & { bytes: number; modifiedAt: string }) | undefined> {
  const info = await unlessMissing(stat(path))
  if (!info?.isFile()) return undefined
  const { redactSecrets } = await context.store.config.read()
  const key = `${path} ${info.size} ${info.mtimeMs} ${redactSecrets}`
  let seen = context.glances.get(key)
  if (!seen) {
    const conversation = await glanceAt(path, info.size).catch((error: unknown) => {
      throw isGzipError(error) ? notATranscript(path, 'its gzip data is damaged') : error
    })
    const { sessionId, cwd, gitBranch, lastTimestamp } = conversation
    const title = titleOf(redactSecrets ? maskConversation(conversation) : conversation)
    seen = { skipReason: whyNoSession(conversation), sessionId, title, cwd, gitBranch, lastTimestamp }
    context.glances.set(key, seen)
  }
  return { ...seen, bytes: info.size, modifiedAt: info.mtime.toISOString() }
}
