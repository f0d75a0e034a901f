import { join } from 'node:path'
import { expect, it } from 'vitest'
import { CacheDatabases } from '../../db/cache-databases'
import { aMachine } from '../../testing/machine'
import { candidatesFor } from './candidates'
import { INDEX, IndexTables } from './search-index'
import { termsOf } from './terms'

it('finds the same best passages in a large index, with the same scores, as when it scores them all', async () => {
  const { folder, cleanUp } = aMachine()
  const index = new CacheDatabases({ cache: join(folder, 'cache') }).of(INDEX)
  cleanUp(() => index.close())
  const texts = Array.from(
    { length: 21_000 },
    (_, i) => `step ${i} ${i % 4 ? 'ran' : 'tested'}${i % 140 ? '' : ' rounding'}`,
  )
  texts.push('banker rounding', 'banker tested')
  await index.use(async (sqlite) => {
    const tables = new IndexTables(sqlite)
    const source = { name: 'a', basis: '', project_id: null, project_remote: null, session_id: null, title: '' }
    await tables.sqlite.write(() =>
      tables.put(
        source,
        texts.map((text) => ({ kind: 'reply', turn: 1, timestamp: '', text })),
      ),
    )
    const found = (question, filter) =>
      candidatesFor(tables.sqlite, termsOf(question), { isShared: false, ...filter })
        .sort((a, b) => b.score - a.score)
        .map(({ text, score }) => [text.replace(/\d+/, ''), score.toFixed(6)])
    expect(
      found('banker rounding tested')
        .slice(0, 2)
        .map(([text]) => text),
    ).toEqual(['banker rounding', 'banker tested'])
    for (const question of ['banker rounding tested', 'banker tested', 'tested', 'absent'])
      expect(found(question)).toEqual(found(question, { kind: 'reply' }))
  })
})
