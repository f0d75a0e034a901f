// The tests of faults, kills and limits at full length. `npm test` runs a sample of each.
import { build, pnpm } from './workspace.mjs'

build()
pnpm(['--filter', 'backend', 'test', '--reporter=verbose', 'integrity/'], { env: { CARRYOVER_FULL: '1' } })
