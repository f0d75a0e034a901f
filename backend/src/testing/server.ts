import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { expect } from 'vitest'
import { PlainText, urlOf } from '@carryover/shared'
import { routes } from '@carryover/shared/routes'
import { CLI } from './machine'

/** The built server on a machine. `api.<route>(input)` checks every answer against the route table. */
export async function serve(machine, { flags = [], env = {} } = {}) {
  const child = spawn(process.execPath, [CLI, 'serve', '--port', '0', '--no-open', ...flags], {
    env: { ...machine.env, ...env },
  })
  const exited = once(child, 'exit')
  const stop = () => child.kill() && exited
  machine.cleanUp(stop)
  const link = /http:\S+/.exec(String((await Promise.race([once(child.stdout, 'data'), exited]))[0]))[0]
  const url = new URL(link).origin

  const send = (name, input = {}) => {
    const body = Buffer.isBuffer(input.body) ? input.body : JSON.stringify(input.body)
    return fetch(url + urlOf(routes[name], input), { method: routes[name].method, body })
  }
  async function call(name, input) {
    const { status = 200, returns } = routes[name]
    const response = await send(name, input)
    const text = await response.text()
    expect(response.status, text).toBe(status)
    if (returns === PlainText) return text
    expect(returns.parse(JSON.parse(text))).toEqual(JSON.parse(text))
    return JSON.parse(text)
  }
  async function failure(name, input) {
    const response = await send(name, input)
    return { status: response.status, ...(await response.json()).error }
  }
  const api = Object.fromEntries(Object.keys(routes).map((name) => [name, (input) => call(name, input)]))
  return { url, link, api, send, failure, stop }
}
