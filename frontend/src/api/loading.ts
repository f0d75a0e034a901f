// Ways for a component to keep what it shows up to date.
import { onScopeDispose, shallowReactive, watch } from 'vue'
import { useLive } from '../stores/live'
import { useToasts } from '../stores/toasts'
import { asApiError, type ApiError } from './client'
import { createResource, type Resource } from './resource'

/** Loads for each new input, and again whenever the store changes. Without an input, there is no data. */
export function useResource<Input, Data>(
  input: () => Input | undefined,
  fetchData: (input: Input, signal: AbortSignal) => Promise<Data>,
): Resource<Data | undefined> {
  const live = useLive()
  const resource = createResource(async (signal) => {
    const given = input()
    return given === undefined ? undefined : fetchData(given, signal)
  })
  watch(
    [() => JSON.stringify(input()), () => live.revision],
    ([now], [before]) => {
      if (now !== before) Object.assign(resource, { data: undefined, error: undefined })
      void (now === before ? resource.refresh() : resource.load())
    },
    { immediate: true },
  )
  return resource
}

/** Follows an input that changes quickly, such as a slider: one request at a time, and always the latest last. */
export function usePreview<Input, Data>(
  input: () => Input | undefined,
  fetchData: (input: Input) => Promise<Data>,
): Resource<Data | undefined> {
  const live = useLive()
  const preview = createResource(async () => {
    const given = input()
    return given === undefined ? undefined : fetchData(given)
  })
  watch([() => JSON.stringify(input()), () => live.revision], preview.refresh, { immediate: true })
  return preview
}

export interface Task<Args extends unknown[]> {
  isRunning: boolean
  error?: ApiError
  run: (...args: Args) => Promise<void>
}

/** Work that a button starts, whose failure is shown beside that button. */
export function useTask<Args extends unknown[]>(work: (...args: Args) => Promise<unknown>): Task<Args> {
  const live = useLive()
  let isGone = false
  onScopeDispose(() => (isGone = true))
  const task = shallowReactive<Task<Args>>({
    isRunning: false,
    error: undefined,
    async run(...args) {
      if (task.isRunning) return
      Object.assign(task, { isRunning: true, error: undefined })
      try {
        await work(...args)
      } catch (thrown) {
        const error = asApiError(thrown)
        if (error.code === 'OPERATION_CANCELLED') return
        task.error = error
        if (isGone) useToasts().show(error.message, 'failed')
      } finally {
        task.isRunning = false
        live.refresh()
      }
    },
  })
  return task
}
