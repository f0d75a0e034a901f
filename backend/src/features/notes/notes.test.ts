import { expect, it } from 'vitest'
import { aMachine, SHOP } from '../../testing/machine'
import { aSession } from '../../testing/scripts'
import { serve } from '../../testing/server'

it('stores, lists, changes and deletes notes over HTTP, for one project or for all', async () => {
  const { api, failure } = await serve(
    await aMachine().synced(aSession().work(1), aSession('blog', { cwd: '/home/dev/blog' }).work(1)),
  )
  const { noteId, weight } = await api.addNote({
    body: { text: '税率は10%', projectId: SHOP, author: 'agent', weight: 1 },
  })
  await api.addNote({ body: { text: 'Be brief', category: 'style' } })
  const texts = async (query) => (await api.listNotes({ query })).map(({ text }) => text)
  expect([weight, await texts({ projectId: SHOP }), await texts({ projectId: '-home-dev-blog' })]).toEqual([
    0.9,
    ['税率は10%', 'Be brief'],
    ['Be brief'],
  ])
  expect(await api.updateNote({ noteId, body: { weight: 0 } })).toMatchObject({
    weight: 0,
    text: '税率は10%',
    author: 'agent',
  })
  expect((await api.getLayers({ query: { projectId: SHOP } })).longTerm).toMatchObject({
    sessions: 1,
    notes: { general: 1, style: 1 },
  })
  await api.deleteNote({ noteId })
  expect(await failure('getNote', { noteId })).toMatchObject({ status: 404, code: 'NOTE_NOT_FOUND' })
  expect(await failure('addNote', { body: { text: ' ' } })).toMatchObject({
    status: 400,
    details: { validationErrors: [{ field: 'text' }] },
  })
})

it('loses no note when ten processes write to a new database at once', async () => {
  const machine = aMachine()
  const results = await Promise.all(
    Array.from({ length: 10 }, (_, i) => machine.run(['remember', '--all', `Fact ${i}`])),
  )
  expect(results.map(({ stderr }) => stderr).join('')).toBe('')
  expect(await machine.json('notes', '--all')).toHaveLength(10)
})
