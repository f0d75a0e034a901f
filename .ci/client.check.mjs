import assert from 'node:assert/strict'
import { test } from 'node:test'
import { corpusMachine, resumeCheck } from './materials.mjs'

const { json } = corpusMachine()

test('Claude Code resumes a composition of three real sessions, and the model receives all three', () => {
  const { text, resume } = json('compose', '03a1382e', '8292e5fb', '9bdf5c9b', '--budget', '12k', '--resume')
  const parts = text.split('\n\n---\n\n').slice(1)
  assert.equal(parts.length, 3)
  assert.match(
    resumeCheck(
      resume.file,
      parts.map((part) => part.trim()),
    ),
    /^ok/,
  )
})
