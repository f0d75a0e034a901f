// The versions and compositions of a 1.x store. Their texts are kept, masked and framed like any other hand-over.
import { readFile } from 'node:fs/promises'
import { join } from 'node:path'
import {
  closeFences,
  CompositionId,
  CompressionSettings,
  DecayConfig,
  estimateTokens,
  formatReference,
  keepitStatsOf,
  SessionId,
  shortId,
  stripMarkers,
  VersionId,
} from '@carryover/shared'
import { weighed } from '../../catalog/keepits/weights'
import { versionIdOf } from '../../catalog/sessions/versions'
import { readConversation } from '../../clients/claude-code/reader/read'
import { resumableOf } from '../../clients/claude-code/writer/resumable'
import type { TranscriptHead } from '../../clients/client'
import { figuresOf } from '../../compress/compress'
import { frameText, type Frame } from '../../compress/frame'
import { verifyKeepits } from '../../compress/keep'
import { originalText } from '../../compress/material'
import { maskSecrets } from '../../compress/secrets'
import { HANDOVER_MESSAGES } from '../../conversation/handover'
import { filesIn } from '../../store/folders'
import type { FullManifest, Manifest, StoredComposition, StoredSession, StoredVersion } from '../../store/manifest'
import type { MigrationPlace } from '../../store/migrate'
import { sessionPathsIn } from '../../store/paths'
import { CONTEXT_STEM, type Texts } from '../../store/texts'
import { fileBytes } from '../../system/bytes'
import { entryOf, objectOf, objectsOf, stringOf, toJson, type Json } from '../../system/json'
import { lineOf, slugOf, textOf } from '../../system/text'

const MISSING = 'Its text was already missing when it was migrated.'

export const timeOf = (value: unknown): string => new Date(Date.parse(stringOf(value)) || 0).toISOString()

/** The Markdown among `paths`, else the conversation in the JSONL. */
async function oldText(paths: string[]): Promise<string | undefined> {
  const [md, jsonl] = ['.md', '.jsonl'].map((suffix) => paths.find((path) => path.endsWith(suffix)))
  if (md) return textOf(await readFile(md, 'utf8'))
  return jsonl && originalText(await readConversation(fileBytes(jsonl)))
}

async function writeFramed(
  stem: string,
  frame: Frame,
  head: TranscriptHead,
  text: string,
  { transaction }: MigrationPlace,
): Promise<Texts> {
  const md = frameText(
    frame,
    `# ${head.title}\nKept from an earlier memory store\n\n${closeFences(stripMarkers(maskSecrets(text)).trim())}`,
  )
  const texts = { md, jsonl: resumableOf(md, head) }
  for (const [format, content] of Object.entries(texts)) await transaction.write(`${stem}.${format}`, content)
  return texts
}

/** Each old setting that is still valid. The old program always asked Claude Code. */
function settingsOf(old: Json): CompressionSettings {
  let settings: Json = { mode: 'uniform', engine: 'claude-cli' }
  for (const key of [
    'mode',
    'compactionRatio',
    'customTiers',
    'tierPreset',
    'aggressiveness',
    'model',
    'skipFirstMessages',
    'keepitMode',
    'sessionDistance',
  ]) {
    if (CompressionSettings.safeParse({ ...settings, [key]: old[key] }).success)
      settings = { ...settings, [key]: old[key] }
  }
  return CompressionSettings.parse(settings)
}

