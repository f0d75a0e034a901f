// Whether the versions and compositions in a manifest are those on disk.
import { statSync, type Stats } from 'node:fs'
import { readFile } from 'node:fs/promises'
import { basename, join } from 'node:path'
import { CompressionSettings, DecayConfig, type ProjectId } from '@carryover/shared'
import { weighed } from '../../catalog/keepits/weights'
import { sessionIn } from '../../catalog/sessions/lookup'
import { versionNumberOf } from '../../catalog/sessions/versions'
import { figuresOf } from '../../compress/compress'
import { verifyKeepits } from '../../compress/keep'
import { HANDOVER_END } from '../../conversation/handover'
import { StoredComposition, type Manifest, type StoredSession, type StoredVersion } from '../../store/manifest'
import type { SessionPaths } from '../../store/paths'
import { CONTEXT_STEM, filesOf } from '../../store/texts'
import { unlessMissing } from '../../system/errors'
import { infoOf } from '../../system/files'
import { listFolder } from '../../system/folders'
import { entryOf, parseOrNot, without } from '../../system/json'
import type { Context } from '../context'
import { setAside, type Problem } from './problems'

const FOUND_AGAIN = 'It was found again by a repair, and its settings are not known.'

const textAt = async (path: string): Promise<string> => (await unlessMissing(readFile(path, 'utf8'))) ?? ''
const isHandover = (text: string): boolean =>
  text.startsWith('<!-- carryover:') && text.trimEnd().endsWith(HANDOVER_END)

/** Both of a hand-over's files are there, and neither is cut short. */
const isWhole = async ({ clients }: Context, stem: string): Promise<boolean> =>
  isHandover(await textAt(`${stem}.md`)) && clients.main.writer.isWhole(await textAt(`${stem}.jsonl`))

async function setTextsAside({ store }: Context, stem: string): Promise<string> {
  const present = filesOf(stem).filter((path) => infoOf(path))
  const done: string[] = []
  for (const path of present) done.push(await setAside(store.paths, path))
  return done[0] ?? ''
}

async function versionFrom(stem: string, versionId: string, session: StoredSession): Promise<StoredVersion> {
  const md = await textAt(`${stem}.md`)
  const keepits = verifyKeepits(
    session.keepitMarkers.map((keepit) => weighed(keepit, DecayConfig.parse({}))),
    md,
    () => true,
  )
  const figures = figuresOf(session.originalTokens, md, { keepits, warnings: [FOUND_AGAIN] })
  const [own, other] = filesOf(stem).map((path) => statSync(path)) as [Stats, Stats]
  const settings = CompressionSettings.parse({ mode: 'budget', targetTokens: figures.outputTokens })
  return {
    ...figures,
    versionId,
    file: basename(stem),
    createdAt: own.mtime.toISOString(),
    settings,
    fileSizes: { md: own.size, jsonl: other.size },
    basis: '',
  }
}

export async function versionProblems(
  context: Context,
  projectId: ProjectId,
  session: StoredSession,
  { versions }: SessionPaths,
): Promise<Problem[]> {
  const change = (apply: (stored: StoredSession) => void): Promise<void> =>
    context.store.manifests.updateSession(projectId, session.sessionId, (manifest) =>
      apply(entryOf(manifest.trash, session.sessionId) ?? sessionIn(manifest, session.sessionId)),
    )
  const problems: Problem[] = []
  for (const { file, versionId } of session.compressions) {
    const stem = join(versions, file)
    if (await isWhole(context, stem)) continue
    async function repair(): Promise<string> {
      await change((stored) => (stored.compressions = stored.compressions.filter((version) => version.file !== file)))
      return `It is no longer listed, and can be made again. ${await setTextsAside(context, stem)}`
    }
    problems.push({ file: stem, message: `A text of version ${versionId} is missing or cut short.`, repair })
  }
  for (const name of listFolder(versions)) {
    const [, file = '', versionId = ''] = /^((v\d{3,9})_.+)\.md$/.exec(name) ?? []
    const stem = join(versions, file)
    // A migration leaves an older format's files where they are, and those have no such first line.
    if (
      !file ||
      session.compressions.some((version) => version.file === file) ||
      !isHandover(await textAt(`${stem}.md`))
    )
      continue
    async function repair(): Promise<string> {
      if (!(await isWhole(context, stem)) || session.compressions.some((version) => version.versionId === versionId))
        return setTextsAside(context, stem)
      const version = await versionFrom(stem, versionId, session)
      await change((stored) => {
        stored.compressions = [...stored.compressions, version].sort((a, b) => versionNumberOf(a) - versionNumberOf(b))
        stored.lastVersionNumber = Math.max(stored.lastVersionNumber, versionNumberOf(version))
      })
      return 'It is listed again.'
    }
    problems.push({ file: stem, message: 'The manifest does not list this version.', repair })
  }
  return problems
}

export async function compositionProblems(context: Context, { projectId, compositions }: Manifest): Promise<Problem[]> {
  const { paths, manifests } = context.store
  const { composed } = paths.project(projectId)
  const listed = new Map(Object.values(compositions).map(({ folder, compositionId }) => [folder, compositionId]))
  const problems: Problem[] = []
  for (const name of new Set([...listed.keys(), ...listFolder(composed)])) {
    const [file, id] = [join(composed, name), listed.get(name)]
    const hasTexts = await isWhole(context, join(file, CONTEXT_STEM))
    if (id ? hasTexts : !isHandover(await textAt(join(file, `${CONTEXT_STEM}.md`)))) continue
    async function repair(): Promise<string> {
      const found = hasTexts
        ? StoredComposition.safeParse(parseOrNot(await textAt(join(file, 'composition.json')))).data
        : undefined
      await manifests.update(projectId, (manifest) => {
        manifest.compositions = {
          ...without(manifest.compositions, id ?? ''),
          ...(found && { [found.compositionId]: { ...found, folder: name } }),
        }
      })
      return found ? 'It is listed again.' : `It can be made again. ${infoOf(file) ? await setAside(paths, file) : ''}`
    }
    problems.push({
      file,
      message: id
        ? 'A text of this composition is missing or cut short.'
        : 'The manifest does not list this composition.',
      repair,
    })
  }
  return problems
}
