// What the manifest says about a session, worked out from its conversation.
import { estimateTokens, type Config, type SessionFacts } from '@carryover/shared'
import { projectNameOf, titleOf } from '../compress/frame'
import { originalText } from '../compress/material'
import { markersIn } from '../keepits/finding'
import { inheritedKeepits } from '../keepits/inheriting'
import type { Manifest, StoredSession } from '../store/manifest'
import { sha256 } from '../system/hash'
import { entriesOf, isMessage, liveTurns, type Conversation } from '../transcript/conversation'
import { masked, maskOf } from './reading'

/** Raise it when reading, masking or counting changes, and the next sync describes every session anew. */
const READER_VERSION = 1
const STORED_WARNINGS = 10

export type Description = SessionFacts &
  Pick<StoredSession, 'turnLines' | 'textBytes' | 'contentHash' | 'describedWith' | 'startedFrom' | 'keepitMarkers'>

export const describerOf = ({ redactSecrets }: Config): string => `${READER_VERSION}${redactSecrets ? '' : ' unmasked'}`

export function describe(
  sessionId: string,
  unmasked: Conversation,
  config: Config,
  manifests: Manifest[],
): Description {
  const conversation = masked(unmasked, config)
  const { cwd, gitBranch, clientVersion, firstTimestamp, lastTimestamp, turnLines } = conversation
  const turns = liveTurns(conversation)
  const entries = entriesOf(turns)
  const text = originalText(conversation)
  return {
    title: titleOf(conversation),
    originalTokens: estimateTokens(text),
    originalMessages: entries.filter(isMessage).length,
    turnCount: turns.length,
    firstTimestamp,
    lastTimestamp,
    metadata: { cwd, projectName: projectNameOf(cwd), gitBranch, claudeVersion: clientVersion },
    warnings: conversation.warnings.slice(0, STORED_WARNINGS),
    turnLines,
    textBytes: Buffer.byteLength(text),
    contentHash: sha256(text).slice(0, 32),
    describedWith: describerOf(config),
    startedFrom: [...new Set(entries.flatMap((entry) => (entry.kind === 'handover' ? entry.source : [])))],
    keepitMarkers: [
      ...inheritedKeepits(sessionId, conversation, manifests),
      ...markersIn(sessionId, unmasked, maskOf(config)),
    ],
  }
}
