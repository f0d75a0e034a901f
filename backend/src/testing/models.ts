// Stand-ins for a model: the only thing that the tests fake.
import { once } from 'node:events'
import { chmodSync, readFileSync } from 'node:fs'
import { createServer } from 'node:http'
import { json } from 'node:stream/consumers'
import { onTestFinished } from 'vitest'

/**
 * One server that speaks both APIs. `reply(prompt, count)` gives a text, `{ text, isCut }`, `{ status, headers }` or
 * `{ dies: true }`.
 */
export async function aModelServer(reply = () => 'The modules were tidied.') {
  const model = { reply, requests: [], open: 0, mostOpen: 0 }
  const server = createServer(async (request, response) => {
    const body = await json(request)
    const prompt = body.messages.at(-1).content
    model.requests.push({ body, prompt, headers: request.headers })
    model.mostOpen = Math.max(model.mostOpen, ++model.open)
    const given = await model.reply(prompt, model.requests.length)
    model.open--
    const { text, isCut, status = 200, headers, dies } = typeof given === 'string' ? { text: given } : given
    if (dies) return response.destroy()
    const answer = request.url.endsWith('/messages')
      ? { type: 'message', content: [{ type: 'text', text }], stop_reason: isCut ? 'max_tokens' : 'end_turn' }
      : { choices: [{ message: { content: text }, finish_reason: isCut ? 'length' : 'stop' }] }
    response.writeHead(status, { 'content-type': 'application/json', ...headers })
    response.end(JSON.stringify(status === 200 ? answer : { error: { message: text ?? 'no' } }))
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  onTestFinished(() => server.close().closeAllConnections())
  const url = `http://127.0.0.1:${server.address().port}`
  return Object.assign(model, {
    access: { anthropic: { apiKey: 'test-key', baseUrl: url }, openai: { baseUrl: `${url}/v1` } },
    env: { ANTHROPIC_API_KEY: 'test-key', ANTHROPIC_BASE_URL: url, OPENAI_BASE_URL: `${url}/v1` },
  })
}

/** A reply that waits until `release` is called. */
export function aHeldReply(text = 'The modules were tidied.') {
  let release
  const held = new Promise((resolve) => (release = () => resolve(text)))
  return { reply: () => held, release }
}

/** Puts a program in the place of `claude` that notes how it was run, then runs `code`. */
export function aClaudeProgram(machine, code) {
  const notes = `${machine.folder}/claude-run.json`
  const note = `{ args: process.argv.slice(2), env: process.env, input: fs.readFileSync(0, 'utf8') }`
  const source = `const fs = require('fs'); fs.writeFileSync(${JSON.stringify(notes)}, JSON.stringify(${note}))`
  chmodSync(machine.put('claude-bin', `#!${process.execPath}\n${source}\n${code}`), 0o755)
  return { lastRun: () => JSON.parse(readFileSync(notes, 'utf8')) }
}
