import { CarryoverError, type ProjectId } from '@carryover/shared'
import type { Context } from '../../features/context'
import type { Manifest } from '../../store/manifest'
import type { Located } from '../sessions/lookup'
import { configFor } from './overrides'

export async function getManifest({ store }: Context, projectId: ProjectId): Promise<Manifest> {
  const manifest = await store.manifests.read(projectId)
  if (manifest) return manifest
  throw new CarryoverError(
    'PROJECT_NOT_FOUND',
    `No project "${projectId}" is in memory. Add one of its sessions first.`,
    { projectId },
  )
}

/** The registered sessions of these manifests. */
export async function locatedIn({ store }: Context, projects: Manifest[]): Promise<Located[]> {
  const [config, { manifests }] = [await store.config.read(), await store.manifests.all()]
  return projects.flatMap((manifest) => {
    const shared = { config: configFor(config, manifest), manifest, manifests }
    return Object.values(manifest.sessions).map((session) => ({ ...shared, session }))
  })
}
