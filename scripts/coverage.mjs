// Runs the backend's tests against a build with source maps, and reports the statements that none of them ran.
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { build, pnpm } from './workspace.mjs'

const scratch = mkdtempSync(join(tmpdir(), 'carryover-coverage-'))
process.on('exit', () => rmSync(scratch, { recursive: true }))
const [own, raw] = [join(scratch, 'own'), join(scratch, 'raw')]
const env = { CARRYOVER_DEBUG: '1', CARRYOVER_COVERAGE: raw }
build(env)
pnpm(['--filter', 'backend', 'test', '--coverage', `--coverage.reportsDirectory=${own}`], { env })
pnpm(['exec', 'node', 'backend/src/testing/coverage-report.mjs', join(own, 'coverage-final.json'), raw])
build()
