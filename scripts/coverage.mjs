// Line coverage of the backend and the contract. Many tests run the built command, so what Vitest sees in its own
// processes is joined with what V8 records in those.
import { mkdtempSync, readFileSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join, relative, resolve } from 'node:path'
import { build, pnpm, root } from './workspace.mjs'

/**
 * @param {string} name
 * @returns {Map<string, boolean>} For each `file:line`, whether it ran.
 */
function linesIn(name) {
  const lines = new Map()
  for (const record of readFileSync(join(scratch, name, 'lcov.info'), 'utf8')
    .split('SF:')
    .slice(1)) {
    const file = relative(
      root,
      resolve(root, name === 'built' ? '.' : 'backend', record.slice(0, record.indexOf('\n'))),
    )
    for (const [, line, count] of record.matchAll(/^DA:(\d+),(\d+)/gm)) lines.set(`${file}:${line}`, count !== '0')
  }
  return lines
}

const scratch = mkdtempSync(join(tmpdir(), 'carryover-coverage-'))
const env = { CARRYOVER_DEBUG: '1', CARRYOVER_COVERAGE: join(scratch, 'raw') }
build(env)
pnpm(['--filter', 'backend', 'test', '--coverage', `--coverage.reportsDirectory=${join(scratch, 'own')}`], { env })
pnpm([
  'exec',
  'backend/node_modules/.bin/c8',
  'report',
  '--merge-async',
  '--temp-directory',
  env.CARRYOVER_COVERAGE,
  '-o',
  join(scratch, 'built'),
  '-r',
  'lcovonly',
  '--include',
  'dist/server/*.js',
])
const built = linesIn('built')
/** @type {Map<string, { all: number, missed: string[] }>} */
const parts = new Map()
for (const [place, hasRun] of linesIn('own')) {
  for (const name of ['all', /^shared|(?<=src\/)\w+/.exec(place)?.[0] ?? '']) {
    const part = parts.get(name) ?? { all: 0, missed: [] }
    parts.set(name, part)
    part.all++
    if (!hasRun && !built.get(place)) part.missed.push(place.replace(/.*\//, ''))
  }
}
for (const [name, { all, missed }] of parts)
  console.log(
    `${(100 - (100 * missed.length) / all).toFixed(1).padStart(5)}% ${name}  ${name === 'all' ? '' : missed.join(' ')}`,
  )
rmSync(scratch, { recursive: true })
build()
