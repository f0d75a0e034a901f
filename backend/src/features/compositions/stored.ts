// Compositions that exist. Each holds its own text, and outlives its parts.
import { readFile } from 'node:fs/promises'
import { join } from 'node:path'
import {
  API_BASE,
  CarryoverError,
  type Composition,
  type ProjectId,
  type Resumable,
  type TextFormat,
} from '@carryover/shared'
import { maskOf } from '../../catalog/masking'
import { getManifest } from '../../catalog/projects/lookup'
import { findRegistered, matchId } from '../../catalog/sessions/lookup'
import { storedMaskOf } from '../../catalog/sessions/stored-mask'
import type { Mask } from '../../compress/secrets'
import { remove } from '../../store/durable'
import { LOCKS } from '../../store/locks'
import type { FullManifest, Manifest, StoredComposition } from '../../store/manifest'
import { CONTEXT_STEM, readText, removeTexts, setStrayAside } from '../../store/texts'
import { listFolder } from '../../system/folders'
import { entryOf, objectOf, parseOrNot, without } from '../../system/json'
import type { Context } from '../context'
import type { NamedText } from '../versions/content'
import { writeNewSession, type Resumed, type ResumeOptions } from '../versions/resume'

interface LocatedComposition {
  manifest: Manifest
  composition: StoredComposition
  manifests: FullManifest[]
}

export const compositionFolder = ({ store }: Context, projectId: ProjectId, { folder }: StoredComposition): string =>
  join(store.paths.project(projectId).composed, folder)

const defaultFormat = ({ request }: StoredComposition): TextFormat =>
  request.outputFormat === 'jsonl' ? 'jsonl' : 'md'

async function locate({ store }: Context, compositionId: string): Promise<LocatedComposition> {
  const { manifests } = await store.manifests.all()
  for (const manifest of manifests) {
    const composition = entryOf(manifest.compositions, compositionId)
    if (composition) return { manifest, composition, manifests }
  }
  throw new CarryoverError(
    'COMPOSITION_NOT_FOUND',
    `There is no composition "${compositionId}". See them with "carryover compositions --all".`,
    { compositionId },
  )
}

/** Its name and titles may date from when masking was off. */
function compositionView(
  context: Context,
  mask: Mask,
  { manifest: { projectId }, composition, manifests }: LocatedComposition,
): Composition {
  const { folder: _folder, keepits: _keepits, isMasked: _isMasked, ...shown } = composition
  const { compositionId } = composition
  const urlFor = (format: TextFormat): string => `${API_BASE}/compositions/${compositionId}/download?format=${format}`
  const usedInSessions = manifests
    .flatMap(({ sessions }) => Object.values(sessions))
    .filter(({ startedFrom }) => startedFrom.includes(`composition=${compositionId}`))
    .map(({ sessionId }) => sessionId)
  const outputFile = join(
    compositionFolder(context, projectId, composition),
    `${CONTEXT_STEM}.${defaultFormat(composition)}`,
  )
  const { name, components, request } = shown
  const worded = {
    name: mask(name),
    components: components.map((component) => ({ ...component, title: mask(component.title) })),
    request: { ...request, name: mask(request.name), ...(request.about && { about: mask(request.about) }) },
  }
  return {
    ...shown,
    ...worded,
    client: composition.client ?? context.clients.main.profile.id,
    projectId,
    outputFile,
    usedInSessions,
    downloadUrls: { md: urlFor('md'), jsonl: urlFor('jsonl') },
  }
}

export const getComposition = async (context: Context, compositionId: string): Promise<Composition> =>
  compositionView(context, maskOf(await context.store.config.read()), await locate(context, compositionId))

export async function compositionContent(
  context: Context,
  compositionId: string,
  wanted?: TextFormat,
): Promise<NamedText> {
  const { manifest, composition } = await locate(context, compositionId)
  const format = wanted ?? defaultFormat(composition)
  const stored = await readText(
    join(compositionFolder(context, manifest.projectId, composition), CONTEXT_STEM),
    format,
    'COMPOSITION_NOT_FOUND',
  )
  // A composition outlives its parts, even one whose record is damaged.
  const parts = await Promise.all(
    composition.components.map(({ sessionId }) => findRegistered(context, sessionId).catch(() => undefined)),
  )
  const sessions = parts.filter((part) => part !== undefined)
  const mask = await storedMaskOf(context, await context.store.config.read(), sessions)
  const text = format === 'md' ? mask(stored) : context.clients.main.writer.mask(stored, mask)
  return { text, fileName: `${composition.folder}.${format}` }
}

