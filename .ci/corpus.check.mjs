import assert from 'node:assert/strict'
import { readdirSync, readFileSync, rmSync } from 'node:fs'
import { basename } from 'node:path'
import { test } from 'node:test'
import { corpusMachine, executable, material, run } from './materials.mjs'

const { estimateTokens } = await import(material('recall/tokens.mjs'))

test('the corpus syncs, and outlives its sources byte for byte', () => {
  const { claudeDir, transcripts, carryover, json } = corpusMachine()
  const sources = new Map(transcripts.map((path) => [basename(path, '.jsonl'), readFileSync(path)]))
  const { added, skipped, failed } = json('sync')
  assert.deepEqual(
    [added.length, skipped.map(({ reason }) => reason), failed],
    [66, ['it is empty', 'it holds no messages'], []],
  )

  rmSync(claudeDir, { recursive: true })
  assert.deepEqual(
    json('sessions', '--all')
      .map(({ sessionId }) => sessionId)
      .sort(),
    added,
  )
  for (const id of added) assert.ok(carryover('show', id, '--raw').equals(sources.get(id)), id)
  const { text, components } = json('compose', ...added, '--budget', '100k')
  assert.equal(components.filter(({ sessionId }) => text.includes(`\n${sessionId.slice(0, 8)} · `)).length, 66)
  assert.ok(estimateTokens(text) <= 100_000 && estimateTokens(text) > 95_000)
})

test('awkward inputs give the right results', () => {
  assert.match(run('node', [material('odd/check.mjs'), '--bin', executable]).toString(), /right: (\d+) of \1\n/)
})

test("the current client's samples are read without its boilerplate", () => {
  const { carryover } = corpusMachine()
  const folder = material('client/samples/projects/-home-dev-shop')
  const text = readdirSync(folder)
    .filter((name) => name.endsWith('.jsonl'))
    .map((name) => carryover('show', `${folder}/${name}`))
    .join('')
  assert.equal(text.split('User, meanwhile: also keep the old rate in a comment').length, 2)
  for (const expected of [
    /User: Raise the tax rate/,
    /User, asked "/,
    /Subagent \(.*\): Sub report/,
    /refused by the user/,
  ])
    assert.match(text, expected)
  assert.doesNotMatch(
    text,
    /<system-reminder>|<task-notification>|<command-name>|Subagent hand-back|doesn't want to proceed|No response requested/,
  )
})

test('every answered question is a decided choice point, and a second sync adds nothing', () => {
  const { folder, transcripts, json } = corpusMachine()
  json('sync')
  const journal = json('journal', '--all', '--limit', '10000')
  const words = (text) => text.replace(/\s+/g, ' ').trim()
  const answered = transcripts.flatMap((path) =>
    readFileSync(path, 'utf8')
      .split('\n')
      .filter((line) => line.includes('"answers":{"'))
      .flatMap((line) =>
        Object.keys(JSON.parse(line).toolUseResult?.answers ?? {}).map(
          (question) => `${basename(path, '.jsonl')} ${words(question)}`,
        ),
      ),
  )
  const decided = new Set(journal.decisions.map(({ session_id, question }) => `${session_id} ${question}`))
  assert.ok(answered.length > 20)
  assert.deepEqual(
    answered.filter((question) => !decided.has(question)),
    [],
  )
  rmSync(`${folder}/memory/cache`, { recursive: true })
  json('sync')
  assert.deepEqual(json('journal', '--all', '--limit', '10000'), journal)
})
