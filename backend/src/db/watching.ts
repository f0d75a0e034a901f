import { StorePaths } from '../store/paths'
import { watchSubfolders } from '../system/watching'

/** Tells of changes that any process on this machine makes to the database. */
export const watchDatabase = (home: string, onChange: () => unknown): (() => Promise<void>) =>
  watchSubfolders(
    new StorePaths(home).cache,
    (file) => file === 'changed',
    (names) => names.includes('database') && onChange(),
  )
