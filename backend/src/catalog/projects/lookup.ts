import { CarryoverError, type ProjectId } from '@carryover/shared'
import type { Manifest } from '../../store/manifest'
import type { Catalog } from '../catalog'
import { dateOf, type Located } from '../sessions/lookup'
import { configFor } from './overrides'

export async function getManifest({ store }: Catalog, projectId: ProjectId): Promise<Manifest> {
  const manifest = await store.manifests.read(projectId)
  if (manifest) return manifest
  throw new CarryoverError(
    'PROJECT_NOT_FOUND',
    `No project "${projectId}" is in memory. Add one of its sessions first.`,
    { projectId },
  )
}

/** The registered sessions of these manifests. */
export async function locatedIn({ store }: Catalog, projects: Manifest[]): Promise<Located[]> {
  const [config, { manifests }] = [await store.config.read(), await store.manifests.all()]
  return projects.flatMap((manifest) => {
    const shared = { config: configFor(config, manifest), manifest, manifests }
    return Object.values(manifest.sessions).map((session) => ({ ...shared, session }))
  })
}

/** When its newest session was last active, or it was last composed. */
export const lastActiveOf = ({ sessions, compositions, createdAt }: Manifest): string =>
  [...Object.values(sessions).map(dateOf), ...Object.values(compositions).map((one) => one.createdAt)].sort().at(-1) ??
  createdAt
