// Brings an older manifest up to date: a backup first, the steps in order, and nothing changed if one fails.
import { join } from 'node:path'
import type { ProjectId } from '@carryover/shared'
import { fileBytes } from '../system/bytes'
import { isObject, toJson, type Json } from '../system/json'
import { writeDurably } from './durable'
import { compareVersions } from './json-files'
import type { Manifest } from './manifest'
import type { ProjectPaths } from './paths'
import { Transaction } from './transaction'

export interface MigrationPlace {
  projectId: ProjectId
  paths: ProjectPaths
  /** A step writes its files through this, and leaves the old ones where they are. */
  transaction: Transaction
}

export interface Migration {
  /** The version that it produces. It runs on every older one. */
  to: string
  apply: (manifest: Json, place: MigrationPlace) => Promise<Json>
}

/** Manifests from before versions were written count as the first. */
const versionOf = ({ version = '1.0.0', sessions }: Json): string | undefined =>
  typeof version === 'string' && /^\d+\.\d+\.\d+$/.test(version) && isObject(sessions) ? version : undefined

function stepsFor(value: unknown, migrations: Migration[]): Migration[] {
  const version = isObject(value) ? versionOf(value) : undefined
  return migrations
    .filter(({ to }) => version && compareVersions(version, to) < 0)
    .sort((a, b) => compareVersions(a.to, b.to))
}

export const needsMigration = (value: unknown, migrations: Migration[]): value is Json =>
  stepsFor(value, migrations).length > 0

/** `check` turns the result into a manifest, or throws. */
export function migrate(
  paths: ProjectPaths,
  projectId: ProjectId,
  old: Json,
  migrations: Migration[],
  check: (value: Json) => Manifest,
): Promise<Manifest> {
  return Transaction.run(paths.folder, async (transaction) => {
    await transaction.write(join(paths.folder, `manifest.${versionOf(old)}.backup.json`), fileBytes(paths.manifest))
    let value = old
    for (const { to, apply } of stepsFor(old, migrations))
      value = { ...(await apply(value, { projectId, paths, transaction })), version: to }
    const manifest = check(value)
    await writeDurably(paths.manifest, toJson(manifest))
    return manifest
  })
}
