// Calls a Carryover that runs on another thread.
import { Worker } from 'node:worker_threads'
import { CarryoverError, type ErrorBody } from '@carryover/shared'
import { createBirpc, type BirpcReturn } from 'birpc'
import { explain } from './errors'
import { isObject } from './json'
import type { Progress, Work } from './work'

/** A signal and a callback cannot cross to another thread, so `cancel` and `progress` stand in for the argument at `workIndex`. */
export interface WorkerSide {
  run(id: number, name: string, args: unknown[], workIndex: number): Promise<{ result: unknown } | ErrorBody>
  cancel(id: number): void
}

export interface CallerSide {
  progress(id: number, progress: Progress): void
}

/** Work takes as long as it takes. */
const NO_TIMEOUT = -1

export class Thread {
  private running?: { worker: Worker; calls: BirpcReturn<WorkerSide, CallerSide> }
  private readonly followers = new Map<number, Work['onProgress']>()
  private lastId = 0

  /** It starts ahead of its first call. */
  constructor(
    private readonly script: string,
    private readonly options: object,
  ) {
    this.running = this.start()
  }

  async call(name: string, given: unknown[]): Promise<unknown> {
    const { calls } = (this.running ??= this.start())
    const id = ++this.lastId
    const workIndex = given.findIndex((arg) => isObject(arg) && arg.signal instanceof AbortSignal)
    const { signal, onProgress, ...options } = (given[workIndex] ?? {}) as Work
    signal?.throwIfAborted()
    const cancel = (): void => void calls.cancel.asEvent(id)
    signal?.addEventListener('abort', cancel)
    this.followers.set(id, onProgress)
    try {
      const answer = await calls.run(id, name, workIndex === -1 ? given : given.with(workIndex, options), workIndex)
      if ('result' in answer) return answer.result
      throw new CarryoverError(answer.error.code, answer.error.message, answer.error.details)
    } finally {
      signal?.removeEventListener('abort', cancel)
      this.followers.delete(id)
    }
  }

  async stop(): Promise<void> {
    await this.running?.worker.terminate()
  }

  private start(): NonNullable<Thread['running']> {
    const worker = new Worker(this.script, { workerData: this.options })
    const calls = createBirpc<WorkerSide, CallerSide>(
      { progress: (id, progress) => this.followers.get(id)?.(progress) },
      { post: (data) => worker.postMessage(data), on: (take) => void worker.on('message', take), timeout: NO_TIMEOUT },
    )
    let failure = new CarryoverError('OPERATION_CANCELLED', 'This work was stopped. Start it again.')
    worker.on('error', (error) => (failure = explain(error)))
    // The next call starts a new thread, so one that ran out of memory takes only its own work with it.
    worker.on('exit', () => {
      void calls.$rejectPendingCalls(({ reject }) => reject(failure))
      this.running = undefined
    })
    return { worker, calls }
  }
}
