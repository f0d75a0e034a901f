import { stringOf, type Json } from '../../../system/json'

interface Link {
  parent: string | null | undefined
  /** These two tell a record that was written twice from two that share a uuid. */
  type: unknown
  timestamp: unknown
  /** Bookkeeping that the client may put between a prompt and its real parent. */
  isTransparent: boolean
  isMessage: boolean
}

const ROOT = ''

/** The records' parent links, kept only to find what was rewound. Everything else goes by line order. */
export class Chain {
  private readonly links = new Map<string, Link>()
  private readonly prompts: string[] = []
  /** A file whose replies have no parents says nothing by a prompt that has none. */
  private rootsMeanSomething = true

  /** False for a record that the file already holds. */
  add(record: Json): boolean {
    const uuid = stringOf(record.uuid)
    if (!uuid) return true
    const { type, timestamp } = record
    const known = this.links.get(uuid)
    if (known) return known.type !== type || known.timestamp !== timestamp || !timestamp
    const named = stringOf(record.parentUuid) || stringOf(record.logicalParentUuid)
    const parent = named || (record.parentUuid === null && record.type !== 'system' ? null : undefined)
    if (!named && record.type === 'assistant' && this.prompts.length > 0) this.rootsMeanSomething = false
    const isTransparent = record.type === 'attachment' || record.isMeta === true
    const isMessage = record.type === 'user' || record.type === 'assistant'
    this.links.set(uuid, { parent, type, timestamp, isTransparent, isMessage })
    return true
  }

  has(uuid: string): boolean {
    return this.links.has(uuid)
  }

  markPrompt(uuid: string): void {
    this.prompts.push(uuid)
    // A prompt from a channel is marked as bookkeeping is.
    const link = this.links.get(uuid)
    if (link) link.isTransparent = false
  }

  isSelfContained(): boolean {
    const [first, ...later] = this.prompts
    if (later.some((prompt) => !this.forkPointOf(prompt))) return false
    for (const [uuid, { parent, isMessage }] of this.links)
      if (isMessage && parent && uuid !== first && !this.links.has(parent)) return false
    return true
  }

  private forkPointOf(prompt: string): string | undefined {
    let parent = this.links.get(prompt)?.parent
    for (let steps = this.links.size; parent && steps > 0; steps--) {
      const link = this.links.get(parent)
      if (!link?.isTransparent) return link && parent
      parent = link.parent
    }
    return parent === null && this.rootsMeanSomething ? ROOT : undefined
  }

  /** For each record, the position of the latest message at or below it. */
  private latestDescendants(): Map<string, number> {
    const latest = new Map<string, number>()
    const messages = [...this.links].filter(([, link]) => link.isMessage).map(([uuid]) => uuid)
    for (let position = messages.length - 1; position >= 0; position--) {
      let uuid: Link['parent'] = messages[position]
      for (; uuid && !latest.has(uuid); uuid = this.links.get(uuid)?.parent) latest.set(uuid, position)
    }
    return latest
  }

  /**
   * The uuids on abandoned branches. Parallel calls fork the tree too, so only prompts with one parent are a rewind;
   * of those, the branch that was written to last lives.
   */
  rewound(): Set<string> {
    const forks = groupBy(this.prompts, (prompt) => this.forkPointOf(prompt))
    const rivals = [...forks.values()].filter((prompts) => prompts.length > 1)
    if (rivals.length === 0) return new Set()
    const latest = this.latestDescendants()
    const lateness = (uuid: string): number => latest.get(uuid) ?? 0
    const rewound = new Set(rivals.flatMap((prompts) => prompts.toSorted((a, b) => lateness(b) - lateness(a)).slice(1)))
    const children = groupBy([...this.links.keys()], (uuid) => this.links.get(uuid)?.parent ?? undefined)
    // A Set visits what is added while it is walked, so this needs no recursion.
    for (const uuid of rewound) for (const child of children.get(uuid) ?? []) rewound.add(child)
    return rewound
  }
}

function groupBy(uuids: string[], keyOf: (uuid: string) => string | undefined): Map<string, string[]> {
  const groups = new Map<string, string[]>()
  for (const uuid of new Set(uuids)) {
    const key = keyOf(uuid)
    if (key === undefined) continue
    const group = groups.get(key)
    if (group) group.push(uuid)
    else groups.set(key, [uuid])
  }
  return groups
}
