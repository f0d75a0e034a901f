// A thread with a Carryover of its own. Locks work between processes, and so between threads.
import { parentPort, workerData } from 'node:worker_threads'
import { createBirpc, type BirpcReturn } from 'birpc'
import { openCarryover, type CarryoverOptions, type OperationName } from '../carryover'
import { explain } from '../system/errors'
import type { CallerSide, WorkerSide } from '../system/thread'
import type { Work } from '../system/work'

const memory = openCarryover(workerData as CarryoverOptions)
const running = new Map<number, AbortController>()

const caller: BirpcReturn<CallerSide, WorkerSide> = createBirpc<CallerSide, WorkerSide>(
  {
    async run(id, name, given, workIndex) {
      const controller = new AbortController()
      running.set(id, controller)
      const work: Work = {
        signal: controller.signal,
        onProgress: (progress) => void caller.progress.asEvent(id, progress),
      }
      const args = given.map((arg, i) => (i === workIndex ? { ...(arg as object), ...work } : arg))
      try {
        return { result: await (memory[name as OperationName] as (...args: unknown[]) => Promise<unknown>)(...args) }
      } catch (error) {
        return explain(error).toBody()
      } finally {
        running.delete(id)
      }
    },
    cancel: (id) => running.get(id)?.abort(),
  },
  { post: (data) => parentPort?.postMessage(data), on: (take) => void parentPort?.on('message', take) },
)
