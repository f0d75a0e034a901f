// What the server says by itself: that something changed, how long work is going, and that it is there at all.
import { urlOf, type Operation, type ServerEvent } from '@carryover/shared'
import { routes } from '@carryover/shared/routes'
import { useDocumentVisibility, useIntervalFn } from '@vueuse/core'
import { defineStore } from 'pinia'
import { ref, watch } from 'vue'

const RECONNECT_MS = 2000

export const useLive = defineStore('live', () => {
  /** Rises whenever what is shown may be out of date. */
  const revision = ref(0)
  const isGone = ref(false)
  const operations = ref<Operation[]>([])
  const refresh = (): void => void revision.value++
  let stream: EventSource | undefined

  function receive(event: ServerEvent): void {
    if (event.type === 'changed') return refresh()
    const others = operations.value.filter(({ operationId }) => operationId !== event.operation.operationId)
    operations.value = event.operation.status === 'running' ? [...others, event.operation] : others
  }

  function open(): void {
    const isAgain = stream !== undefined
    stream = new EventSource(urlOf(routes.watchEvents, {}))
    stream.onmessage = ({ data }) => receive(JSON.parse(String(data)) as ServerEvent)
    stream.onerror = () => (isGone.value = true)
    stream.onopen = () => {
      if (isAgain || isGone.value) refresh()
      isGone.value = false
      operations.value = []
    }
  }

  /** A browser allows six connections to a host, so a hidden tab gives its own back. */
  function connect(): void {
    const visibility = useDocumentVisibility()
    watch(visibility, (state) => (state === 'visible' ? open() : stream?.close()), { immediate: true })
    useIntervalFn(() => {
      if (visibility.value === 'visible' && stream?.readyState === EventSource.CLOSED) open()
    }, RECONNECT_MS)
  }

  return { revision, isGone, operations, refresh, connect }
})
