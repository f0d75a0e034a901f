import assert from 'node:assert/strict'
import { test } from 'node:test'
import { executable, material, run } from './materials.mjs'

/** At 4,000 tokens. A reader's judgement leads, so these only guard against a fall: see docs/benchmarks.md. */
const FLOORS = {
  prompts: { recall: 0.74, asks: 0.82, files: 0.97, ending: 0.85 },
  probes: { answers: 0.7 },
}

for (const [cases, floors] of Object.entries(FLOORS)) {
  test(`compression keeps what the next session needs (${cases})`, (context) => {
    const command = `'${executable}' compress {file} --budget {budget}`
    const figures = JSON.parse(
      run('node', [material('recall/score.mjs'), '--run', command, '--budget', '4000', '--cases', cases]),
    )
    context.diagnostic(JSON.stringify(figures))
    for (const [name, floor] of Object.entries(floors))
      assert.ok(figures[name] >= floor, `${name} is ${figures[name]}, below ${floor}`)
    assert.ok(figures.maxFill <= 1.01)
  })
}
