// Everything that a release offered its callers is still offered. Each build is asked what that is.
import assert from 'node:assert/strict'
import { describe, test } from 'node:test'
import { releaseFolder, RELEASES } from '../../scripts/release.mjs'
import { root } from '../../scripts/workspace.mjs'
import { commandSchema } from './help.mjs'
import { declaredSchema, runtimeSchema } from './library.mjs'
import { assertNone } from './losses.mjs'
import { Machine } from './machine.mjs'
import { apiSchema, mcpSchema } from './protocols.mjs'
import { breaks } from './schemas.mjs'

/** With each, something from deep inside it. A reader that missed that would find nothing to lose. */
const SURFACES = [
  ['command, argument, flag and choice', commandSchema, ['"mark"', '"--no-originals"', '"proportional"']],
  ['route, parameter, field and enum value', apiSchema, ['"query includeOriginals"', '"markerDigits"', '"deferred"']],
  ['MCP tool and argument', mcpSchema, ['"all_projects"']],
  ['export and method of the library', runtimeSchema, ['"touchFile"', '"memory_id"', '"SESSION_NOT_FOUND"']],
  ['declared type of the library', declaredSchema, ['"cacheHours"', '"in-memory"', '"knowledge_patterns"']],
]

for (const commit of RELEASES)
  describe(`the surface of ${commit.slice(0, 7)}`, () => {
    for (const [name, schemaOf, landmarks] of SURFACES)
      test(`every ${name} is still there`, async () => {
        const [old, now] = await Promise.all([releaseFolder(commit), root].map((build) => schemaOf(new Machine(build))))
        for (const landmark of landmarks) assert.ok(JSON.stringify(old).includes(landmark), `${landmark} was not read.`)
        assertNone(breaks(old, now))
      })
  })
