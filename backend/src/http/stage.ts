import type { Status } from '@carryover/shared'
import { openCarryover, type Carryover } from '../carryover'
import { createDemo, type Demo } from '../demo/demo'
import { VERSION } from '../system/environment'

/** The store that the server shows: the real one, or a demo in its place. */
export class Stage {
  memory: Carryover
  private demo?: Promise<Demo>

  constructor(private readonly real: Carryover) {
    this.memory = real
  }

  status(): Status {
    return { version: VERSION, home: this.memory.home, searched: this.memory.searched, demo: this.memory !== this.real }
  }

  async startDemo(): Promise<Status> {
    this.memory = openCarryover(await (this.demo ??= createDemo()))
    return this.status()
  }

  async stopDemo(): Promise<Status> {
    const demo = this.demo
    this.demo = undefined
    this.memory = this.real
    await (await demo)?.discard()
    return this.status()
  }
}
