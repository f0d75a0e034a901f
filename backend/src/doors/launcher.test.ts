import { execFile, execFileSync } from 'node:child_process'
import { cpSync, readdirSync } from 'node:fs'
import { dirname, join, relative } from 'node:path'
import { promisify } from 'node:util'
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

/** Runs the launcher beside these files, in place of the bundle. */
async function launch(files) {
  const { folder, put, env } = aMachine()
  const own = readdirSync(dirname(CLI)).filter((name) => /^(?:cli\.js|package\.json|chunk-[\w-]+\.js)$/.test(name))
  for (const name of own) cpSync(join(dirname(CLI), name), join(folder, name))
  for (const [name, text] of Object.entries(files)) put(name, text)
  const options = { env: { ...env, NODE_V8_COVERAGE: '' } }
  return (await promisify(execFile)(process.execPath, [join(folder, 'cli.js')], options)).stdout
}

it('runs a chunk once, when it is first used, and never one that is not', async () => {
  const said = await launch({
    'main.js': `const used = require('./used.js'), idle = require('./idle.js')
      console.log('main'); console.log(used.one, require('./used.js').two)`,
    'used.js': 'console.log("used"); exports.one = 1; exports.two = 2',
    'idle.js': 'console.log("idle")',
  })
  expect(said).toBe('main\nused\n1 2\n')
})

it('goes on when an upgrade takes the files away under a process that stays', async () => {
  const said = await launch({
    'main.js': `setTimeout(() => {
      require('node:fs').rmSync(__dirname + '/late.js'); console.log(require('./late.js').word)
    }, 2500)`,
    'late.js': 'exports.word = "still here"',
  })
  expect(said).toBe('still here\n')
})
