// A session as compression takes it: masked, without its retired keepits, and standalone where that is asked for.
import type { CompressionSettings } from '@carryover/shared'
import { UNTITLED } from '../../compress/frame'
import type { Subject } from '../../compress/material'
import { conversationWithoutRetired, statesRetired, withoutRetired } from '../../compress/retired'
import type { Rewrite } from '../../compress/rewriting'
import { standaloneSubject } from '../../compress/standalone'
import type { Conversation } from '../../conversation/conversation'
import { fingerprint } from '../../system/hash'
import type { Catalog } from '../catalog'
import { markersIn } from '../keepits/markers'
import { retiredFor } from '../keepits/retired'
import { activeKeepits } from '../keepits/view'
import { weighed } from '../keepits/weights'
import { masked, maskOf } from '../masking'
import { conversationOf, readTranscriptFile, type ReadWork } from './load-conversation'
import type { Located } from './lookup'

/** The last subject made from each conversation, since what is worked out from one is kept by its identity. */
const lastSubjects = new WeakMap<Conversation, { key: string; subject: Subject }>()

function once(conversation: Conversation, key: string, make: () => Subject): Subject {
  const last = lastSubjects.get(conversation)
  const subject = last?.key === key ? last.subject : make()
  lastSubjects.set(conversation, { key, subject })
  return subject
}

/** For a session's conversation, or a part of it, that has been read and masked. */
export async function subjectFrom(catalog: Catalog, located: Located, conversation: Conversation): Promise<Subject> {
  const [retired, keepits] = [await retiredFor(catalog, located), activeKeepits(located)]
  const subject = { sessionId: located.session.sessionId, conversation, keepits }
  if (retired.length === 0) return subject
  const standing = keepits.map(({ content }) => content)
  return once(conversation, fingerprint(retired, keepits), () => ({
    ...subject,
    conversation: conversationWithoutRetired(conversation, retired, standing),
  }))
}

export const subjectOf = async (catalog: Catalog, located: Located, work?: ReadWork): Promise<Subject> =>
  subjectFrom(catalog, located, await conversationOf(catalog, located, { ...work, withDelegated: true }))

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

export function subjectUnder({ userHome }: Catalog, subject: Subject, settings: CompressionSettings): Subject {
  if (!settings.standalone) return subject
  const placesPins = settings.keepitMode !== 'ignore'
  return once(subject.conversation, fingerprint(subject.keepits, placesPins), () =>
    standaloneSubject(subject, userHome, ({ pinned }) => pinned && placesPins),
  )
}

/** Takes the retired keepits of a session and its project out of texts and titles that were stored earlier. */
export async function retiredFilterOf(catalog: Catalog, located: Located): Promise<{ text: Rewrite; title: Rewrite }> {
  const retired = await retiredFor(catalog, located)
  const text = withoutRetired(
    retired,
    activeKeepits(located).map(({ content }) => content),
  )
  return { text, title: (title) => (statesRetired(title, retired, text) ? UNTITLED : title) }
}
