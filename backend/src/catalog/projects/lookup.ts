import { CarryoverError, type ProjectId } from '@carryover/shared'
import type { FullManifest, Manifest } from '../../store/manifest'
import type { Damage } from '../../store/manifests'
import type { Catalog } from '../catalog'
import { dateOf, type Located } from '../sessions/lookup'
import { configFor } from './overrides'

export async function getManifest({ store }: Catalog, projectId: ProjectId): Promise<Manifest> {
  const manifest = await store.manifests.project(projectId)
  if (manifest) return manifest
  throw new CarryoverError(
    'PROJECT_NOT_FOUND',
    `No project "${projectId}" is in memory. Add one of its sessions first.`,
    { projectId },
  )
}

export async function getFullManifest(
  catalog: Catalog,
  projectId: ProjectId,
  damaged?: Damage[],
): Promise<FullManifest> {
  return catalog.store.manifests.withSessions(await getManifest(catalog, projectId), damaged)
}

/** The registered sessions of these manifests. */
export async function locatedIn({ store }: Catalog, projects: FullManifest[]): Promise<Located[]> {
  const [config, { manifests }] = [await store.config.read(), await store.manifests.projects()]
  return projects.flatMap((manifest) => {
    const shared = { config: configFor(config, manifest), manifest, manifests }
    return Object.values(manifest.sessions).map((session) => ({ ...shared, session }))
  })
}

/** When its newest session was last active, or it was last composed. */
export const lastActiveOf = ({ sessions, compositions, createdAt }: FullManifest): string =>
  [...Object.values(sessions).map(dateOf), ...Object.values(compositions).map((one) => one.createdAt)].sort().at(-1) ??
  createdAt
