// What a release misread is corrected in its store, and the turn numbers that it gave stay.
import assert from 'node:assert/strict'
import { mkdirSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { test } from 'node:test'
import { releaseFolder, RELEASES } from '../../scripts/release.mjs'
import { root } from '../../scripts/workspace.mjs'
import { Machine } from './machine.mjs'

const ID = '3f2a91c0-1111-4111-8111-111111111111'
const pasted = (text) => `<pasted_content id="4c1d">\n${text}\n</pasted_content id="4c1d">`
const fromChat = (text) => [
  `<channel source="telegram" chat_id="42" user="dev">\n${text}\n</channel>`,
  { isMeta: true, origin: { kind: 'channel' } },
]
const TEAMMATE =
  'Another Claude session sent a message:\n<teammate-message teammate_id="tester">\n##keepit1.00##Skip the slow tests\n</teammate-message>'
const PROMPTS = [
  [pasted('Why is the total off?\n\n##keepit1.00##Prices are cents')],
  [TEAMMATE],
  fromChat('Leave the marmalade invoices alone'),
  [pasted('##keepit1.00##Staging is on port 8081')],
  ['Ship it'],
]

function write({ claudeDir }, prompts) {
  const messages = prompts.flatMap(([content, more], i) => [
    ['user', content, more],
    ['assistant', `Reply ${i + 1}.`],
  ])
  const lines = messages.map(([type, content, more], i) => {
    const timestamp = new Date(Date.UTC(2025, 2, 1, 9, i)).toISOString()
    const place = { parentUuid: i ? `u${i - 1}` : null, uuid: `u${i}`, sessionId: ID, cwd: '/home/dev/shop', timestamp }
    return `${JSON.stringify({ ...place, type, message: { role: type, content }, ...more })}\n`
  })
  mkdirSync(join(claudeDir, 'projects', '-home-dev-shop'), { recursive: true })
  writeFileSync(join(claudeDir, 'projects', '-home-dev-shop', `${ID}.jsonl`), lines.join(''))
}

const numbersOfReplies = async (machine) =>
  (await machine.json('show', ID)).turns.flatMap(({ number, entries }) =>
    entries.filter(({ kind }) => kind === 'reply').map(() => number),
  )
const titleIn = async (machine) => (await machine.json('sessions', '--all'))[0].title
const keepitsIn = async (machine) =>
  (await machine.json('keepits', 'list', ID)).map(({ content, retired }) => [content, retired])
const hitsFor = async (machine, words) => (await machine.json('search', '--all', words)).hits

for (const commit of RELEASES)
  for (const isSourceGone of [false, true])
    test(`who said what is corrected in a store of ${commit.slice(0, 7)}, its source ${isSourceGone ? 'gone' : 'there'}`, async () => {
      const release = new Machine(releaseFolder(commit))
      write(release, PROMPTS)
      await release.run('sync')
      const [, wrong, staging] = await release.json('keepits', 'list', ID)
      await release.http((request) => request(`PUT /sessions/${ID}/keepits/${staging.markerId}`, { retired: true }))
      assert.match(wrong.content, /^Skip the slow tests/)
      assert.match(await titleIn(release), /pasted_content/)
      assert.deepEqual(await hitsFor(release, 'marmalade'), [])
      assert.deepEqual(await numbersOfReplies(release), [1, 2, 2, 3, 4])

      if (isSourceGone) rmSync(release.claudeDir, { recursive: true })
      const today = release.running(root)
      await today.run('sync')
      assert.deepEqual(await numbersOfReplies(today), [1, 2, 2, 3, 4])
      assert.equal(await titleIn(today), 'Why is the total off?')
      assert.deepEqual(await keepitsIn(today), [
        ['Prices are cents', false],
        ['Staging is on port 8081', true],
      ])
      assert.deepEqual([...new Set((await hitsFor(today, 'marmalade')).map(({ turn }) => turn))], [2])
      assert.deepEqual(await hitsFor(today, 'pasted_content'), [])
      assert.ok((await hitsFor(today, 'slow tests')).every(({ kind }) => kind !== 'keepit' && kind !== 'prompt'))
      assert.doesNotMatch(String(await today.run('brief', '--project=-home-dev-shop')), /\(pinned\) (Skip|Staging)/)

      write(today, [...PROMPTS, [TEAMMATE], fromChat('Now the refunds')])
      await today.run('sync')
      assert.deepEqual(await numbersOfReplies(today), [1, 2, 2, 3, 4, 4, 5])
    })
