// Keeps heavy work off the thread that answers requests.
import { join } from 'node:path'
import { Worker } from 'node:worker_threads'
import { CarryoverError, type ErrorBody } from '@carryover/shared'
import type { Carryover, CarryoverOptions, FeatureName } from '../../carryover'
import { explain } from '../../system/errors'
import { isObject } from '../../system/json'
import type { Progress, Work } from '../../system/work'

export type ToWorker =
  { type: 'call'; id: number; name: FeatureName; args: unknown[]; workIndex: number } | { type: 'cancel'; id: number }

export type FromWorker = { id: number } & (
  { type: 'progress'; progress: Progress } | { type: 'result'; result: unknown } | ({ type: 'failure' } & ErrorBody)
)

/** All that may read a whole conversation. What a person waits on has its own thread, so long work cannot hold it up. */
// prettier-ignore
const LANES: FeatureName[][] = [
  ['sync', 'catchUp', 'registerSession', 'createVersion', 'createComposition', 'importFrom'],
  ['previewVersion', 'previewComposition', 'previewDecay', 'listTurns', 'getOutline', 'findInSession', 'listVersions',
    'getVersion', 'versionContent', 'resumeVersion', 'listKeepits', 'markKeepit', 'updateKeepit', 'search', 'getBrief', 'getLayers'],
]

interface Pending {
  resolve: (result: unknown) => void
  reject: (error: CarryoverError) => void
  onProgress?: Work['onProgress']
}

class Thread {
  private worker?: Worker
  private readonly pending = new Map<number, Pending>()
  private lastId = 0

  constructor(private readonly options: CarryoverOptions) {}

  call(name: FeatureName, given: unknown[]): Promise<unknown> {
    const worker = (this.worker ??= this.start())
    const id = ++this.lastId
    const send = (message: ToWorker): void => worker.postMessage(message)
    // A signal and a callback cannot cross to another thread, so messages stand in for them.
    const workIndex = given.findIndex((arg) => isObject(arg) && arg.signal instanceof AbortSignal)
    const { signal, onProgress, ...options } = (given[workIndex] ?? {}) as Work
    send({ type: 'call', id, name, args: workIndex === -1 ? given : given.with(workIndex, options), workIndex })
    if (signal?.aborted) send({ type: 'cancel', id })
    signal?.addEventListener('abort', () => send({ type: 'cancel', id }))
    return new Promise((resolve, reject) => this.pending.set(id, { resolve, reject, onProgress }))
  }

  /** Starts it ahead of its first call. */
  prepare(): void {
    this.worker ??= this.start()
  }

  async stop(): Promise<void> {
    await this.worker?.terminate()
  }

  private start(): Worker {
    const worker = new Worker(join(__dirname, 'cli.js'), { workerData: this.options })
    let failure = new CarryoverError('OPERATION_CANCELLED', 'The server stopped this work. Start it again.')
    worker.on('message', (message: FromWorker) => this.receive(message))
    worker.on('error', (error) => (failure = explain(error)))
    // The next call starts a new thread, so one that ran out of memory takes only its own work with it.
    worker.on('exit', () => {
      for (const { reject } of this.pending.values()) reject(failure)
      this.pending.clear()
      this.worker = undefined
    })
    return worker
  }

  private receive(message: FromWorker): void {
    const pending = this.pending.get(message.id)
    if (message.type === 'progress') return pending?.onProgress?.(message.progress)
    this.pending.delete(message.id)
    if (message.type === 'result') pending?.resolve(message.result)
    else pending?.reject(new CarryoverError(message.error.code, message.error.message, message.error.details))
  }
}

/** The same Carryover, with its heavy methods running elsewhere. */
export function inThreads(memory: Carryover): Carryover & { stop: () => Promise<unknown> } {
  const { home, claudeDir, databaseUrl, models } = memory
  const lanes = LANES.map((names) => ({ names, thread: new Thread({ home, claudeDir, databaseUrl, models }) }))
  for (const { thread } of lanes) thread.prepare()
  const methods = lanes.flatMap(({ names, thread }) =>
    names.map((name) => [name, (...args: unknown[]) => thread.call(name, args)]),
  )
  return {
    ...memory,
    ...(Object.fromEntries(methods) as object),
    stop: () => Promise.all(lanes.map(({ thread }) => thread.stop())),
  }
}
