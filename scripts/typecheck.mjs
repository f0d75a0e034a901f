import { install, pnpm } from './workspace.mjs'

install()
pnpm(['--recursive', '--reporter=append-only', 'typecheck'])
