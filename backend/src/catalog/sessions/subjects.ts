import type { Config } from '@carryover/shared'
import type { Subject } from '../../compress/material'
import type { Context } from '../../features/context'
import { markersIn } from '../keepits/markers'
import { activeKeepits } from '../keepits/view'
import { weighed } from '../keepits/weights'
import { conversationOf, masked, maskOf, readTranscriptFile, sessionIdOfFile, type ReadWork } from './load-conversation'
import type { Located } from './lookup'

export async function subjectOf(context: Context, located: Located, work?: ReadWork): Promise<Subject> {
  return {
    sessionId: located.session.sessionId,
    conversation: await conversationOf(context, located, work),
    keepits: activeKeepits(located),
  }
}

export async function subjectOfFile(path: string, config: Config, work?: ReadWork): Promise<Subject> {
  const conversation = await readTranscriptFile(path, work)
  const sessionId = sessionIdOfFile(path, conversation.sessionId)
  const keepits = markersIn(sessionId, conversation, maskOf(config)).map((keepit) =>
    weighed(keepit, config.keepitDecay),
  )
  return { sessionId, conversation: masked(conversation, config), keepits }
}
