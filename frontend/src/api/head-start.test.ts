import { once } from 'node:events'
import { createServer } from 'node:http'
import { expect, it, onTestFinished } from 'vitest'
import { api } from './client'
import { askEarly } from './head-start'

/** Answers each address with how often it has been asked for. */
async function onHomePage() {
  const counts = {}
  const server = createServer(({ url }, response) =>
    response.setHeader('content-type', 'application/json').end(String((counts[url] = (counts[url] ?? 0) + 1))),
  ).listen(0, '127.0.0.1')
  await once(server, 'listening')
  onTestFinished(() => void server.close())
  window.happyDOM.setURL(`http://127.0.0.1:${server.address().port}/`)
  askEarly()
  await expect.poll(() => Object.keys(counts)).toHaveLength(2)
}

it('uses each early answer once', async () => {
  await onHomePage()
  expect([await api.listAllSessions(), await api.listRecentWork(), await api.listRecentWork()]).toEqual([1, 1, 2])
})

it('drops an early answer when the sessions are loaded again', async () => {
  await onHomePage()
  expect([await api.listAllSessions(), await api.listAllSessions(), await api.listRecentWork()]).toEqual([1, 2, 2])
})
