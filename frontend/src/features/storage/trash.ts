import { CLIENT_NAMES, type Purged, type TrashedSession } from '@carryover/shared'
import { useRouter } from 'vue-router'
import { api } from '../../api/client'
import { useDialogs } from '../../stores/dialogs'
import { usePlace } from '../../stores/place'
import { useToasts } from '../../stores/toasts'

type Named = Pick<TrashedSession, 'sessionId' | 'client' | 'projectId' | 'title' | 'onDisk'>

export async function withRemotes(message: string): Promise<string> {
  const hasRemotes = (await api.listRemotes().catch(() => [])).length > 0
  return hasRemotes ? `${message} It goes from your remotes and your other machines too.` : message
}

export function remainsOf(purged: Purged[]): string {
  const places = purged.flatMap(({ quotedIn, setAside = [] }) => [
    ...quotedIn.map(({ name }) => `“${name}”`),
    ...setAside,
  ])
  return places.length > 0 ? ` It is still quoted in ${[...new Set(places)].join(', ')}.` : ''
}

export function useTrash(): Record<'remove' | 'restore' | 'purge', (session: Named) => Promise<unknown>> {
  const [router, place, dialogs, toasts] = [useRouter(), usePlace(), useDialogs(), useToasts()]

  const restore = ({ sessionId, title }: Named): Promise<unknown> =>
    toasts.attempt(async () => {
      await api.restoreSession({ sessionId })
      toasts.withdraw(sessionId)
      toasts.show(`Restored “${title}”.`)
    })

  /** It can be undone, so it asks nothing. */
  const remove = (session: Named): Promise<unknown> =>
    toasts.attempt(async () => {
      await api.unregisterSession(session)
      const shown = router.currentRoute.value.name === 'session' && (place.session ?? session)
      if (shown && shown.sessionId === session.sessionId) await router.push(place.page('sessions'))
      toasts.show(`Moved “${session.title}” to the trash.`, 'done', {
        label: 'Undo',
        run: () => restore(session),
        about: session.sessionId,
      })
    })

  async function purge({ sessionId, client, title, onDisk }: Named): Promise<void> {
    const name = CLIENT_NAMES[client]
    const here = onDisk
      ? `Its archive and versions are deleted for good. ${name} still has its own copy.`
      : `This is the only copy. ${name} has deleted its own, and nothing can bring this session back.`
    const message = await withRemotes(here)
    if (!(await dialogs.confirm({ title: `Purge “${title}”?`, message, action: 'Purge for good', always: !onDisk })))
      return
    await toasts.attempt(async () => {
      const purged = await api.purgeSession({ sessionId })
      toasts.withdraw(sessionId)
      toasts.show(`Purged.${remainsOf([purged])}`)
    })
  }

  return { remove, restore, purge }
}