export async function migrateVersions(
  session: StoredSession,
  olds: Json[],
  place: MigrationPlace,
): Promise<Pick<StoredSession, 'compressions' | 'lastVersionNumber'>> {
  const { sessionId, title, metadata, lastTimestamp } = session
  const folder = sessionPathsIn(place.paths, sessionId).versions
  const files = await filesIn(folder)
  const numberOf = ({ versionId }: Json): number => Number(/^v(\d{1,8})$/.exec(stringOf(versionId))?.[1] ?? 0)
  let lastVersionNumber = Math.max(0, ...olds.map(numberOf))
  const compressions: StoredVersion[] = []
  for (const old of olds) {
    // The old program could give two versions one id.
    const isTaken =
      numberOf(old) === 0 || compressions.some(({ versionId }) => versionId === versionIdOf(numberOf(old)))
    const versionId = versionIdOf(isTaken ? ++lastVersionNumber : numberOf(old))
    const stem = (name: string): string => name.replace(/\.(md|jsonl)$/, '')
    const text = await oldText(
      files.filter(({ name }) => stem(name) === stem(stringOf(old.file))).map(({ path }) => path),
    )
    const frame = { source: `version=${shortId(sessionId)}/${versionId}`, reference: formatReference(sessionId, 1) }
    const file = `${versionId}_migrated`
    const { md, jsonl } = await writeFramed(
      join(folder, file),
      frame,
      { title, cwd: metadata.cwd, timestamp: lastTimestamp },
      text ?? MISSING,
      place,
    )
    const keepits = verifyKeepits(
      session.keepitMarkers.map((keepit) => weighed(keepit, DecayConfig.parse({}))),
      md,
      () => true,
    )
    const fileSizes = { md: Buffer.byteLength(md), jsonl: Buffer.byteLength(jsonl) }
    const figures = figuresOf(session.originalTokens, md, { keepits, warnings: text ? [] : [MISSING] })
    // Nothing says what it was made from, so it counts as stale.
    compressions.push({
      ...figures,
      versionId,
      file,
      createdAt: timeOf(old.createdAt),
      settings: settingsOf(objectOf(old.settings)),
      fileSizes,
      basis: '',
    })
  }
  return { compressions, lastVersionNumber }
}

function componentsOf(old: Json, { projectId, sessions }: FullManifest): StoredComposition['components'] {
  const parts = objectsOf(old.components).map((part) => ({
    sessionId: SessionId.parse(part.sessionId),
    versionId: VersionId.safeParse(part.versionId).data ?? 'auto',
  }))
  return parts.map(({ sessionId, versionId }, order) => {
    const { title = `Session ${sessionId}`, originalTokens = 0, compressions = [] } = entryOf(sessions, sessionId) ?? {}
    const version = compressions.find((candidate) => candidate.versionId === versionId)
    const tokens = version?.outputTokens ?? originalTokens
    return {
      sessionId,
      projectId,
      title,
      order,
      versionId,
      originalTokens,
      tokenAllocation: tokens,
      tokenContribution: tokens,
      keepitStats: version?.keepitStats ?? keepitStatsOf([]),
    }
  })
}

export async function migrateCompositions(
  olds: Json[],
  manifest: FullManifest,
  place: MigrationPlace,
): Promise<Manifest['compositions']> {
  const files = await filesIn(place.paths.composed)
  const compositions: FullManifest['compositions'] = {}
  for (const old of olds) {
    const compositionId = CompositionId.parse(old.compositionId)
    const name = maskSecrets(lineOf(old.name)).slice(0, 200).toWellFormed() || 'Context'
    // Its path is one of the machine that it was made on, so only the folder's name is taken from it.
    const named = /(?:^|[\\/])composed[\\/]([^\\/]+)/.exec(
      stringOf(old.outputFile ?? objectOf(old.outputFiles).md),
    )?.[1]
    const texts = [named, stringOf(old.name), slugOf(name)].map((folder) =>
      files.filter((file) => file.name.startsWith(`${folder}/`)).map(({ path }) => path),
    )
    const text = await oldText(texts.find((paths) => paths.length > 0) ?? [])
    const components = componentsOf(old, manifest)
    const folder = `${slugOf(name)}-${compositionId}`
    const createdAt = timeOf(old.createdAt)
    const frame = {
      source: `composition=${compositionId}`,
      reference: formatReference(components[0]?.sessionId ?? '', 1),
    }
    await place.transaction.makeFolder(join(place.paths.composed, folder))
    const { md } = await writeFramed(
      join(place.paths.composed, folder, CONTEXT_STEM),
      frame,
      { title: name, cwd: manifest.originalPath, timestamp: createdAt },
      text ?? MISSING,
      place,
    )
    const totalTokens = estimateTokens(md)
    const asked = { name, totalTokenBudget: totalTokens, allocationStrategy: 'equal' as const }
    const choices = [
      ...new Map(components.map(({ sessionId, versionId }) => [sessionId, { sessionId, versionId }])).values(),
    ]
    const request = { ...asked, components: choices, outputFormat: 'both' as const, engine: 'local' as const }
    const figures = { components, totalTokens, totalMessages: HANDOVER_MESSAGES, warnings: text ? [] : [MISSING] }
    compositions[compositionId] = {
      compositionId,
      ...asked,
      ...figures,
      createdAt,
      request,
      folder,
      isMasked: true,
      keepits: [],
    }
    await place.transaction.write(
      join(place.paths.composed, folder, 'composition.json'),
      toJson(compositions[compositionId]),
    )
  }
  return compositions
}
