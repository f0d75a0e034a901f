import { Config } from '@carryover/shared'
import { expect, it } from 'vitest'
import { changeOf, FIELDS, valuesOf } from './fields'

const leavesOf = (tree, prefix = '') =>
  Object.entries(tree).flatMap(([key, value]) =>
    value?.constructor === Object ? leavesOf(value, `${prefix}${key}.`) : prefix + key,
  )
const before = valuesOf(Config.parse({}))

it('has a field for every setting', () => {
  expect([...FIELDS.map(({ path }) => path), 'version', 'createdAt'].sort()).toEqual(leavesOf(Config.parse({})).sort())
})

it("sends only what changed, in the config's own types", () => {
  expect(changeOf({ ...before, 'storage.compressionRetention': '5', excludedProjects: ' /a \n\n/b' }, before)).toEqual({
    change: { storage: { compressionRetention: 5 }, excludedProjects: ['/a', '/b'] },
    problems: {},
  })
})

it('names the field that is wrong', () => {
  expect(Object.keys(changeOf({ ...before, 'models.concurrency': '' }, before).problems)).toEqual([
    'models.concurrency',
  ])
})
