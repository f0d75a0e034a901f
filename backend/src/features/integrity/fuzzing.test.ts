// Properties over generated input. The seed is fixed, so a failure comes back.
import { existsSync, readdirSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { buffer } from 'node:stream/consumers'
import { estimateTokens, findKeepits, formatReference, parseReference, stripMarkers } from '@carryover/shared'
import { ZipArchive } from 'archiver'
import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { readConversation } from '../../clients/claude-code/reader/read'
import { maskSecrets } from '../../compress/secrets'
import { entriesOf, textsOf } from '../../conversation/conversation'
import { Store } from '../../store/store'
import { aMachine, SHOP } from '../../testing/machine'
import { aFullStore, reopened, stateOf } from '../../testing/operations'
import { aSession, compressScript, read } from '../../testing/scripts'
import { derive } from '../journal/derive'

const holds = (numRuns, ...property) => fc.assert(fc.asyncProperty(...property), { seed: 4417, numRuns })
const textFrom = (...parts) =>
  fc
    .array(fc.oneof(fc.constantFrom(...parts), fc.string({ unit: 'binary', maxLength: 4 })), { maxLength: 24 })
    .map((all) => all.join(''))
const pathsIn = (value) =>
  Object.entries(value instanceof Object ? value : {}).flatMap(([key, inner]) => [
    [key],
    ...pathsIn(inner).map((path) => [key, ...path]),
  ])

/** The value with some of its fields, at any depth, replaced by anything at all. */
function mutantsOf(value) {
  const other = fc.oneof(
    fc.jsonValue({ maxDepth: 2 }),
    fc.constantFrom(undefined, '../../x', '__proto__', -1, 1e21, [], [null]),
  )
  return fc
    .array(fc.tuple(fc.constantFrom(...pathsIn(value)), other), { minLength: 1, maxLength: 4 })
    .map((changes) => {
      const mutant = structuredClone(value)
      for (const [path, next] of changes) {
        const parent = path.slice(0, -1).reduce((inner, key) => inner?.[key], mutant)
        if (parent instanceof Object) parent[path.at(-1)] = structuredClone(next)
      }
      return mutant
    })
}

describe('the reader', () => {
  const script = aSession()
    .title('A')
    .user('##keepit1##Cents')
    .work(1)
    .run('make', 'no', true)
    .tool('AskUserQuestion', { questions: [{ question: 'Which?', options: [{ label: 'A' }] }] }, 'ok', {
      details: { answers: { 'Which?': 'A' } },
    })
    .tool('TodoWrite', { todos: [{ content: 'a', status: 'pending' }] }, 'ok')
    .tool('Task', { description: 'b' }, 'c')
    .assistant('End')
  const bytes = Buffer.from(script.user('語😀').jsonl())

  it('gives a conversation that compresses within its budget, whatever the fields hold', () =>
    holds(1500, mutantsOf(script.records), async (records) => {
      const jsonl = () => records.map((record) => `${JSON.stringify(record)}\n`).join('')
      const { text } = await compressScript({ sessionId: script.sessionId, jsonl }, 600)
      expect([estimateTokens(text) <= 600, text.isWellFormed()]).toEqual([true, true])
      expect(
        derive('id', await read({ jsonl }), [], { fallbackTime: '2026-01-01', clientName: 'A client' }).intents,
      ).not.toEqual([])
    }))

  it('gives the same however the bytes arrive', async () => {
    const whole = await readConversation([bytes])
    await holds(300, fc.uniqueArray(fc.nat(bytes.length)), async (cuts) => {
      const chunks = [0, ...cuts.sort((a, b) => a - b)].map((start, i) => bytes.subarray(start, cuts[i]))
      expect(await readConversation(chunks)).toEqual(whole)
    })
  })

  it('loses nothing to a line of noise', async () => {
    const said = async (chunks) => entriesOf((await readConversation(chunks)).turns).map(textsOf)
    const [lines, whole] = [
      bytes
        .toString()
        .split(/(?<=\n)/)
        .map((line) => Buffer.from(line)),
      await said([bytes]),
    ]
    await holds(
      500,
      fc.integer({ min: 1, max: lines.length }),
      fc.uint8Array({ maxLength: 300 }),
      async (at, noise) => {
        expect(await said(lines.toSpliced(at, 0, Buffer.from([...noise, 10])))).toEqual(whole)
      },
    )
  })
})

it('finds keepits that lie in order within their text, and strips no word of one', () =>
  holds(
    5000,
    textFrom(
      '##keepit',
      '##keepit0.8##',
      '## KEEPIT 1,5 ##',
      '##',
      '-',
      '.5',
      '`',
      '```',
      '\n',
      '\r\n\r\n',
      ' ',
      'word',
    ),
    async (text) => {
      let last = 0
      for (const { start, contentStart, end, content, weight } of findKeepits(text)) {
        expect([start >= last, text.slice(contentStart, end), weight >= 0 && weight <= 1]).toEqual([
          true,
          content,
          true,
        ])
        expect(stripMarkers(text)).toContain(content)
        last = end
      }
    },
  ))

it('masks a key between any two texts, and masking again changes nothing', () => {
  const around = textFrom(
    'password',
    '=',
    ': ',
    '"',
    'Bearer ',
    '://',
    '@',
    'token',
    ' ',
    '\n',
    'x9Kq',
    '[redacted: ',
    ']',
  )
  return holds(5000, around, fc.stringMatching(/^[A-Za-z0-9]{36}$/), around, async (before, key, after) => {
    const masked = maskSecrets(`${before} ghp_${key} ${after}`)
    expect(masked).not.toContain(key)
    expect(maskSecrets(masked)).toBe(masked)
  })
})

it('reads back any reference that it writes, and takes any text as one', () =>
  holds(
    3000,
    fc.uuid(),
    fc.nat(999_999),
    fc.nat(999_999),
    textFrom(':', '-', '1', '0', 'C:\\'),
    async (id, first, more, text) => {
      expect(parseReference(`${formatReference(id, first)}-${first + more}`)).toEqual({
        target: id.slice(0, 8),
        turns: { first, last: first + more },
      })
      const { target, turns = { first: 0, last: 0 } } = parseReference(text)
      expect([text.startsWith(target), turns.first <= turns.last]).toEqual([true, true])
    },
  ))

describe('an import', () => {
  async function setUp() {
    const from = await aFullStore()
    const zip = await buffer((await from.memory.exportProject(SHOP)).zip)
    const to = aMachine()
    /** It is refused with nothing changed, or gives a store that can be read, with nothing outside it. */
    async function take(bytes) {
      rmSync(to.home, { recursive: true, force: true })
      const path = to.put('in.zip', bytes)
      const error = await reopened(to, (memory) => memory.importFrom(path)).then(
        () => undefined,
        (thrown) => thrown,
      )
      if (error)
        expect([error.code, existsSync(join(to.home, 'projects'))], error.message).toEqual(['INVALID_IMPORT', false])
      expect(readdirSync(to.folder).filter((name) => name !== 'memory')).toEqual(['in.zip'])
      return error ? undefined : stateOf(to)
    }
    return { from, zip, take }
  }

  it('is refused or complete, whichever byte of the zip is changed', async () => {
    const { zip, take } = await setUp()
    const whole = await take(zip)
    await holds(
      300,
      fc.oneof(fc.nat(zip.length - 1), fc.integer({ min: zip.indexOf('PK\x01\x02'), max: zip.length - 1 })),
      fc.integer({ min: 1, max: 255 }),
      async (offset, bits) => {
        const state = await take(Buffer.from(zip).map((byte, i) => (i === offset ? byte ^ bits : byte)))
        if (state) expect(state).toEqual(whole)
      },
    )
  })

  it('is refused or readable, whatever its manifest holds', async () => {
    const { from, take } = await setUp()
    await holds(150, mutantsOf(await new Store(from.home).manifests.read(SHOP)), async (manifest) => {
      const zip = new ZipArchive().append(JSON.stringify(manifest), { name: 'manifest.json' })
      for (const name of ['originals', 'summaries', 'composed', 'trash'])
        zip.directory(join(from.home, 'projects', SHOP, name), name)
      void zip.finalize()
      await take(await buffer(zip))
    })
  })
})
