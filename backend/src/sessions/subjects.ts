import type { Config } from '@carryover/shared'
import type { Subject } from '../compress/material'
import type { Context } from '../context'
import { markersIn } from '../keepits/finding'
import { activeKeepits } from '../keepits/view'
import { weighed } from '../keepits/weights'
import { sessionIdOfFile } from './adding'
import type { Located } from './lookup'
import { conversationOf, masked, maskOf, readTranscriptFile, type ReadWork } from './reading'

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
