// A conversation as rows, one for each entry, of which only the pages near the reader are loaded.
import type { TurnEntry, TurnOutline, TurnPage } from '@carryover/shared'
import { computed, shallowReactive, shallowRef, type ComputedRef, type Ref } from 'vue'
import { asApiError, type ApiError } from '../../api/client'

const PAGE_ENTRIES = 150

export interface Row {
  turn: TurnOutline
  /** Among the turn's entries. */
  entry: number
  page: { offset: number; limit: number }
}

export function rowsOf(outline: TurnOutline[]): Row[] {
  const rows: Row[] = []
  let [page, size] = [{ offset: 0, limit: 0 }, 0]
  outline.forEach((turn, offset) => {
    if (size >= PAGE_ENTRIES) [page, size] = [{ offset, limit: 0 }, 0]
    page.limit++
    size += turn.entryCount
    for (let entry = 0; entry < turn.entryCount; entry++) rows.push({ turn, entry, page })
  })
  return rows
}

export interface Paging {
  rows: ComputedRef<Row[]>
  error: Ref<ApiError | undefined>
  entryOf: (row: Row) => TurnEntry | undefined
  load: (first: number, last: number) => Promise<unknown>
  /** What was loaded stays on the page until it is loaded again. */
  expire: () => void
}

export function usePaging(outline: () => TurnOutline[], fetchPage: (page: Row['page']) => Promise<TurnPage>): Paging {
  const rows = computed(() => rowsOf(outline()))
  const entries = shallowReactive(new Map<number, TurnEntry[]>())
  const requests = new Map<number, Promise<void>>()
  const error = shallowRef<ApiError>()

  function request(page: Row['page']): Promise<void> {
    const made: Promise<void> =
      requests.get(page.offset) ??
      fetchPage(page).then(
        ({ turns }) => {
          if ((requests.get(page.offset) ?? made) === made)
            for (const turn of turns) entries.set(turn.number, turn.entries)
        },
        (thrown: unknown) => void (error.value = asApiError(thrown)),
      )
    requests.set(page.offset, made)
    return made
  }

  return {
    rows,
    error,
    entryOf: ({ turn, entry }) => entries.get(turn.number)?.[entry],
    load: (first, last) =>
      Promise.all([...new Set(rows.value.slice(Math.max(0, first), last + 1).map(({ page }) => page))].map(request)),
    expire() {
      requests.clear()
      error.value = undefined
    },
  }
}
