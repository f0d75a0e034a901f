// A thread with a Carryover of its own. Locks work between processes, and so between threads.
import { parentPort, workerData } from 'node:worker_threads'
import { openCarryover, type CarryoverOptions } from '../../carryover'
import { explain } from '../../system/errors'
import type { Progress } from '../../system/work'
import type { FromWorker, ToWorker } from './threads'

const memory = openCarryover(workerData as CarryoverOptions)
const running = new Map<number, AbortController>()
const send = (message: FromWorker): void => parentPort?.postMessage(message)

parentPort?.on('message', async (message: ToWorker) => {
  const { id } = message
  if (message.type === 'cancel') return running.get(id)?.abort()
  const controller = new AbortController()
  running.set(id, controller)
  const work = {
    signal: controller.signal,
    onProgress: (progress: Progress) => send({ type: 'progress', id, progress }),
  }
  const args = message.args.map((arg, i) => (i === message.workIndex ? { ...(arg as object), ...work } : arg))
  try {
    send({
      type: 'result',
      id,
      result: await (memory[message.name] as (...args: unknown[]) => Promise<unknown>)(...args),
    })
  } catch (error) {
    send({ type: 'failure', id, ...explain(error).toBody() })
  } finally {
    running.delete(id)
  }
})
