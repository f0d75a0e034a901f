// Keeps heavy work off the thread that answers requests.
import { OPERATIONS, type Carryover } from '../../carryover'
import { explain } from '../../system/errors'
import { Thread } from '../../system/thread'
import { LAUNCHER } from '../environment'

/** The same Carryover, with its heavy methods running elsewhere. What a person waits on has a thread that no long work holds up. */
export function inThreads(memory: Carryover): Carryover & { stop: () => Promise<unknown> } {
  const start = (): Thread => new Thread(LAUNCHER, memory.options)
  const threads = { reading: start(), long: start() }
  const methods = OPERATIONS.flatMap(({ name, weight }) =>
    weight === 'light'
      ? []
      : [
          [
            name,
            (...args: unknown[]) =>
              threads[weight].call(name, args).catch((error: unknown) => Promise.reject(explain(error))),
          ],
        ],
  )
  return {
    ...memory,
    ...(Object.fromEntries(methods) as object),
    stop: () => Promise.all(Object.values(threads).map((thread) => thread.stop())),
  }
}
