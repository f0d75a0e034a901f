import { CarryoverError, type ClientId, type ProjectId } from '@carryover/shared'
import { whyNoSession } from '../conversation/conversation'
import type { Client, Discovery, OpenSource, Source } from './client'

/** The clients that one Carryover reads. */
export class Clients {
  readonly all: Client[]

  /** `main` reads a file that no other knows, and its transcript is the `jsonl` form of every hand-over. */
  constructor(
    readonly main: Client,
    ...others: Client[]
  ) {
    this.all = [main, ...others]
  }

  get roots(): string[] {
    return this.all.flatMap(({ roots }) => roots)
  }

  of({ client }: { client: ClientId }): Client {
    const found = this.all.find(({ profile }) => profile.id === client)
    if (found) return found
    throw new CarryoverError('NOT_A_TRANSCRIPT', `Sessions of "${client}" are not read here. Update Carryover.`, {
      client,
    })
  }

  async forFile(path: string, sizeBytes: number): Promise<Client> {
    for (const client of this.all.slice(1))
      if (!whyNoSession(await client.reader.glance(path, sizeBytes))) return client
    return this.main
  }

  async projectIds(): Promise<ProjectId[]> {
    return [...new Set((await Promise.all(this.all.map((client) => client.projectIds()))).flat())]
  }

  async discover(...args: Parameters<Client['discover']>): Promise<Discovery> {
    const found = await Promise.all(this.all.map((client) => client.discover(...args)))
    return { sources: found.flatMap(({ sources }) => sources), skipped: found.flatMap(({ skipped }) => skipped) }
  }

  open(source: Source): Promise<OpenSource | undefined> {
    return this.of(source).open(source)
  }

  watch(onChange: (projectIds: ProjectId[]) => unknown): () => Promise<unknown> {
    const stops = this.all.map((client) => client.watch(onChange))
    return () => Promise.all(stops.map((stop) => stop()))
  }
}
