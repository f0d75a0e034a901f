import type { Migration } from '../../store/migrate'
import { fromVersion1 } from './from-version-1'
import { fromVersion2 } from './from-version-2'

/**
 * Every step from an older manifest format. `followsLinks` is false for a manifest that came in a zip, which must not
 * be able to name a file on this machine.
 */
export const migrationsFor = (followsLinks: boolean): Migration[] => [fromVersion1(followsLinks), fromVersion2]
