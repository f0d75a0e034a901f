import type { Response } from 'express'
import type { ServerEvent } from '@carryover/shared'

/** Server-sent events, to every open page. */
export class Events {
  private readonly listeners = new Set<Response>()

  subscribe(response: Response): void {
    response.type('text/event-stream').write('retry: 1000\n\n')
    this.listeners.add(response)
    response.on('close', () => this.listeners.delete(response))
  }

  send(event: ServerEvent): void {
    for (const listener of this.listeners) listener.write(`data: ${JSON.stringify(event)}\n\n`)
  }
}
