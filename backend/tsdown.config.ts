import license from 'rollup-plugin-license'
import { defineConfig } from 'tsdown'

import { finishBuild } from '../scripts/finishing.mjs'

/** SQLite is copied beside the bundle. The other is an option of `pg` that is never used. */
const NATIVE = ['@photostructure/sqlite', 'pg-native']

// Everything else is bundled, so the published package has no dependencies.
export default defineConfig({
  entry: {
    cli: 'src/doors/launcher.ts',
    main: 'src/doors/cli/main.ts',
    worker: 'src/doors/worker.ts',
    hook: 'src/doors/hooks/hook.ts',
    library: 'src/doors/library/library.ts',
  },
  // Its main file loads its parts in a way that no bundler follows.
  alias: { 'jsonc-parser': 'jsonc-parser/lib/esm/main.js' },
  outDir: '../dist/server',
  platform: 'node',
  target: 'node20',
  // The launcher can cache the compiled code of CommonJS alone.
  format: 'cjs',
  outExtensions: () => ({ js: '.js' }),
  outputOptions: { dynamicImportInCjs: false, exports: 'named' },
  hooks: { 'build:done': finishBuild },
  dts: false,
  sourcemap: Boolean(process.env.CARRYOVER_DEBUG),
  plugins: [license({ thirdParty: { output: '../dist/server/THIRD-PARTY-NOTICES.txt' } })],
  // Names stay, so that a stack trace can be read.
  minify: process.env.CARRYOVER_DEBUG ? false : { compress: false, mangle: false },
  logLevel: 'warn',
  deps: { alwaysBundle: (id) => !NATIVE.includes(id), neverBundle: NATIVE, onlyBundle: false },
})
