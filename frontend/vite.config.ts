import vue from '@vitejs/plugin-vue'
import { defineConfig } from 'vitest/config'

export default defineConfig(({ command }) => ({
  plugins: [vue()],
  test: { environment: 'happy-dom' },
  logLevel: command === 'build' ? 'warn' : 'info',
  build: {
    license: { fileName: 'THIRD-PARTY-NOTICES.txt' },
    outDir: '../dist/web',
    emptyOutDir: true,
    // All styles are 9 kB gzipped, which costs less than a request for each page's own.
    cssCodeSplit: false,
  },
  // The Host header stays the page's own, so that the server's origin check holds.
  server: { host: '127.0.0.1', proxy: { '/api': { target: 'http://127.0.0.1:4417', changeOrigin: false } } },
}))
