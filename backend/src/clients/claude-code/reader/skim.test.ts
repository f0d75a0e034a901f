import fc from 'fast-check'
import { expect, it } from 'vitest'
import { aSession, read } from '../../../testing/scripts'
import { skim } from './skim'

const LONG = 'const text = "toolUseResult":{"stdout": …\n'.repeat(100)
const lastLine = (script) => script.jsonl().trimEnd().split('\n').at(-1)
const resultWith = (details) => lastLine(aSession().tool('Bash', {}, 'done', { details }))
const skimmed = (line) => skim(Buffer.from(line))

it('leaves out the second copy of an output, and nothing else', () => {
  const line = resultWith({ stdout: LONG })
  expect(skimmed(line)).toEqual({ ...JSON.parse(line), toolUseResult: 0 })
})

it("keeps a progress record's place in the chain", () => {
  const { uuid, timestamp } = JSON.parse(resultWith())
  const record = { parentUuid: 'p', type: 'progress', data: { output: LONG }, toolUseID: 't', uuid, timestamp }
  expect(skimmed(JSON.stringify(record))).toEqual({ ...record, data: 0 })
})

it.each([
  ['holds answers', resultWith({ answers: { LONG } })],
  ['is cut off', resultWith({ stdout: LONG }).slice(0, -50)],
  ['has another record written into it', resultWith({ stdout: LONG }).slice(0, -50) + resultWith()],
  ['quotes such details in a block', lastLine(aSession().user([{ type: 'x', toolUseResult: { stdout: LONG } }]))],
])('leaves a line that %s to the full parser', (_, line) => {
  expect(skimmed(line)).toBeUndefined()
})

/** Texts that hold what the skimmer looks for, and are long enough to be skimmed. */
const texts = fc
  .array(
    fc.oneof(
      fc.constantFrom(
        '"toolUseResult":{"stdout":',
        ',"toolUseID":',
        '"type":"progress","data":',
        '"parentUuid":',
        '"}',
        '\\',
        '価格',
      ),
      fc.string({ unit: 'binary', maxLength: 5 }),
      fc.constant('line\n'.repeat(500)),
    ),
    { maxLength: 5 },
  )
  .map((parts) => parts.join(''))
const details = fc.oneof(
  fc.record({ stdout: texts, stderr: texts, interrupted: fc.boolean() }, { requiredKeys: ['stdout'] }),
  fc.record({ filePath: texts, oldString: texts, plan: texts }, { requiredKeys: ['filePath', 'oldString'] }),
  fc.record({ type: fc.constantFrom('text', 'create', 'update', 'image'), file: fc.record({ content: texts }) }),
  fc.record({ answers: fc.dictionary(texts, texts, { maxKeys: 2 }) }),
  fc.record({ plan: texts, filePath: texts }),
  fc.record({ status: fc.constantFrom('async_launched', 'completed'), agentId: fc.constant('a1'), prompt: texts }),
)
const steps = fc.oneof(
  texts.map((text) => (script) => script.user(`Do ${text}`)),
  texts.map((text) => (script) => script.assistant(text)),
  fc.tuple(texts, fc.constantFrom('human', 'peer', 'channel'), fc.boolean()).map(
    ([text, kind, isMeta]) =>
      (script) =>
        script.user(
          [
            { type: 'tool_result', tool_use_id: 't' },
            { type: 'text', text: 'Go on' },
          ],
          {
            toolUseResult: { stdout: text },
            origin: { kind },
            isMeta,
          },
        ),
  ),
  texts.map((text) => (script) => {
    const call = { type: 'tool_use', id: `c${script.records.length}`, name: 'Bash', input: { command: text } }
    const data = { message: { type: 'assistant', message: { content: [call] } } }
    script.record('progress', { data, toolUseID: 'm', parentToolUseID: 'agent' })
  }),
  texts.map((text) => (script) => script.record('progress', { data: { output: text }, toolUseID: 't' })),
  texts.map((text) => (script) => script.records.push({ type: 'file-history-snapshot', snapshot: { text } })),
  fc.tuple(fc.constantFrom('Bash', 'Read', 'Edit', 'AskUserQuestion', 'ExitPlanMode', 'Agent'), texts, details).map(
    ([tool, output, own]) =>
      (script) =>
        script.tool(tool, { command: 'npm test' }, output, { details: own }),
  ),
)

it('reads the same conversation with skimming as without, whatever the order of the fields', async () => {
  let skimmedLines = 0
  const sessions = fc.array(fc.tuple(steps, fc.array(fc.nat(11), { maxLength: 3 })), { maxLength: 8 })
  await fc.assert(
    fc.asyncProperty(sessions, async (parts) => {
      const script = aSession().user('Go').assistant({ type: 'tool_use', id: 'agent', name: 'Agent', input: {} })
      for (const [step, moves] of parts) {
        step(script)
        // Clients differ in the order in which they write a record's fields.
        const fields = Object.entries(script.records.pop())
        for (const at of moves) fields.push(...fields.splice(at, 1))
        script.records.push(Object.fromEntries(fields))
      }
      const lines = script.jsonl().trimEnd().split('\n')
      skimmedLines += lines.filter(skimmed).length
      // A line that does not begin and end as a record does is always parsed in full.
      const padded = lines.map((line) => `${line} `)
      expect(padded.filter(skimmed)).toEqual([])
      const [quick, full] = await Promise.all(
        [lines, padded].map((all) => read(`${all.join('\n')}\n`, { withDelegated: true })),
      )
      expect({ ...quick, settledAt: undefined }).toEqual({ ...full, settledAt: undefined })
    }),
    { seed: 4417, numRuns: 400 },
  )
  expect(skimmedLines).toBeGreaterThan(100)
})
