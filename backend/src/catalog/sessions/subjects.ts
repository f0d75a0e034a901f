import type { Subject } from '../../compress/material'
import type { Catalog } from '../catalog'
import { markersIn } from '../keepits/markers'
import { activeKeepits } from '../keepits/view'
import { weighed } from '../keepits/weights'
import { masked, maskOf } from '../masking'
import { conversationOf, readTranscriptFile, type ReadWork } from './load-conversation'
import type { Located } from './lookup'

export async function subjectOf(catalog: Catalog, located: Located, work?: ReadWork): Promise<Subject> {
  return {
    sessionId: located.session.sessionId,
    conversation: await conversationOf(catalog, located, { ...work, withDelegated: true }),
    keepits: activeKeepits(located),
  }
}

export async function subjectOfFile(catalog: Catalog, path: string, work?: ReadWork): Promise<Subject> {
  const config = await catalog.store.config.read()
  const {
    source: { sessionId },
    conversation,
  } = await readTranscriptFile(catalog, path, { ...work, withDelegated: true })
  const keepits = markersIn(sessionId, conversation, maskOf(config)).map((keepit) =>
    weighed(keepit, config.keepitDecay),
  )
  return { sessionId, conversation: masked(conversation, config), keepits }
}
