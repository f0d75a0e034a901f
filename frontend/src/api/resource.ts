import { shallowReactive } from 'vue'
import { asApiError, type ApiError } from './client'

/** Something read from the server. Its last data stays while it reloads, so that the page does not flicker. */
export interface Resource<Data> {
  status: 'loading' | 'ready' | 'failed'
  data?: Data
  error?: ApiError
  /** Only the latest load counts: an earlier one is cancelled. */
  load: () => Promise<void>
}

export function createResource<Data>(fetchData: (signal: AbortSignal) => Promise<Data>): Resource<Data> {
  let latest: AbortController | undefined
  const resource = shallowReactive<Resource<Data>>({
    status: 'loading',
    data: undefined,
    error: undefined,
    async load() {
      latest?.abort()
      const { signal } = (latest = new AbortController())
      resource.status = 'loading'
      try {
        const data = await fetchData(signal)
        if (!signal.aborted) Object.assign(resource, { status: 'ready', data, error: undefined })
      } catch (error) {
        if (!signal.aborted) Object.assign(resource, { status: 'failed', error: asApiError(error) })
      }
    },
  })
  return resource
}
