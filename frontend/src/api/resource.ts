import { shallowReactive } from 'vue'
import { asApiError, type ApiError } from './client'

/** Something read from the server. Its last data stays while it reloads, so that the page does not flicker. */
export interface Resource<Data> {
  status: 'loading' | 'ready' | 'failed'
  data?: Data
  error?: ApiError
  /** Only the latest load counts: an earlier one is cancelled. */
  load: () => Promise<void>
  /** Loads once the present load has ended, so that a run of changes cannot keep every answer from arriving. */
  refresh: () => Promise<void>
}

export function createResource<Data>(fetchData: (signal: AbortSignal) => Promise<Data>): Resource<Data> {
  let latest: AbortController | undefined
  let running: Promise<void> | undefined
  let next: Promise<void> | undefined
  const resource: Resource<Data> = shallowReactive<Resource<Data>>({
    status: 'loading',
    data: undefined,
    error: undefined,
    load() {
      const own: Promise<void> = (running = run().finally(() => running === own && (running = undefined)))
      return own
    },
    refresh() {
      if (!running) return resource.load()
      return (next ??= running.then(() => {
        next = undefined
        return resource.refresh()
      }))
    },
  })

  async function run(): Promise<void> {
    latest?.abort()
    const { signal } = (latest = new AbortController())
    resource.status = 'loading'
    try {
      const data = await fetchData(signal)
      if (!signal.aborted) Object.assign(resource, { status: 'ready', data, error: undefined })
    } catch (error) {
      if (!signal.aborted) Object.assign(resource, { status: 'failed', error: asApiError(error) })
    }
  }

  return resource
}
