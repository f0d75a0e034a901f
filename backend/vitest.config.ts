import { defineConfig } from 'vitest/config'

export default defineConfig({
  test: {
    testTimeout: 120_000,
    hookTimeout: 60_000,
    coverage: {
      include: ['**/backend/src/**/*.ts', '**/shared/src/**/*.ts'],
      exclude: ['**/testing/**', '**/*.d.ts'],
      allowExternal: true,
      reporter: 'lcovonly',
    },
  },
})
