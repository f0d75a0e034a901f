import assert from 'node:assert/strict'
import { readFileSync } from 'node:fs'
import { test } from 'node:test'
import { corpusMachine, importSource } from './materials.mjs'

const HASH_OR_UUID = /\b(?:[0-9a-f]{40}|[0-9a-f]{64}|[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12})\b/g
const stringsIn = (value) => (typeof value === 'string' ? [value] : Object.values(value ?? {}).flatMap(stringsIn))

test('masking leaves the hashes, UUIDs and ordinary lines of real sessions alone', async (context) => {
  const { maskSecrets } = await importSource('backend/src/compress/secrets.ts')
  const lines = new Set()
  for (const path of corpusMachine().transcripts) {
    for (const record of readFileSync(path, 'utf8').split('\n')) {
      let content
      try {
        content = JSON.parse(record).message?.content
      } catch {
        continue
      }
      for (const text of stringsIn(content)) for (const line of text.split('\n')) lines.add(line)
    }
  }
  const changed = [...lines].filter((line) => maskSecrets(line) !== line)
  const lostIds = changed.filter((line) => line.match(HASH_OR_UUID)?.some((id) => !maskSecrets(line).includes(id)))
  context.diagnostic(`${changed.length} of ${lines.size} different lines are changed`)
  assert.deepEqual(lostIds, [])
  assert.ok(lines.size > 100_000 && changed.length < lines.size / 5000)
})
