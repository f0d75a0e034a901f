import { availableParallelism } from 'node:os'
import { defineConfig } from 'vitest/config'

export default defineConfig({
  test: {
    // Tests mostly wait for the processes that they start, so no core is kept free.
    maxWorkers: availableParallelism(),
    testTimeout: 120_000,
    hookTimeout: 60_000,
    coverage: {
      include: ['**/backend/src/**/*.ts', '**/shared/src/**/*.ts'],
      exclude: ['**/testing/**', '**/*.d.ts'],
      allowExternal: true,
      reporter: 'json',
    },
  },
})
