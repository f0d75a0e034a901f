import { countOf, type Exclusions, type Purged } from '@carryover/shared'
import { api } from '../../api/client'
import { useDialogs } from '../../stores/dialogs'
import { useToasts } from '../../stores/toasts'
import { remainsOf, withRemotes } from '../storage/trash'

/** After a change of the exclusions: says which match nothing, and offers to purge what they newly cover. */
export async function followUpExclusions(before: Exclusions): Promise<void> {
  const [dialogs, toasts] = [useDialogs(), useToasts()]
  const { idle, held } = await api.getExclusions()
  for (const sentence of idle) toasts.show(sentence, 'failed')
  const covered = held.filter((sessionId) => !before.held.includes(sessionId))
  if (covered.length === 0) return
  const count = countOf(covered.length, 'session')
  const message = await withRemotes(
    'What is now excluded is still in memory, and may be the only copy. Cancel keeps it there, and the exclusion stands.',
  )
  if (!(await dialogs.confirm({ title: `Purge ${count}?`, message, action: 'Purge for good', always: true }))) return
  const purged: Purged[] = []
  for (const sessionId of covered) purged.push(await api.purgeSession({ sessionId }))
  toasts.show(`Purged ${count}.${remainsOf(purged)}`)
}
