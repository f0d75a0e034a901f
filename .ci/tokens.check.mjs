import assert from 'node:assert/strict'
import { readFileSync } from 'node:fs'
import { test } from 'node:test'
import { gunzipSync } from 'node:zlib'
import { material, importSource } from './materials.mjs'

const { estimateTokens } = await importSource('shared/src/tokens.ts')

test("the estimate is within 5% of current models' true counts", (context) => {
  const lines = gunzipSync(readFileSync(material('corpus/token-samples.jsonl.gz')))
    .toString()
    .trim()
    .split('\n')
  const samples = lines.map(JSON.parse).filter(({ generation }) => generation === 'current')
  const errors = samples.map(({ text, tokens }) => Math.abs(estimateTokens(text) / tokens - 1)).sort((a, b) => a - b)
  const median = errors[errors.length >> 1]
  context.diagnostic(`median error ${median.toFixed(3)} on ${errors.length} samples`)
  assert.ok(median <= 0.05)
})
