import { expect, it } from 'vitest'
import { ApiError } from './client'
import { createResource } from './resource'

it('keeps the latest answer when an earlier one arrives after it', async () => {
  const answers = []
  const resource = createResource(() => new Promise((resolve) => answers.push(resolve)))
  const [first, second] = [resource.load(), resource.load()]
  answers[1]('new')
  await second
  answers[0]('old')
  await first
  expect(resource).toMatchObject({ status: 'ready', data: 'new' })
})

it('shows a failure, and clears it on a retry that works', async () => {
  const answers = [() => Promise.reject(new ApiError('UNREACHABLE', 'Gone.')), () => Promise.resolve(1)]
  const resource = createResource(() => answers.shift()())
  await resource.load()
  expect(resource).toMatchObject({ status: 'failed', error: { code: 'UNREACHABLE' } })
  await resource.load()
  expect(resource).toMatchObject({ status: 'ready', data: 1, error: undefined })
})
