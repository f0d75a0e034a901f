import { expect, it } from 'vitest'
import { aSession } from '../../../testing/scripts'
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
