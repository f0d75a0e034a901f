// One session's part of a composition.
import {
  estimateTokens,
  shortId,
  type ComponentRequest,
  type CompressionSettings,
  type DecayConfig,
  type KeepitOutcome,
} from '@carryover/shared'
import { fitOptions, materialOf, type Fitter } from '../../compress/compress'
import { wholeBody } from '../../compress/fit'
import { bodyOf } from '../../compress/frame'
import { KEEP_HEADING, verifyKeepits, wholeLine } from '../../compress/keep'
import type { Material, Subject } from '../../compress/material'
import type { StoredVersion } from '../../store/manifest'
import { scoreVersion } from './allocation'
import type { SaidElsewhere } from './overlap'

/** The score at which `auto` reuses a version. A model's cost money, so it is given up less readily. */
const REUSE_SCORE = { local: 0.9, byModel: 0.5 }

export interface Candidate {
  version: StoredVersion
  isStale: boolean
  read: () => Promise<string>
}

/** All that the plan needs to know of one session. */
export interface Ingredient {
  request: ComponentRequest
  subject: Subject
  title: string
  date: string
  /** The request's own settings, or those for a budget that is yet to be found. */
  settings: CompressionSettings
  versions: Candidate[]
  chosen?: Candidate
}

export interface Part {
  versionId: string
  body: string
  tokens: number
  keepits: KeepitOutcome[]
  warnings: string[]
}

export class PartMaker {
  readonly material: Material

  constructor(
    readonly ingredient: Ingredient,
    private readonly saidElsewhere: SaidElsewhere,
    private readonly decay: DecayConfig,
    private readonly fitter: Fitter,
  ) {
    this.material = materialOf(ingredient.subject, ingredient.settings, saidElsewhere)
  }

  /** The part, where the request leaves no choice of size. */
  async fixed(): Promise<Part | undefined> {
    const { request, chosen, settings } = this.ingredient
    if (request.versionId === 'original') return this.original()
    if (request.recompressSettings) return this.compressed(settings)
    if (!chosen) return undefined
    const needsStore = settings.standalone && !chosen.version.settings.standalone
    if (!this.saidElsewhere && !needsStore) return this.stored(chosen)
    const { versionId, outputTokens } = chosen.version
    const part = await this.within(outputTokens)
    return {
      ...part,
      warnings: [
        needsStore
          ? `${versionId} is not standalone, so its session was compressed anew to its size.`
          : `${versionId} repeats another session here, so the rest was compressed to its size.`,
        ...part.warnings,
      ],
    }
  }

  original(): Part {
    const body = wholeBody(this.material)
    return this.part(
      'original',
      body,
      verifyKeepits(this.material.allKeepits, body, () => true),
      [],
    )
  }

  /** What it takes uncut: exactly, where that may be within `limit`. */
  originalTokens(limit: number): number {
    return this.material.mayFitIn(limit) ? this.original().tokens : this.material.storyTokens
  }

  /** The best up-to-date version for an allocation, if any is good enough. */
  reusable(maxTokens: number): Candidate | undefined {
    if (this.saidElsewhere) return undefined
    const needed = this.material.allKeepits.filter(
      ({ pinned }) => pinned || this.ingredient.settings.keepitMode === 'preserve-all',
    )
    const holdsNeeded = ({ keepits }: StoredVersion): boolean =>
      needed.every(({ markerId }) =>
        keepits.some((outcome) => outcome.markerId === markerId && outcome.status === 'preserved'),
      )
    return this.ingredient.versions
      .filter(
        ({ version, isStale }) =>
          !isStale &&
          holdsNeeded(version) &&
          scoreVersion(version, maxTokens) >= REUSE_SCORE[version.settings.engine === 'local' ? 'local' : 'byModel'],
      )
      .sort((a, b) => scoreVersion(a.version, maxTokens) - scoreVersion(b.version, maxTokens))
      .at(-1)
  }

  /** A stored version, with any pins that were set after it was made. */
  async stored({ version, isStale, read }: Candidate): Promise<Part> {
    const { versionId, settings } = version
    let body = bodyOf(await read())
    if (!isStale) return this.part(versionId, body, version.keepits, [])
    const keepits = settings.keepitMode === 'ignore' ? [] : this.material.keepits
    const newPins = keepits.filter(({ pinned, content }) => pinned && !body.includes(content))
    if (newPins.length > 0)
      body += `\n\n## ${KEEP_HEADING}, pinned since\n${newPins.map((pin) => wholeLine(pin)).join('\n')}`
    const warning = `${versionId} is stale: its session, keepits or masking have changed since it was made.`
    return this.part(
      versionId,
      body,
      verifyKeepits(keepits, body, () => true),
      [warning],
    )
  }

  within(targetTokens: number): Promise<Part> {
    return this.compressed({ ...this.ingredient.settings, mode: 'budget', targetTokens })
  }

  private async compressed(settings: CompressionSettings): Promise<Part> {
    const { body, isWhole, keepits, warnings } = await this.fitter(
      this.material,
      fitOptions(this.material, settings, this.decay, 0),
      settings,
    )
    return this.part(isWhole && settings.mode !== 'clean' ? 'original' : 'auto', body, keepits, warnings)
  }

  private part(versionId: string, body: string, keepits: KeepitOutcome[], warnings: string[]): Part {
    const name = shortId(this.ingredient.subject.sessionId)
    return {
      versionId,
      body,
      tokens: estimateTokens(body),
      keepits,
      warnings: warnings.map((warning) => `${name}: ${warning}`),
    }
  }
}
