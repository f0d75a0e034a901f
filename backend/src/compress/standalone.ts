// A session for a reader who has neither this store nor this machine.
import { shortId } from '@carryover/shared'
import { projectNameOf, titleOf, UNTITLED, withoutRemovalReferences } from './frame'
import { repeatsKeepit, type Kept } from './keep'
import type { Subject } from './material'
import { isPersonalFolder, portablePaths } from './portable-paths'
import { rewriteConversation, sparing, type Rewrite } from './rewriting'

const ELSEWHERE = '[an earlier session]'
const HANDED_OVER = 'earlier work'
const TURNS = String.raw`:\d+(?:-\d+)?`
/** What tool output and replies quote of Carryover's own texts. */
const QUOTED_MARK = /<!--? carryover:\d+ [\w=/-]+ -->\n?| ?Read any turn in full: carryover show \S+/g
const COMMAND = new RegExp(String.raw`carryover show (?:[0-9a-f]{4}[0-9a-f-]*)(?:${TURNS})?(?![\w.]\w)`, 'g')
const REFERENCE = new RegExp(String.raw`\[?\b(?=\d*[a-f])[0-9a-f]{8}(?:${TURNS}|/v\d{3,})\b\]?`, 'g')

/** For a text that has no session of its own, `cwd` is null and `sessionIds` is empty. */
export function standaloneText(cwd: string | null, userHome: string, sessionIds: string[]): Rewrite {
  const paths = portablePaths(cwd, userHome)
  // An id that is an ordinary word, as a file's name may be, tells nothing.
  const ids = sessionIds.filter((id) => /^[0-9a-f]{8}/.test(id)).flatMap((id) => [id, shortId(id)])
  const known = ids.length > 0 && new RegExp(String.raw`\b(?:${ids.join('|')})(?:${TURNS})?\b`, 'g')
  return (text) => {
    const rest = withoutRemovalReferences(paths(text)).replace(QUOTED_MARK, '').replace(COMMAND, ELSEWHERE)
    const unreferenced = rest.replace(REFERENCE, (found) =>
      found.startsWith('[') === found.endsWith(']') ? ELSEWHERE : found.replace(/[^[\]]+/, 'an earlier session'),
    )
    return known ? unreferenced.replace(known, '[session]') : unreferenced
  }
}

/** A folder that gives the project's name and no more. */
function placeOf(cwd: string | null): string | null {
  const name = cwd && !isPersonalFolder(cwd) ? projectNameOf(cwd) : null
  return name && `/${name.replace('/', '/.worktrees/')}`
}

/** `isVerbatim` says which keepits stay word for word, whatever they hold. */
export function standaloneSubject(subject: Subject, userHome: string, isVerbatim: (keepit: Kept) => boolean): Subject {
  const { sessionId, conversation } = subject
  const rewrite = sparing(
    subject.keepits.filter(isVerbatim).map(({ content }) => content),
    standaloneText(conversation.cwd, userHome, [sessionId]),
  )
  const keepits = subject.keepits.map((keepit) => ({ ...keepit, content: rewrite(keepit.content) }))
  const rewritten = rewriteConversation(conversation, rewrite, (entry) =>
    entry.kind === 'handover' ? { ...entry, source: HANDED_OVER, text: '' } : undefined,
  )
  // Such a title would give way to the session's id.
  const title = repeatsKeepit(titleOf(rewritten), keepits) ? UNTITLED : rewritten.title
  return {
    ...subject,
    keepits,
    conversation: { ...rewritten, title, cwd: placeOf(conversation.cwd), isStandalone: true },
  }
}

/** What a standalone text could not leave out. */
export function standaloneWarnings({ keepits }: Subject, userHome: string): string[] {
  const rewrite = standaloneText(null, userHome, [])
  return keepits
    .filter(({ content }) => rewrite(content) !== content)
    .map(
      ({ turn }) =>
        `The pin of turn ${turn} stays word for word, with a path or a reference of this machine's. Read it before you share the text.`,
    )
}
