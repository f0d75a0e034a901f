import { join } from 'node:path'
import {
  CarryoverError,
  CompressionFigures,
  type CompressionSettings,
  type CompressionSettingsInput,
  type Config,
  type SessionId,
  type Version,
  type VersionPreview,
} from '@carryover/shared'
import { compress, materialOf, type Compressed } from '../compress/compress'
import { titleOf } from '../compress/frame'
import type { Subject } from '../compress/material'
import type { Context } from '../context'
import { distanceOf, getLocated, sessionIn, type Located } from '../sessions/lookup'
import { openSession } from '../sessions/opening'
import { subjectOf, subjectOfFile } from '../sessions/subjects'
import type { StoredVersion } from '../store/manifest'
import { writeTexts, type Texts } from '../store/texts'
import type { Work } from '../system/work'
import { resumableOf } from '../transcript/resumable'
import { resolveSettings } from './settings'
import { basisOf, versionView } from './view'

/** Stands for the version's id in a text that is not stored. */
const UNSAVED = 'unsaved'

interface Made extends Omit<Compressed, 'textAs'> {
  settings: CompressionSettings
  textsAs: (versionId: string) => Texts
}

export const versionIdOf = (number: number): string => `v${String(number).padStart(3, '0')}`

export function fileNameOf(
  versionId: string,
  { mode, tierPreset, compactionRatio }: CompressionSettings,
  outputTokens: number,
): string {
  const detail =
    mode === 'tiered' ? `-${tierPreset}` : mode === 'uniform' ? `-${Math.round(compactionRatio ?? 0)}x` : ''
  return `${versionId}_${mode}${detail}_${Math.round(outputTokens / 1000)}k`
}

/** A session's text in both forms. */
export function textsOf({ conversation }: Subject, md: string): Texts {
  return {
    md,
    jsonl: resumableOf(md, {
      title: titleOf(conversation),
      cwd: conversation.cwd,
      timestamp: conversation.lastTimestamp,
    }),
  }
}

function make(subject: Subject, settings: CompressionSettings, config: Config, versionId: string): Made {
  const { textAs, ...compressed } = compress(materialOf(subject, settings), settings, config.keepitDecay, versionId)
  const warnings = [...subject.conversation.warnings.map(({ message }) => message), ...compressed.warnings]
  return { ...compressed, warnings, settings, textsAs: (id) => textsOf(subject, textAs(id)) }
}

async function makeNext(
  context: Context,
  located: Located,
  input: CompressionSettingsInput,
  work: Work,
): Promise<Made> {
  const settings = resolveSettings(input, located.config, distanceOf(located))
  const made = make(
    await subjectOf(context, located, work),
    settings,
    located.config,
    versionIdOf(located.session.lastVersionNumber + 1),
  )
  return {
    ...made,
    warnings: [...new Set([...located.session.warnings.map(({ message }) => message), ...made.warnings])],
  }
}

const previewOf = (made: Made, text: string): VersionPreview => ({
  ...CompressionFigures.parse(made),
  settings: made.settings,
  text,
  coverage: made.coverage(),
})

/** Stores nothing, and needs no store. */
export async function compressFile(
  context: Context,
  path: string,
  input: CompressionSettingsInput,
  work?: Work,
): Promise<{ texts: Texts; warnings: string[]; preview: () => VersionPreview }> {
  const config = await context.store.config.read()
  const settings = resolveSettings(input, config, 1)
  const made = make(await subjectOfFile(path, config, work), settings, config, UNSAVED)
  const texts = made.textsAs(UNSAVED)
  return { texts, warnings: made.warnings, preview: () => previewOf(made, texts.md) }
}

export function createVersion(
  context: Context,
  sessionId: SessionId,
  input: CompressionSettingsInput,
  work: Work = {},
): Promise<Version> {
  const { store } = context
  const ifTaken = (): CarryoverError =>
    new CarryoverError(
      'COMPRESSION_IN_PROGRESS',
      `Session ${sessionId} is being compressed. Try again when that is done.`,
      { sessionId },
    )

  async function create(): Promise<Version> {
    const located = await openSession(context, sessionId, work)
    const { projectId } = located.manifest
    const made = await makeNext(context, located, input, work)
    work.signal?.throwIfAborted()
    // The id is taken before any file bears it, so no crash or race gives two versions one id.
    const versionId = versionIdOf(
      await store.manifests.update(projectId, (manifest) => ++sessionIn(manifest, sessionId).lastVersionNumber),
    )
    const file = fileNameOf(versionId, made.settings, made.outputTokens)
    const fileSizes = await writeTexts(
      join(store.paths.session(projectId, sessionId).versions, file),
      made.textsAs(versionId),
    )
    const createdAt = new Date().toISOString()
    const version: StoredVersion = {
      ...CompressionFigures.parse(made),
      versionId,
      file,
      createdAt,
      settings: made.settings,
      fileSizes,
      basis: basisOf(located),
    }
    await store.manifests.update(projectId, (manifest) => {
      const session = sessionIn(manifest, sessionId)
      session.compressions.push(version)
      session.lastAccessed = createdAt
    })
    return versionView(await getLocated(context, sessionId), version)
  }

  return store.lock(`compression ${sessionId}`, create, { ifTaken })
}
