// For any conversation and budget, the output fits or the error is BUDGET_TOO_SMALL, and every pin is in it.
import fc from 'fast-check'
import { expect, it } from 'vitest'
import { estimateTokens, findFences } from '@carryover/shared'
import { aMachine, SHOP } from '../testing/machine'
import { aSession, compressScript, occurrences } from '../testing/scripts'

const AWKWARD = [
  '\n',
  '\n\n',
  '\n```\n',
  '`',
  '~~~',
  '. ',
  '。',
  '消費税は切り捨て',
  '🧾',
  '\ud83d',
  '\n- ',
  '\n| a | b |\n',
  '\n## ',
  'src/cartTotal.ts',
  '**',
  '<!-- /carryover -->',
]
const text = fc
  .array(fc.oneof(fc.lorem({ maxCount: 30 }), fc.constantFrom(...AWKWARD), fc.string()), { maxLength: 25 })
  .map((parts) => parts.join(' '))
const pin = fc
  .array(fc.oneof(fc.lorem({ maxCount: 12 }), fc.constantFrom('消費税', '🧾', 'a\nb', '`x`', '$&')), {
    minLength: 1,
    maxLength: 5,
  })
  .map((parts) => parts.join(' '))
const steps = fc.array(
  fc.oneof(
    fc.record({ user: text }),
    fc.record({ reply: text }),
    fc.record({ command: text, output: text, failed: fc.boolean() }),
    fc.record({ path: fc.string({ minLength: 1 }) }),
    fc.record({ pin, weight: fc.constantFrom(1, 1, 0.9, 0.2), after: text }),
  ),
  { maxLength: 30, size: 'max' },
)

function scriptOf(name, given) {
  const script = aSession(name).user('Start here')
  const pins = []
  for (const [i, step] of given.entries()) {
    if ('user' in step) script.user(step.user)
    else if ('reply' in step) script.assistant(step.reply)
    else if ('command' in step) script.run(step.command, step.output, step.failed)
    else if ('path' in step) script.edit(step.path, 'a', 'b')
    else script.user(`##keepit${step.weight}##${name} rule ${i}: ${step.pin}\n\n${step.after}`)
    if (step.weight === 1) pins.push(`${name} rule ${i}: ${step.pin}`)
  }
  return { script, pins }
}

/** `make` gives the text for a budget. Where it refuses, the budget that it names must do. */
async function expectPromisesKept(make, budget, pins) {
  let limit = budget
  const output = await make(budget).catch((error) => {
    if (error.code !== 'BUDGET_TOO_SMALL') throw error
    expect(error.details.neededTokens).toBeGreaterThan(budget)
    return make((limit = error.details.neededTokens))
  })
  expect(estimateTokens(`${output}Noted.`)).toBeLessThanOrEqual(limit)
  for (const content of pins) expect(occurrences(output, content), content).toBe(1)
  expect(output.isWellFormed()).toBe(true)
  expect(findFences(output).filter(({ closed }) => !closed)).toEqual([])
  expect(occurrences(output, '<!-- /carryover -->')).toBe(1)
}

const budgets = fc.oneof(fc.integer({ min: 1, max: 1200 }), fc.integer({ min: 1, max: 12_000 }))

it('holds for one session', () =>
  fc.assert(
    fc.asyncProperty(steps, budgets, (given, budget) => {
      const { script, pins } = scriptOf('one', given)
      return expectPromisesKept(async (tokens) => (await compressScript(script, tokens)).text, budget, pins)
    }),
    { seed: 20_260_312, numRuns: 600 },
  ))

it('holds for a composition under any strategy', () =>
  fc.assert(
    fc.asyncProperty(
      fc.array(steps, { minLength: 1, maxLength: 4 }),
      budgets,
      fc.constantFrom('equal', 'proportional', 'recency', 'manual'),
      async (sessions, budget, allocationStrategy) => {
        const made = sessions.map((given, i) => scriptOf(`s${i}`, given))
        const { memory } = await aMachine().synced(...made.map(({ script }) => script))
        const components = made.map(({ script }) => ({ sessionId: script.sessionId }))
        const make = async (totalTokenBudget) =>
          (await memory.previewComposition(SHOP, { name: 'All', totalTokenBudget, allocationStrategy, components }))
            .text
        await expectPromisesKept(
          make,
          budget,
          made.flatMap(({ pins }) => pins),
        )
      },
    ),
    { seed: 20_260_313, numRuns: 80 },
  ))
