// Records which folder and repository a project is, while they are still there to be looked at.
import { isDeepStrictEqual } from 'node:util'
import type { ProjectId } from '@carryover/shared'
import type { Catalog } from '../catalog/catalog'
import { repositoryOf } from '../catalog/projects/repository'
import type { Scope } from '../catalog/projects/scope'
import { ownerOf } from '../catalog/projects/twins'
import { projectNameOf } from '../compress/frame'
import type { FullManifest, Manifest } from '../store/manifest'
import { projectIdAt, projectIdOf } from '../store/project-ids'

type Identity = Pick<Manifest, 'displayName' | 'repository'> & { originalPath: string }

/** A project stays with its folder. Only one that so far has a stand-in, or none, takes another. */
export const mayTake = ({ projectId, originalPath }: Manifest, folder: string): boolean =>
  !originalPath ||
  originalPath === folder ||
  (projectIdOf(folder) === projectId && projectIdOf(originalPath) !== projectId)

/** What the project's manifest should say of this folder. Undefined where the folder is not its own. */
export async function identityFor(
  catalog: Catalog,
  projectId: ProjectId,
  folder: string | null,
): Promise<Identity | undefined> {
  const manifest = await catalog.store.manifests.project(projectId)
  if (!folder || (manifest && !mayTake(manifest, folder))) return undefined
  const isKnown = manifest?.originalPath === folder
  return {
    originalPath: folder,
    displayName: projectNameOf(folder) ?? folder,
    repository: await repositoryOf(catalog, folder, isKnown ? manifest.repository : null),
  }
}

/** The project for a new session that its client files under `name`. Which folder owns that name is settled here, once. */
export async function claimProject(catalog: Catalog, name: ProjectId, cwd?: string | null): Promise<ProjectId> {
  if (!cwd || projectIdOf(cwd) !== name) return name
  const { manifests } = catalog.store
  const stored = (await manifests.project(name))?.originalPath
  if (stored && projectIdOf(stored) === name) return projectIdAt(cwd, stored)
  const identity = await identityFor(catalog, name, (await ownerOf(catalog, name)) ?? cwd)
  const owner = await manifests.update(name, (manifest) => {
    if (identity && mayTake(manifest, identity.originalPath)) Object.assign(manifest, identity)
    return manifest.originalPath
  })
  return projectIdAt(cwd, owner)
}

/** A repository can gain or change its remote at any time. A manifest that was lost takes its folder from its sessions. */
export async function refreshIdentity(catalog: Catalog, manifest: FullManifest): Promise<void> {
  const { projectId, originalPath } = manifest
  const folders = Object.values(manifest.sessions).flatMap(({ metadata }) => metadata.cwd ?? [])
  const folder = originalPath ?? folders.find((cwd) => projectIdOf(cwd) === projectId) ?? folders[0] ?? null
  const identity = await identityFor(catalog, projectId, folder)
  if (!identity || (originalPath && isDeepStrictEqual(identity.repository, manifest.repository))) return
  await catalog.store.manifests.update(projectId, (stored) => {
    if (mayTake(stored, identity.originalPath)) Object.assign(stored, identity)
  })
}

/** Gives a folder that has no sessions yet a manifest, so that something can be recorded for it. */
export async function ensureProject(catalog: Catalog, { projectId, folder }: Scope): Promise<void> {
  if (!folder || (await catalog.store.manifests.project(projectId))) return
  const identity = await identityFor(catalog, projectId, folder)
  await catalog.store.manifests.update(projectId, (manifest) =>
    Object.assign(manifest, manifest.originalPath ? {} : identity),
  )
}
