import { ensureChromium } from './chromium.mjs'
import { findPostgres } from './postgres.mjs'
import { build, pnpm } from './workspace.mjs'

build()
for (const name of ['shared', 'backend', 'frontend']) pnpm(['--filter', name, 'test'])

if (!findPostgres()) console.error('\nSKIPPED: the tests on PostgreSQL, because its server is not installed.')

const chromium = ensureChromium()
if (chromium) {
  pnpm(['--filter', 'e2e', 'test'], { env: { CHROMIUM_PATH: chromium } })
} else {
  const isRequired = process.env.CI === 'true'
  const verdict = isRequired
    ? 'FAILED: the browser tests (e2e/) must run under CI=true, but'
    : 'SKIPPED: the browser tests (e2e/), because'
  console.error(`\n${verdict} Chromium is missing and could not be installed. Install it, or set CHROMIUM_PATH.`)
  if (isRequired) process.exitCode = 1
}
