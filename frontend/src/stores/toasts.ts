import { defineStore } from 'pinia'
import { ref } from 'vue'
import { asApiError } from '../api/client'
import { useLive } from './live'

const SHOWN_MS = { done: 5000, failed: 12_000 }

export interface Toast {
  id: number
  kind: keyof typeof SHOWN_MS
  message: string
  action?: { label: string; run: () => unknown }
}

export const useToasts = defineStore('toasts', () => {
  const toasts = ref<Toast[]>([])
  let lastId = 0

  function dismiss(id: number): void {
    toasts.value = toasts.value.filter((toast) => toast.id !== id)
  }

  function show(message: string, kind: Toast['kind'] = 'done', action?: Toast['action']): void {
    const id = ++lastId
    toasts.value = [...toasts.value.slice(-2), { id, kind, message, action }]
    setTimeout(() => dismiss(id), SHOWN_MS[action ? 'failed' : kind])
  }

  /** Runs what a click asked for. A failure is shown, with a way to try again, and gives undefined. */
  async function attempt<Result>(work: () => Promise<Result>): Promise<Result | undefined> {
    try {
      return await work()
    } catch (error) {
      const { code, message } = asApiError(error)
      if (code !== 'OPERATION_CANCELLED') show(message, 'failed', { label: 'Retry', run: () => attempt(work) })
      return undefined
    } finally {
      useLive().refresh()
    }
  }

  return { toasts, show, dismiss, attempt }
})
