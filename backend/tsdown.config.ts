import { defineConfig } from 'tsdown'

import { finishBuild } from '../scripts/finishing.mjs'

// Everything is bundled, so the published package has no dependencies.
export default defineConfig({
  entry: { cli: 'src/launcher.ts', main: 'src/cli/main.ts', worker: 'src/http/worker.ts' },
  outDir: '../dist/server',
  platform: 'node',
  target: 'node20',
  // The launcher can cache the compiled code of CommonJS alone.
  format: 'cjs',
  outExtensions: () => ({ js: '.js' }),
  outputOptions: { dynamicImportInCjs: false },
  hooks: { 'build:done': finishBuild },
  dts: false,
  // Names stay, so that a stack trace can be read.
  minify: process.env.CARRYOVER_DEBUG ? false : { compress: false, mangle: false },
  logLevel: 'warn',
  deps: { alwaysBundle: () => true, onlyBundle: false },
})
