// The tickets that a session read, took up and closed, in whichever tracker.
import type { Call } from './conversation'
import type { Moment } from './file-changes'
import { operandsOf, stepsOf, tookEffect } from './shell'

export interface Ticket {
  id: string
  status: 'read' | 'started' | 'closed'
  /** What the tracker said of it, when it was last read. */
  text: string
  read: Moment
  /** When its status last changed. */
  changed: Moment
}

const MAY_TRACK = /\b(?:bd (?:show|update|close)|(?:gh|glab|jira|linear) issue) /
const TICKET_TOOL = /(?:get|read|view|fetch)[_ ]?(?:jira)?(?:issue|ticket)$/i
/** Beads lists a ticket's parts below it. */
const CHILD = /^ +↳ (\S) (\S+): (.+?)(?: ● P\d)?$/gm
const BOOKKEEPING =
  /^(?:(?:Owner|Created|Updated|author|labels|assignees|comments|projects|milestone|number|state):.*|DESCRIPTION|--)\n/gm

function fromJson(output: string): string {
  const field = (name: string): string => new RegExp(`"(?:${name})": ?"((?:[^"\\\\]|\\\\.)*)"`).exec(output)?.[1] ?? ''
  return `${field('title|summary')}\n\n${field('description|body')}`.replaceAll('\\n', '\n').replace(/\\(.)/g, '$1')
}

/** Where one output holds several tickets, each starts at a line that opens with its id. */
function textOf(output: string, id: string, ids: string[]): string {
  if (output.startsWith('{')) return fromJson(output)
  const lines = output.replace(BOOKKEEPING, '').split('\n')
  const startOf = (one: string): number => lines.findIndex((line) => /^\S{0,2} ?(\S+) /.exec(line)?.[1] === one)
  const start = startOf(id)
  if (start === -1) return ids.length > 1 ? '' : lines.join('\n').replace(/^title:\s*/, '')
  const end = Math.min(...ids.map(startOf).filter((other) => other > start))
  const [title = '', ...body] = lines.slice(start, end)
  // Its status at that time is out of date by now, and so are those of the tickets that it links to.
  const own = body.join('\n').split(/^(?:PARENT|CHILDREN|DEPENDS ON|BLOCKS|LABELS)\b/m, 1)[0]
  return `${title.slice(title.indexOf(id) + id.length).replace(/^\W*(?:EPIC\W*)?| *\[[^\]]*\]$/g, '')}\n\n${own}`
}

export class Tickets {
  private readonly tickets = new Map<string, Ticket>()

  get all(): Ticket[] {
    return [...this.tickets.values()]
  }

  note(call: Call, at: Moment): void {
    if (call.outcome !== 'ok') return
    if (call.action === 'other' && TICKET_TOOL.test(call.name)) return this.noteRead(call, [call.target || '?'], at)
    if (call.action !== 'command' || !MAY_TRACK.test(call.target)) return
    const shown: string[] = []
    for (const step of stepsOf(call)) {
      const words = operandsOf(step.args.slice(0, step.args.findIndex((arg) => arg.startsWith('-')) >>> 0))
      const [verb, ...ids] = step.program === 'bd' ? words : words[0] === 'issue' ? words.slice(1) : []
      if (verb === 'show' || verb === 'view') shown.push(...ids)
      const status = verb === 'close' ? 'closed' : step.args.some((arg) => /in[_ -]progress$/i.test(arg)) && 'started'
      for (const id of status && tookEffect(call, step) ? ids : []) {
        this.tickets.set(id, { id, text: '', read: at, ...this.tickets.get(id), status: status || 'read', changed: at })
      }
    }
    this.noteRead(call, shown, at)
  }

  private noteRead({ output }: Call, ids: string[], at: Moment): void {
    for (const [, mark, id = '', title = ''] of ids.length > 0 ? output.matchAll(CHILD) : []) {
      if (!this.tickets.has(id) && mark !== '✓')
        this.tickets.set(id, { id, status: 'read', text: title, read: at, changed: at })
    }
    for (const id of ids) {
      const known = this.tickets.get(id)
      this.tickets.set(id, { id, status: 'read', changed: at, ...known, text: textOf(output, id, ids), read: at })
    }
  }
}

/** The one that was last taken up and is not closed. */
export const ticketInHand = (tickets: Ticket[]): Ticket | undefined =>
  tickets
    .filter(({ status }) => status === 'started')
    .sort((a, b) => a.changed.order - b.changed.order)
    .at(-1)
