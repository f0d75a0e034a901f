import assert from 'node:assert/strict'
import { test } from 'node:test'
import { executable, material, run } from './materials.mjs'

/** On the shortest history, where one need is 0.05. These only guard against a fall: see docs/lessons.md. */
const FLOORS = { needs: 0.45, files: 0.45, filePrecision: 0.15, quiet: 0.9 }
const MOST_TOKENS = { startTokens: 1500, promptTokens: 500, failureTokens: 200 }

test('the hooks give a new session what it needs of earlier ones', (context) => {
  const figures = JSON.parse(
    run('node', [material('replay/replay.mjs'), '--install', `'${executable}' install`, '--only', 'swarm']),
  )
  context.diagnostic(JSON.stringify(figures))
  for (const [name, floor] of Object.entries(FLOORS))
    assert.ok(figures[name] >= floor, `${name} is ${figures[name]}, below ${floor}`)
  for (const [name, most] of Object.entries(MOST_TOKENS))
    assert.ok(figures[name] <= most, `${name} is ${figures[name]}, above ${most}`)
})
