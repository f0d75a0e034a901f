// Keeps the index in step with the store: at once for a session that sync has read, and before each search for the rest.
import type { Config, SessionId } from '@carryover/shared'
import { activeKeepits } from '../../catalog/keepits/view'
import { locatedIn } from '../../catalog/projects/lookup'
import { conversationOf, describerOf, maskOf } from '../../catalog/sessions/load-conversation'
import { dateOf, type Located } from '../../catalog/sessions/lookup'
import { distinctKeepits } from '../../compress/keep'
import type { Conversation } from '../../conversation/conversation'
import { unlessDown } from '../../db/database'
import type { StoredSession } from '../../store/manifest'
import { hasCode } from '../../system/codes'
import { fingerprint } from '../../system/hash'
import type { Work } from '../../system/work'
import type { Context } from '../context'
import { packed, passagesOf, type Passage } from './passages'
import { RECORDED, recordedSources } from './recorded'
import type { IndexSource, IndexTables } from './search-index'

const sessionName = (projectId: string, sessionId: string): string => `project/${projectId}/${sessionId}`

const basisIn = (config: Config, { contentHash, title }: StoredSession): string =>
  fingerprint(describerOf(config), contentHash, title)

function sourceOf({ manifest: { projectId }, session, config }: Located): IndexSource {
  const { sessionId, title } = session
  return {
    name: sessionName(projectId, sessionId),
    basis: basisIn(config, session),
    project_id: projectId,
    project_remote: null,
    session_id: sessionId,
    title: maskOf(config)(title),
  }
}

const passagesIn = ({ session }: Located, conversation: Conversation): Passage[] =>
  passagesOf(conversation, session.metadata.cwd, dateOf(session))

/** `conversation` is masked. With `earlier`, it is only the session's end. What fails here, the next search makes up. */
export async function indexSession(
  { index }: Context,
  located: Located,
  conversation: Conversation,
  earlier?: StoredSession,
): Promise<void> {
  const source = sourceOf(located)
  await index
    .use((tables) =>
      tables.sqlite.write(() => {
        const known = tables.bases(source.name).get(source.name)
        if (known === source.basis || (earlier && known !== basisIn(located.config, earlier))) return
        tables.put(source, passagesIn(located, conversation), earlier && conversation.turns[0]?.number)
      }),
    )
    .catch(() => {})
}

/** A source, and how to get its passages if the index lacks them. */
export type Wanted = [source: IndexSource, passages: () => Promise<Passage[]> | Passage[]]

/** Makes the sources under `prefix` those that are wanted, and then notes `stamp`. */
async function reconcile(
  tables: IndexTables,
  prefix: string,
  stamp: string | undefined,
  wanted: Wanted[],
  { onProgress, signal }: Work,
): Promise<void> {
  const left = tables.bases(prefix)
  for (const [i, [source, read]] of wanted.entries()) {
    const isCurrent = left.get(source.name) === source.basis
    left.delete(source.name)
    if (isCurrent) continue
    signal?.throwIfAborted()
    const passages = await read()
    await tables.sqlite.write(() => tables.put(source, passages))
    onProgress?.({ done: i + 1, total: wanted.length, label: 'Indexing' })
  }
  await tables.sqlite.write(() => {
    for (const name of left.keys()) tables.drop(name)
    tables.setStamp(prefix, stamp)
  })
}

function wantedOf(context: Context, located: Located): Wanted[] {
  const source = sourceOf(located)
  // A session whose archive is missing or damaged is for `check` to report, and must not stop a search.
  const read = (): Promise<Passage[]> =>
    conversationOf(context, located).then(
      (conversation) => passagesIn(located, conversation),
      (error: unknown) => {
        if (hasCode(error, 'ORIGINAL_FILE_NOT_FOUND', 'ARCHIVE_DAMAGED')) return []
        throw error
      },
    )
  const keepits = distinctKeepits(activeKeepits(located).filter(({ origin }) => origin !== 'inherited')).flatMap(
    ({ content, turn, createdAt: timestamp }) =>
      packed([content]).map((text): Passage => ({ kind: 'keepit', turn, timestamp, text })),
  )
  const marked: Wanted = [
    { ...source, name: `${source.name}/keepits`, basis: fingerprint(source.title, keepits) },
    () => keepits,
  ]
  return keepits.length > 0 ? [[source, read], marked] : [[source, read]]
}

export async function refreshIndex(context: Context, tables: IndexTables, work: Work): Promise<void> {
  const config = await context.store.config.read()
  const { manifests, damaged } = await context.store.manifests.all()
  const stamps = tables.stamps()
  const common = fingerprint(
    describerOf(config),
    manifests.map(({ retiredKeepits }) => retiredKeepits).filter((retired) => Object.keys(retired).length > 0),
  )
  for (const manifest of manifests) {
    const [prefix, stamp] = [sessionName(manifest.projectId, ''), `${manifest.lastModified} ${common}`]
    if (stamps.get(prefix) !== stamp)
      await reconcile(
        tables,
        prefix,
        stamp,
        (await locatedIn(context, [manifest])).flatMap((located) => wantedOf(context, located)),
        work,
      )
    stamps.delete(prefix)
  }
  for (const { projectId } of damaged) stamps.delete(sessionName(projectId, ''))
  for (const prefix of stamps.keys())
    if (prefix.startsWith('project/')) await reconcile(tables, prefix, undefined, [], work)

  const recorded = await unlessDown(recordedSources(context, config, manifests, stamps.get(RECORDED)))
  if (recorded) await reconcile(tables, RECORDED, recorded.stamp, recorded.wanted, work)
}

/** Leaves no word of a session in the index's files. */
export async function purgeFromIndex({ index }: Context, sessionId: SessionId): Promise<void> {
  if (!index.exists) return
  await index.use(async (tables) => {
    await tables.sqlite.write(() => {
      for (const { name } of tables.sqlite.all<IndexSource>('select name from sources where session_id = ?', sessionId))
        tables.drop(name)
      tables.sqlite.exec("insert into terms (terms) values ('optimize')")
    })
    tables.sqlite.exec('pragma wal_checkpoint(truncate)')
  })
}
