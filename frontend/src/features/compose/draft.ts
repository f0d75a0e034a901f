// The composition being put together. It lives in the browser's storage, so it survives a reload.
import {
  AllocationStrategy,
  countOf,
  DEFAULT_BUDGET,
  Engine,
  MAX_COMPONENTS,
  type CompositionRequest,
  type CompositionRequestInput,
} from '@carryover/shared'
import { useLocalStorage } from '@vueuse/core'
import { defineStore } from 'pinia'
import { computed } from 'vue'
import { z } from 'zod'
import { useServer } from '../../stores/server'
import { useSessions } from '../../stores/sessions'

const Part = z.object({
  sessionId: z.string(),
  versionId: z.string().default('auto'),
  tokenAllocation: z.number().optional(),
})
export type Part = z.infer<typeof Part>

const Draft = z.object({
  name: z.string().default(''),
  about: z.string().default(''),
  budget: z.number().default(DEFAULT_BUDGET),
  strategy: AllocationStrategy.default('recency'),
  format: z.enum(['md', 'jsonl', 'both']).default('both'),
  engine: Engine.default('local'),
  model: z.string().default(''),
  standalone: z.boolean().default(false),
  parts: z.array(Part).default(() => []),
})
type Draft = z.infer<typeof Draft>

export const useDraft = defineStore('draft', () => {
  const [server, sessions] = [useServer(), useSessions()]
  const serializer = {
    read: (text: string) => Draft.safeParse(JSON.parse(text)).data ?? Draft.parse({}),
    write: JSON.stringify,
  }
  const fields = useLocalStorage<Draft>(
    () => `carryover:draft${server.isDemo ? ':demo' : ''}`,
    () => Draft.parse({}),
    { serializer, onError: () => {} },
  )

  /** Less any whose session has left memory since. */
  const parts = computed(() => fields.value.parts.filter(({ sessionId }) => sessions.byId.get(sessionId)?.registered))
  const newest = computed(() =>
    sessions.all.find(({ sessionId }) => parts.value.some((part) => part.sessionId === sessionId)),
  )
  const usualName = computed(() =>
    newest.value ? `${newest.value.projectName}, ${countOf(parts.value.length, 'session')}` : 'Context',
  )

  const request = computed((): { projectId: string; body: CompositionRequestInput } | undefined => {
    const { name, about, budget, strategy, format, engine, model, standalone } = fields.value
    const components = parts.value.map((part) => ({
      ...part,
      tokenAllocation: strategy === 'manual' ? part.tokenAllocation : undefined,
    }))
    const body = {
      name: name.trim() || usualName.value,
      about: about.trim() || undefined,
      totalTokenBudget: budget,
      allocationStrategy: strategy,
      outputFormat: format,
      engine,
      model: model || undefined,
      standalone: standalone || undefined,
      components,
    }
    return newest.value && { projectId: newest.value.projectId, body }
  })

  /** New ones go after the others, the oldest of them first. */
  function add(sessionIds: string[]): void {
    const isNew = (id: string): boolean =>
      sessionIds.includes(id) && parts.value.every(({ sessionId }) => sessionId !== id)
    const added = sessions.all.filter(({ sessionId }) => isNew(sessionId)).reverse()
    fields.value.parts = [...parts.value, ...added.map(({ sessionId }) => Part.parse({ sessionId }))].slice(
      0,
      MAX_COMPONENTS,
    )
  }

  function move(from: number, to: number): void {
    const part = parts.value[from]
    if (part && to >= 0) fields.value.parts = parts.value.toSpliced(from, 1).toSpliced(to, 0, part)
  }

  const remove = (sessionId: string): unknown =>
    (fields.value.parts = parts.value.filter((part) => part.sessionId !== sessionId))
  const clear = (): unknown => (fields.value = Draft.parse({ budget: fields.value.budget }))

  function startFrom({
    name,
    totalTokenBudget: budget,
    allocationStrategy: strategy,
    outputFormat: format,
    components,
    ...rest
  }: CompositionRequest): void {
    fields.value = Draft.parse({
      ...rest,
      name: `${name.slice(0, 190)} (copy)`,
      budget,
      strategy,
      format,
      parts: components,
    })
  }

  return { fields, parts, usualName, request, add, move, remove, clear, startFrom }
})
