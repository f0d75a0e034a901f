import type { ProjectId, Status } from '@carryover/shared'
import { openCarryover, type Carryover } from '../../carryover'
import { unlessDown } from '../../db/database'
import { watchDatabase } from '../../db/watching'
import { makeDemoFolders, type DemoFolders } from '../../features/demo/demo'
import { isExchangeDue, keepExchanging } from '../../features/remotes/schedule'
import { BackgroundEmbedding, EMBED_AGAIN_MS } from '../../features/search/meaning/background'
import { failuresOf } from '../../ingest/sync-report'
import { availableEngines } from '../../models/availability'
import { watchStore } from '../../store/watching'
import { VERSION } from '../environment'
import { Events } from './events'
import { Operations } from './operations'
import { inThreads } from './threads'

const UPKEEP_MS = 60_000

/** The store that the server shows, the real one or a demo in its place, and the watchers and threads that go with it. */
export class ServedStore {
  memory: Carryover
  readonly events = new Events()
  readonly operations = new Operations(this.events)
  embedding?: BackgroundEmbedding
  private demo?: DemoFolders
  private stops: (() => Promise<unknown>)[] = []
  private stopExchanging?: () => Promise<unknown>
  private switching: Promise<unknown> = Promise.resolve()

  constructor(
    private readonly real: Carryover,
    private readonly command: string,
    private readonly log: (message: string) => void,
  ) {
    this.memory = real
  }

  async status(): Promise<Status> {
    const {
      home,
      searched,
      options: { models = {} },
    } = this.memory
    return {
      version: VERSION,
      home,
      command: this.command,
      searched,
      clients: await this.memory.listClients(),
      demo: this.demo !== undefined,
      warnings: await this.memory.listDamage(),
      engines: await availableEngines(models),
    }
  }

  /** Shows the real store, or a fresh demo. One switch waits for the one before. */
  show(isDemo = false): Promise<Status> {
    const switched = this.switching.then(async () => {
      await this.close()
      this.demo = isDemo ? await makeDemoFolders() : undefined
      const memory = this.demo ? openCarryover({ ...this.demo, models: this.real.options.models }) : this.real
      if (this.demo) await memory.fillDemo()
      await this.open(memory)
      return this.status()
    })
    this.switching = Promise.allSettled([switched])
    return switched
  }

  /** Archives what the settings allow. Call it when they have changed. */
  async catchUp(projectIds?: ProjectId[]): Promise<void> {
    // It fails only with its thread, and the next change tries again.
    const report = await this.memory.catchUp(projectIds).catch(() => undefined)
    for (const line of report ? failuresOf(report) : []) this.log(`failed: ${line}`)
    this.embedding?.start()
  }

  async close(): Promise<void> {
    await this.operations.cancelAll()
    await this.embedding?.stop()
    // An exchange runs on a thread, and so ends before that.
    await this.stopExchanging?.()
    await Promise.all(this.stops.splice(0).map((stop) => stop()))
    await this.demo?.discard()
  }

  private async open(memory: Carryover): Promise<void> {
    const threaded = inThreads(memory)
    this.memory = threaded
    this.embedding = new BackgroundEmbedding(threaded.embedPassages, this.log, EMBED_AGAIN_MS)
    const onSources = async (projectIds: ProjectId[]): Promise<void> => {
      await this.catchUp(projectIds)
      this.events.send({ type: 'changed', what: 'sources' })
    }
    const onStore = (): void => this.events.send({ type: 'changed', what: 'memory' })
    // A database that is down is tried again at the next turn, and its routes say so meanwhile.
    const upkeep = setInterval(
      () => void unlessDown(memory.keepUpJournal()).catch((error: Error) => this.log(`journal: ${error.message}`)),
      UPKEEP_MS,
    )
    const exchange = async (signal: AbortSignal): Promise<void> => {
      if (isExchangeDue(memory.home)) await threaded.exchangeIfDue({ signal }).finally(onStore)
    }
    this.stopExchanging = keepExchanging(exchange)
    this.stops = [
      async () => clearInterval(upkeep),
      await memory.watchSources(onSources),
      watchStore(memory.home, onStore),
      watchDatabase(memory.home, onStore),
      threaded.stop,
      memory.close,
    ]
    // What the first page asks for is read while the browser starts, before other work takes a core.
    void Promise.allSettled([threaded.listRecentWork(), memory.listSessions()]).then(async () => {
      if (this.stops.includes(threaded.stop)) await this.catchUp()
    })
  }
}
