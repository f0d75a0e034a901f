// Locks between processes. An owner touches its lock while it lives, so a dead owner's lock frees itself.
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { CarryoverError, type SessionId } from '@carryover/shared'
import { hasCode } from '../system/codes'
import { fingerprint } from '../system/hash'
import { makeFolder } from './durable'

const STALE_MS = 10_000
const TOUCH_MS = 1000
const PATIENCE_MS = 120_000
const LONGEST_PAUSE_MS = 100

/** The locks that more than one feature takes. */
export const LOCKS = {
  config: 'config',
  compositions: 'compositions',
  project: (projectId: string): string => `project ${projectId}`,
  session: (sessionId: string): string => `session ${sessionId}`,
  compression: (sessionId: string): string => `compression ${sessionId}`,
}

export interface LockOptions {
  /** Thrown at once if the lock is taken, instead of waiting for it. */
  ifTaken?: () => CarryoverError
}

/** Runs `work` under the named lock. It can call `assertHeld` before a write that must not race. */
export async function withLock<Result>(
  folder: string,
  name: string,
  work: (assertHeld: () => void) => Promise<Result>,
  { ifTaken }: LockOptions = {},
): Promise<Result> {
  const { lock } = await import('proper-lockfile')
  await makeFolder(folder)
  const path = join(folder, `${name.slice(0, 60).replace(/\W/g, '-')}-${fingerprint(name)}`)
  const busy = (): CarryoverError =>
    new CarryoverError('STORE_BUSY', `Another Carryover process holds the lock on ${name}. Try again when it is done.`)
  let isLost = false
  const options = { realpath: false, stale: STALE_MS, update: TOUCH_MS, onCompromised: () => (isLost = true) }

  const started = Date.now()
  let release: (() => Promise<void>) | undefined
  for (let pause = 4; !release; pause = Math.min(pause * 1.5, LONGEST_PAUSE_MS)) {
    try {
      release = await lock(path, options)
    } catch (error) {
      if (!hasCode(error, 'ELOCKED')) throw error
      if (ifTaken) throw ifTaken()
      if (Date.now() - started > PATIENCE_MS) throw busy()
      await sleep(pause * (0.5 + Math.random()))
    }
  }
  try {
    return await work(() => {
      if (isLost) throw busy()
    })
  } finally {
    // The work is done, and a lock that cannot be removed frees itself.
    if (!isLost) await release().catch(() => {})
  }
}

export const withSessionLock = <Result>(
  { store }: { store: { paths: { locks: string } } },
  sessionId: SessionId,
  work: (assertHeld: () => void) => Promise<Result>,
): Promise<Result> => withLock(store.paths.locks, LOCKS.session(sessionId), work)
