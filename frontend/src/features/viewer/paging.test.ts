import { expect, it, vi } from 'vitest'
import { usePaging } from './paging'

const outline = Array.from({ length: 100 }, (_, i) => ({ number: i + 1, entryCount: 10 }))
const pageOf = async ({ offset, limit }) => ({
  turns: outline.slice(offset, offset + limit).map(({ number }) => ({ number, entries: [{ text: `turn ${number}` }] })),
})

it('loads only the page in view, and that once', async () => {
  const fetchPage = vi.fn(pageOf)
  const { rows, load, entryOf } = usePaging(() => outline, fetchPage)
  await Promise.all([load(500, 510), load(505, 520)])
  expect(fetchPage.mock.calls).toEqual([[{ offset: 45, limit: 15 }]])
  expect([entryOf(rows.value[500]), entryOf(rows.value[0])]).toEqual([{ text: 'turn 51' }, undefined])
})

it('shows a failure, and asks again once the pages have expired', async () => {
  const paging = usePaging(() => outline, vi.fn(pageOf).mockRejectedValueOnce(new Error('Gone.')))
  await paging.load(0, 1)
  expect(paging.error.value.message).toBe('Gone.')
  paging.expire()
  await paging.load(0, 1)
  expect([paging.error.value, paging.entryOf(paging.rows.value[0])]).toEqual([undefined, { text: 'turn 1' }])
})