/** Unless told, in the client of its newest session. */
export async function resumeComposition(
  context: Context,
  compositionId: string,
  options: ResumeOptions = {},
): Promise<Resumable> {
  const located = await locate(context, compositionId)
  const { name: title, client } = compositionView(context, maskOf(await context.store.config.read()), located)
  const content: Resumed['content'] = (format) => compositionContent(context, compositionId, format)
  return writeNewSession(
    context,
    located.manifest,
    { title, content },
    { ...options, client: options.client ?? client },
  )
}

/** Newest first: all, or those that are stored in one of these projects or hold a session of one. */
export async function listCompositions(context: Context, projectIds?: ProjectId[]): Promise<Composition[]> {
  const { manifests } = await context.store.manifests.all()
  const mask = maskOf(await context.store.config.read())
  const isWanted = ({ projectId }: { projectId: ProjectId }): boolean => projectIds?.includes(projectId) ?? true
  return manifests
    .flatMap((manifest) =>
      Object.values(manifest.compositions)
        .filter(({ components }) => [manifest, ...components].some(isWanted))
        .map((composition) => compositionView(context, mask, { manifest, composition, manifests })),
    )
    .sort((a, b) => (a.createdAt < b.createdAt ? 1 : -1))
}

/** Those that are stored in it. Each composition is in one project's list alone. */
export async function listProjectCompositions(context: Context, projectId: ProjectId): Promise<Composition[]> {
  await getManifest(context, projectId)
  return (await listCompositions(context, [projectId])).filter((one) => one.projectId === projectId)
}

/** The id for the start of one. What matches nothing comes back as it is, and is then not found. */
export async function resolveCompositionId({ store }: Context, typed: string): Promise<string> {
  const ids = (await store.manifests.projects()).manifests.flatMap(({ compositions }) => Object.keys(compositions))
  return matchId(typed, ids, 'compositions') ?? typed
}

/** The folders that the project's manifest does not list. */
async function straysIn({ store }: Context, projectId: ProjectId): Promise<string[]> {
  const { composed } = store.paths.project(projectId)
  const listed = Object.values((await store.manifests.project(projectId))?.compositions ?? {})
  return listFolder(composed).flatMap((name) =>
    listed.some(({ folder }) => folder === name) ? [] : join(composed, name),
  )
}

/** Its texts go first, since it is by composition.json that an unfinished removal is found. */
async function removeFolder(folder: string): Promise<void> {
  await removeTexts(join(folder, CONTEXT_STEM))
  await remove(folder)
}

/** Whether a delete of the composition whose id starts so had been stopped halfway. */
async function finishDeleting(context: Context, typed: string): Promise<boolean> {
  const { manifests } = await context.store.manifests.projects()
  if (manifests.some(({ compositions }) => entryOf(compositions, typed))) return false
  const folders = new Map<string, string>()
  for (const { projectId } of manifests)
    for (const folder of await straysIn(context, projectId)) {
      const text = await readFile(join(folder, 'composition.json'), 'utf8').catch(() => '')
      const { compositionId } = objectOf(parseOrNot(text))
      if (typeof compositionId === 'string') folders.set(compositionId, folder)
    }
  const folder = folders.get(matchId(typed, [...folders.keys()], 'compositions') ?? '')
  if (folder) await removeFolder(folder)
  return folder !== undefined
}

export function deleteComposition(context: Context, compositionId: string): Promise<void> {
  return context.store.lock(LOCKS.compositions, async () => {
    if (await finishDeleting(context, compositionId)) return
    const { manifest, composition } = await locate(context, compositionId)
    await context.store.manifests.update(
      manifest.projectId,
      (stored) => (stored.compositions = without(stored.compositions, compositionId)),
      { erases: true },
    )
    await removeFolder(compositionFolder(context, manifest.projectId, composition))
  })
}

/** Call it under the compositions' lock. */
export async function setStraysAside(context: Context, projectId: ProjectId): Promise<void> {
  for (const folder of await straysIn(context, projectId))
    await setStrayAside(context.store.paths, join(folder, CONTEXT_STEM), [folder])
}
