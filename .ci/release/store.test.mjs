// A store, an export and a backup that a release made give the same answers under today's build.
import assert from 'node:assert/strict'
import { cpSync, readdirSync, readFileSync, rmSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { before, describe, test } from 'node:test'
import { gunzipSync } from 'node:zlib'
import { releaseFolder, RELEASES } from '../../scripts/release.mjs'
import { root } from '../../scripts/workspace.mjs'
import { lostAnswers, lostFields } from './answers.mjs'
import { fillStore } from './filling.mjs'
import { assertNone } from './losses.mjs'
import { Machine } from './machine.mjs'
import { askCommand, askLibrary, askMcp, askServer } from './questions.mjs'

const DOORS = {
  'the command': askCommand,
  'the server': askServer,
  'the MCP server': askMcp,
  'the library': askLibrary,
}

async function assertSound(machine) {
  assert.deepEqual((await machine.json('check')).problems, [])
}

async function assertBytes(machine, { id, bytes }, ...flags) {
  assert.ok(bytes.equals(await machine.run('show', id, '--raw', ...flags)), `The bytes of ${id} differ.`)
}

async function assertShown(machine, { id, said }) {
  const text = String(await machine.run('show', id))
  for (const words of said) assert.ok(text.includes(words), `"${words}" is not in:\n${text}`)
}

/** No door gives a side file back, so its bytes are sought in every file of the store, plain or gzipped. */
function assertSideFiles({ home }, { sideFiles }) {
  const contents = readdirSync(home, { recursive: true })
    .map((name) => join(home, name))
    .filter((path) => statSync(path).isFile())
    .map((path) => (path.endsWith('.gz') ? gunzipSync(readFileSync(path)) : readFileSync(path)))
  for (const [name, bytes] of Object.entries(sideFiles))
    assert.ok(
      contents.some((content) => content.includes(bytes)),
      `${name} is not in the store.`,
    )
}

/** Against what was written, not against what the release answered. */
async function assertArchived(machine, { sessions, firstGeneration }) {
  const { billing, grown, rewritten, delegating, littleEndian, bigEndian, western } = sessions
  for (const session of [billing, grown, rewritten, littleEndian, bigEndian, western])
    await assertBytes(machine, session)
  await assertBytes(machine, { id: rewritten.id, bytes: firstGeneration }, '--generation', '1')
  assertSideFiles(machine, delegating)
  await assertSound(machine)
}

for (const commit of RELEASES)
  describe(`the store of ${commit.slice(0, 7)}`, () => {
    let release, today, store, todaysStore

    /** Each door must cope with being the first to open the store, so each gets it as the release left it. */
    function reset() {
      rmSync(release.home, { recursive: true, force: true })
      cpSync(`${release.home}-saved`, release.home, { recursive: true, preserveTimestamps: true })
    }

    /** Each build takes the zips into an empty store, with no transcripts beside it, and is then asked the same. */
    async function compareTakenIn(commands, asks) {
      // Answers hold paths, so both builds use one home.
      const empty = new Machine(root)
      async function takeIn(build) {
        const machine = empty.running(build)
        rmSync(machine.home, { recursive: true, force: true })
        const reports = []
        for (const args of commands) reports.push(await machine.json(...args))
        const answers = []
        for (const ask of asks) answers.push(await ask(machine, store))
        return { reports, answers }
      }
      const [old, now] = [await takeIn(release.build), await takeIn(root)]
      assertNone(lostFields(old.reports, now.reports))
      assertNone(old.answers.flatMap((answers, i) => lostAnswers(answers, now.answers[i], store)))
      await assertArchived(empty, store)
    }

    before(async () => {
      release = new Machine(releaseFolder(commit))
      today = release.running(root)
      // A build need not go on guessing encodings, so long as it reads what was archived by a guess.
      const filling = Promise.allSettled([fillStore(new Machine(root), { hasGuessedEncodings: false })])
      store = await fillStore(release, { hasGuessedEncodings: true })
      // A store in use has an index, which today's build must read or replace.
      await release.run('search', '--all', 'ledger')
      cpSync(release.home, `${release.home}-saved`, { recursive: true, preserveTimestamps: true })
      ;[todaysStore] = await filling
    })

    test('every step that made it still works, and answers with the same fields', () => {
      assert.ifError(todaysStore.reason)
      assertNone(lostFields(store.answers, todaysStore.value.answers))
    })

    for (const [door, ask] of Object.entries(DOORS))
      test(`${door} answers of it as it did`, async () => {
        reset()
        const old = await ask(release, store)
        reset()
        assertNone(lostAnswers(old, await ask(today, store), store))
      })

    test('it is sound, and gives every transcript back with the source gone', async () => {
      reset()
      const old = await release.json('check')
      assertNone(lostFields(old, await today.json('check')))
      await assertArchived(today, store)
      const { delegating, littleEndian, bigEndian, western } = store.sessions
      for (const session of [delegating, littleEndian, bigEndian, western]) await assertShown(today, session)
    })

    test('its exports can be imported', () =>
      compareTakenIn(
        [store.zips.shop, store.zips.legacy].map((zip) => ['import', zip]),
        [askServer],
      ))

    test('its backup can be restored', () => compareTakenIn([['restore', store.zips.backup]], [askServer, askLibrary]))

    // Last, since it changes a source.
    test('sync carries on from it, and brings back nothing that was removed or excluded', async () => {
      reset()
      const { grown, trashed } = store.sessions
      grown.turn('Show the basket in the header.', 'It is in the header.').save()
      const { added, updated, failed } = await today.json('sync')
      assert.deepEqual({ added, updated, failed }, { added: [], updated: [grown.id], failed: [] })
      for (const session of [grown, trashed]) session.delete()
      await today.run('trash', 'restore', trashed.id)
      for (const session of [grown, trashed]) await assertBytes(today, session)
      const versions = await today.json('versions', 'list', trashed.id)
      assert.deepEqual(
        versions.map(({ versionId }) => versionId),
        ['original', 'v001'],
      )
      await assertSound(today)
    })
  })
