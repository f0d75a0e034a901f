import { install, pnpm } from './workspace.mjs'

const fixes = process.argv.includes('--fix')
install()
pnpm(['--filter', 'lint', fixes ? 'fix' : 'check'])
