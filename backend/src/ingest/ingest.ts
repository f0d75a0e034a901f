import type { ProjectId, SessionId } from '@carryover/shared'
import type { Catalog } from '../catalog/catalog'
import type { Registered } from '../catalog/sessions/lookup'
import type { Conversation } from '../conversation/conversation'
import type { Thread } from '../system/thread'

/** What is needed to take sessions in, and to tell what is derived from them. */
export interface Ingest extends Catalog {
  projections: () => Promise<Projection[]>
  /** Gives another Carryover for the same store. */
  startThread?: () => Promise<Thread>
}

export interface SessionChange extends Registered {
  /** Masked. It holds the turns from `fromTurn` on, which replace those that the projection has; 0 stands for all. */
  conversation: Conversation
  fromTurn: number
  /** To be stored together with what is derived, and given back by `held`. */
  basis: string
}

/** Something that is derived from sessions, and can be made again from the archive. It is changed under a session's lock. */
export interface Projection {
  name: string
  /** Raise it when deriving changes, and every session is behind. */
  version?: number
  /** Changes when other storage takes the place of its own. */
  identity(): string
  /** Without it, every session. */
  covers?(registered: Registered): boolean
  /** The basis of each session that it has of a project, or of that one session. */
  held(projectId: ProjectId, sessionId?: SessionId): Promise<Map<string, string>>
  apply(change: SessionChange): Promise<void>
  /** It is read without the catalog, and so must also forget a session that is only in the trash. */
  forgetsTrashed?: boolean
  /** Leaves no word of the session behind. */
  forget(sessionId: SessionId): Promise<void>
}
