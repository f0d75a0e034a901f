#!/usr/bin/env node
// Starts the command, or one of the server's threads, from V8's compiled code where the build left some that this Node
// can use. That halves the start, which a hook pays on every turn. Node 20 has no such cache of its own.
import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { Script } from 'node:vm'
import { isMainThread } from 'node:worker_threads'

const loaded = new Map<string, { exports: unknown }>()

function compiledCode(path: string): Buffer | undefined {
  return existsSync(`${path}.v8`) ? readFileSync(`${path}.v8`) : undefined
}

function load(name: string): unknown {
  // eslint-disable-next-line @typescript-eslint/no-require-imports -- this is the loader
  if (!name.startsWith('./') || process.env.NODE_V8_COVERAGE) return require(name)
  const path = join(__dirname, name)
  const known = loaded.get(path)
  if (known) return known.exports
  const module = { exports: {} }
  loaded.set(path, module)
  const source = `(function (exports, require, module, __filename, __dirname) {${readFileSync(path, 'utf8')}\n})`
  const script = new Script(source, { filename: path, cachedData: compiledCode(path) })
  if (process.env.CARRYOVER_SAVE_CODE) process.on('exit', () => writeFileSync(`${path}.v8`, script.createCachedData()))
  const run = script.runInThisContext() as (...args: unknown[]) => void
  run(module.exports, load, module, path, dirname(path))
  return module.exports
}

const isHook = process.argv[2] === 'hook' && !process.argv.some((word) => word === '--help' || word === '-h')
load(!isMainThread ? './worker.js' : isHook ? './hook.js' : './main.js')
