import { defineStore } from 'pinia'
import { computed, ref } from 'vue'
import { countOf, type SessionListing } from '@carryover/shared'
import { api } from '../api/client'
import { createResource } from '../api/resource'
import { useToasts } from './toasts'

export const useSessions = defineStore('sessions', () => {
  const toasts = useToasts()
  const status = createResource(() => api.getStatus())
  const listing = createResource((signal) => api.listAllSessions(undefined, signal))
  const all = computed(() => listing.data ?? [])
  const byId = computed(() => new Map<string, SessionListing>(all.value.map((session) => [session.sessionId, session])))
  const adding = ref(new Set<string>())

  async function load(): Promise<void> {
    await Promise.all([status.load(), listing.load()])
  }

  async function add(sessionIds: string[]): Promise<void> {
    await toasts.attempt(async () => {
      for (const id of sessionIds) adding.value.add(id)
      try {
        const { added, failed } = await api.sync({ body: { sessionIds } })
        await listing.load()
        if (failed[0])
          toasts.show(`${countOf(failed.length, 'session')} could not be added. ${failed[0].message}`, 'failed')
        else toasts.show(`${countOf(added.length, 'session')} added to memory.`)
      } finally {
        for (const id of sessionIds) adding.value.delete(id)
      }
    })
  }

  async function showDemo(isOn: boolean): Promise<void> {
    await toasts.attempt(async () => {
      await (isOn ? api.startDemo() : api.stopDemo())
      await load()
    })
  }

  return { status, listing, all, byId, adding, load, add, showDemo }
})
