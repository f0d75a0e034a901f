// Brings an older manifest up to date: a backup first, the steps in order, and nothing changed if one fails.
import { join } from 'node:path'
import type { ProjectId } from '@carryover/shared'
import { listFolder } from '../system/folders'
import { isObject, toJson, type Json } from '../system/json'
import { parseWhole } from '../system/unknown-fields'
import { remove, writeDurably } from './durable'
import { compareVersions } from './json-files'
import { FullManifest } from './manifest'
import type { ProjectPaths, StorePaths } from './paths'
import { sharedNameOf } from './project-ids'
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
  /** It writes no file, so a store that cannot be written opens through it too. */
  onlyReads?: boolean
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

export interface OldManifest {
  projectId: ProjectId
  paths: ProjectPaths
  value: Json
  bytes: Buffer
}

async function applySteps(
  { projectId, paths, value }: OldManifest,
  migrations: Migration[],
  transaction: Transaction,
): Promise<FullManifest> {
  let next = value
  for (const { to, apply } of stepsFor(value, migrations))
    next = { ...(await apply(next, { projectId, paths, transaction })), version: to }
  return parseWhole(FullManifest, { ...next, projectId })
}

export function migrate(old: OldManifest, migrations: Migration[]): Promise<FullManifest> {
  const { folder, manifest: path } = old.paths
  return Transaction.run(folder, async (transaction) => {
    await transaction.write(join(folder, `manifest.${versionOf(old.value)}.backup.json`), old.bytes)
    const manifest = await applySteps(old, migrations, transaction)
    await writeDurably(path, toJson(manifest))
    return manifest
  })
}

/** Undefined where a step has to write. */
export async function migrateInMemory(old: OldManifest, migrations: Migration[]): Promise<FullManifest | undefined> {
  if (!stepsFor(old.value, migrations).every(({ onlyReads }) => onlyReads)) return undefined
  return Transaction.run(old.paths.folder, (transaction) => applySteps(old, migrations, transaction))
}

/** A backup of an older manifest quotes what is being removed for good. A twin's sessions are in its namesake's. */
export async function removeBackups(paths: StorePaths, projectId: ProjectId): Promise<void> {
  for (const id of new Set([projectId, sharedNameOf(projectId)])) {
    const { folder } = paths.project(id)
    for (const name of listFolder(folder))
      if (/^manifest\.[\d.]+\.backup\.json$/.test(name)) await remove(join(folder, name))
  }
}
