import { execFileSync } from 'node:child_process'
import { cpSync, readdirSync } from 'node:fs'
import { dirname, join, relative } from 'node:path'
import { expect, it } from 'vitest'
import { aMachine, CLI } from '../testing/machine'

it('runs a file as it is after an edit of the same length, and not the code compiled from it before', () => {
  const { folder, put, env } = aMachine()
  cpSync(dirname(CLI), folder, {
    recursive: true,
    filter: (path) => !/node_modules$|\.v8$/.test(relative(dirname(CLI), path)),
  })
  const run = (more) =>
    String(execFileSync(process.execPath, [join(folder, 'cli.js')], { env: { ...env, NODE_V8_COVERAGE: '', ...more } }))
  put('main.js', 'console.log("old")')
  expect(run({ CARRYOVER_SAVE_CODE: '1' })).toBe('old\n')
  expect(readdirSync(folder).filter((name) => name.endsWith('.v8'))).toHaveLength(1)
  put('main.js', 'console.log("new")')
  expect(run()).toBe('new\n')
})
