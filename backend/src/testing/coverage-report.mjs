// Statement coverage, joined from what Vitest saw in its own processes and what V8 recorded in the built command's.
import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { basename, join, relative } from 'node:path'
import { fileURLToPath } from 'node:url'
import { mergeScriptCovs } from '@bcoe/v8-coverage'
import convert from 'ast-v8-to-istanbul'
import { parseAstAsync } from 'vitest/node'

const [ownFile, rawFolder] = process.argv.slice(2)
const root = fileURLToPath(new URL('../../..', import.meta.url))
const bundle = join(root, 'dist/server')
const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'))

const scripts = new Map()
for (const name of readdirSync(rawFolder)) {
  // A process that was killed leaves none, or half of one.
  const text = readFileSync(join(rawFolder, name), 'utf8')
  for (const script of text.endsWith('}') ? JSON.parse(text).result : [])
    if (script.url.includes('/dist/server/')) {
      const known = scripts.get(basename(script.url))
      scripts.set(basename(script.url), known ? mergeScriptCovs([known, script]) : script)
    }
}

const reports = [readJson(ownFile)]
for (const name of readdirSync(bundle).filter((name) => existsSync(join(bundle, `${name}.map`)))) {
  const code = readFileSync(join(bundle, name), 'utf8')
  const never = {
    functionName: '',
    isBlockCoverage: true,
    ranges: [{ startOffset: 0, endOffset: code.length, count: 0 }],
  }
  const coverage = { url: `file://${join(bundle, name)}`, functions: scripts.get(name)?.functions ?? [never] }
  const sourceMap = readJson(join(bundle, `${name}.map`))
  reports.push(await convert({ code, sourceMap, coverage, ast: parseAstAsync(code) }))
}

/** For each file, whether the statement at each `line:column` ran. The first report that has a file names its statements. */
const files = new Map()
for (const { path, statementMap, s: counts } of reports.flatMap(Object.values)) {
  const file = relative(root, path)
  if (!/^(backend|shared)\/src\/(?!testing)/.test(file)) continue
  const statements = files.get(file) ?? new Map()
  for (const [id, { start }] of Object.entries(statementMap)) {
    const place = `${start.line}:${start.column}`
    if (!files.has(file) || statements.has(place)) statements.set(place, statements.get(place) || counts[id] > 0)
  }
  files.set(file, statements)
}

const parts = new Map()
for (const [file, statements] of [...files].sort())
  for (const name of ['all', /^shared|(?<=src\/)(features\/(?=\w+\/))?\w+/.exec(file)[0]]) {
    const part = parts.get(name) ?? { all: 0, missed: [] }
    parts.set(name, part)
    part.all += statements.size
    for (const [place, hasRun] of statements) if (!hasRun) part.missed.push(`${basename(file)}:${parseInt(place)}`)
  }
for (const [name, { all, missed }] of parts) {
  const share = (100 - (100 * missed.length) / all).toFixed(1).padStart(5)
  console.log(`${share}% of ${all} in ${name}  ${name === 'all' ? '' : [...new Set(missed)].join(' ')}`)
}
