import { defineConfig } from 'tsdown'

// Everything is bundled, so the published package has no dependencies.
export default defineConfig({
  entry: { cli: 'src/cli/cli.ts', worker: 'src/http/worker.ts' },
  outDir: '../dist/server',
  platform: 'node',
  target: 'node20',
  format: 'esm',
  dts: false,
  fixedExtension: false,
  logLevel: 'warn',
  deps: { alwaysBundle: () => true, onlyBundle: false },
})
