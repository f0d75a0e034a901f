import type { Migration } from '../../store/migrate'
import { onDemand } from '../../system/on-demand'

const { fromVersion1 } = onDemand(() => import('./from-version-1'), 'fromVersion1')
const { fromVersion2 } = onDemand(() => import('./from-version-2'), 'fromVersion2')

/**
 * Every step from an older manifest format. `followsLinks` is false for a manifest that came in a zip, which must not
 * be able to name a file on this machine.
 */
export const migrationsFor = (followsLinks: boolean): Migration[] => [
  { to: '2.0.0', apply: (old, place) => fromVersion1(old, place, followsLinks) },
  { to: '3.0.0', onlyReads: true, apply: fromVersion2 },
]
