#!/usr/bin/env node
// Starts the command, or one of the server's threads, from V8's compiled code where the build left some that this Node
// can use. That halves the start, which a hook pays on every turn. Node 20 has no such cache of its own.
/* eslint-disable @typescript-eslint/no-require-imports -- this is the loader */
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { sep } from 'node:path'
import type * as V8 from 'node:v8'
import { Script } from 'node:vm'
import { getEnvironmentData, isMainThread, setEnvironmentData } from 'node:worker_threads'
import { crc32 } from 'node:zlib'

const STAYS_AFTER_MS = 2000
/** Under this name a thread learns which kind of compiled code fits its process. */
const KIND = 'carryover:code'

const loaded = new Map<string, object>()
const readAhead = new Map<string, Buffer>()
const pathOf = (name: string): string => __dirname + sep + name.slice('./'.length)

/**
 * V8 compiles a pattern to bytecode, runs that once, and then compiles it to machine code. These commands use hundreds,
 * and the first step is a tenth of the time of `compress`. The other flags are those that a large sync sets anyway.
 */
const FLAGS = new Map([
  ['compress', '--no-regexp-tier-up'],
  [
    'sync',
    `--no-regexp-tier-up --no-turbo-inlining${process.version.startsWith('v20.') ? ' --interrupt-budget=600000' : ''}`,
  ],
])

/** Code that was compiled under other flags is refused, so Node's own is loaded first, and the build saves a kind for each. */
function setFlagsFor(command: string): void {
  const flags = FLAGS.get(command)
  if (!flags) return
  for (const name of ['crypto', 'fs/promises', 'timers/promises', 'child_process', 'os']) require(`node:${name}`)
  ;(require('node:v8') as typeof V8).setFlagsFromString(flags)
  setEnvironmentData(KIND, `.${command}`)
}

/** V8 itself checks only the length of a source, so the file is named by the content that it was compiled from. */
const compiledPath = (path: string, content: Buffer): string =>
  `${path}.${crc32(content).toString(16)}${(getEnvironmentData(KIND) as string | undefined) ?? ''}.v8`

function run(name: string, exports: object): void {
  const path = pathOf(name)
  const content = readAhead.get(name) ?? readFileSync(path)
  const compiled = compiledPath(path, content)
  const source = `(function (exports, require, module, __filename, __dirname) {${content.toString()}\n})`
  const script = new Script(source, {
    filename: path,
    cachedData: existsSync(compiled) ? readFileSync(compiled) : undefined,
  })
  if (process.env.CARRYOVER_SAVE_CODE) process.on('exit', () => writeFileSync(compiled, script.createCachedData()))
  const body = script.runInThisContext() as (...args: unknown[]) => void
  body(exports, load, { exports }, path, __dirname)
}

/** A chunk of the bundle runs when one of its exports is first asked for, as with `import defer`. */
function load(name: string): unknown {
  if (!name.startsWith('./') || process.env.NODE_V8_COVERAGE) return require(name)
  const known = loaded.get(name)
  if (known) return known
  function get(_: unknown, key: string): unknown {
    run(name, Object.setPrototypeOf(exports, Object.prototype) as object)
    return exports[key]
  }
  const exports = Object.create(new Proxy({}, { get })) as Record<string, unknown>
  loaded.set(name, exports)
  return exports
}

/** An upgrade takes the files away under a process that stays, such as a server. */
function readTheRest(): void {
  try {
    for (const file of readdirSync(__dirname))
      if (file.endsWith('.js')) readAhead.set(`./${file}`, readFileSync(__dirname + sep + file))
  } catch {
    // It has begun. Whatever needs a missing file says so.
  }
}

const isHook = process.argv[2] === 'hook' && !process.argv.some((word) => word === '--help' || word === '-h')
// A hook that no shell runs can be given no variable.
const homeAt = isHook ? process.argv.indexOf('--home') : -1
if (homeAt > 0) process.env.CARRYOVER_HOME = process.argv[homeAt + 1]
if (isMainThread) setFlagsFor(process.argv[2] ?? '')
// A single sync ends with its work, and so do its threads.
const isPassing =
  isHook || (getEnvironmentData(KIND) === '.sync' && !(isMainThread && process.argv.includes('--watch')))
if (!isPassing) setTimeout(readTheRest, STAYS_AFTER_MS).unref()
const entry = !isMainThread ? './worker.js' : isHook ? './hook.js' : './main.js'
if (process.env.NODE_V8_COVERAGE) require(entry)
else {
  const exports = {}
  loaded.set(entry, exports)
  run(entry, exports)
}
