// Rebuilds and restarts the server on change, and serves the web app through Vite, which reloads the page.
import { spawn } from 'node:child_process'
import { dirname } from 'node:path'
import { build, executable, startPnpm } from './workspace.mjs'

build()
const children = [
  startPnpm(['--filter', 'backend', 'exec', 'tsdown', '--watch', '--no-clean']),
  spawn(
    process.execPath,
    [`--watch-path=${dirname(executable)}`, executable, 'serve', '--no-open', ...process.argv.slice(2)],
    {
      stdio: 'inherit',
    },
  ),
  startPnpm(['--filter', 'frontend', 'exec', 'vite']),
]
const stop = () => children.forEach((child) => child.kill())
for (const child of children) child.once('exit', stop)
for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, stop)
