import { watchSubfolders } from '../system/watching'
import { StorePaths } from './paths'

/** Tells of changes that any process makes to the store's manifests and entries. */
export const watchStore = (home: string, onChange: () => unknown): (() => Promise<void>) =>
  watchSubfolders(new StorePaths(home).projects, (file) => file === 'manifest.json' || file === 'changes', onChange)
