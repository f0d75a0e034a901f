// The dialog's fields, and the settings that they stand for.
import {
  CompressionSettings,
  DEFAULT_RATIO,
  describeProblems,
  fieldProblems,
  parseTurns,
  presetTiers,
  type Aggressiveness,
  type Config,
  type Engine,
  type KeepitMode,
  type Tier,
  type TierPreset,
} from '@carryover/shared'

export interface Form {
  mode: CompressionSettings['mode']
  budget: number
  ratio: number
  preset: TierPreset | 'custom'
  tiers: Tier[]
  /** An empty field leaves the choice to the server. */
  keepitMode: KeepitMode | ''
  level: Aggressiveness | ''
  distance: number | ''
  keepFirst: number | ''
  engine: Engine
  model: string
  standalone: boolean
  removes: Record<'thinking' | 'images' | 'errors' | 'repeatedReads', boolean>
  maxResult: number | undefined
  files: string
  turns: string
  oldestPercent: number
}

export const newForm = (originalTokens: number, preset: Config['defaults']['compressionPreset']): Form => ({
  mode: 'budget',
  budget: [4000, 2000, 1000].find((tokens) => tokens * 3 <= originalTokens) ?? 600,
  ratio: DEFAULT_RATIO,
  preset,
  tiers: presetTiers(preset),
  keepitMode: '',
  level: '',
  distance: '',
  keepFirst: '',
  engine: 'local',
  model: '',
  standalone: false,
  removes: { thinking: true, images: true, errors: false, repeatedReads: true },
  maxResult: 2000,
  files: '',
  turns: '',
  oldestPercent: 100,
})

function fieldsOfMode(form: Form): object {
  if (form.mode === 'budget') return { targetTokens: form.budget }
  if (form.mode === 'uniform') return { compactionRatio: form.ratio }
  if (form.mode === 'tiered')
    return { tierPreset: form.preset, customTiers: form.preset === 'custom' ? form.tiers : undefined }
  const [files, turns] = [
    form.files
      .split(/[\n,]/)
      .map((name) => name.trim())
      .filter(Boolean),
    parseTurns(form.turns),
  ]
  const chosen = { ...(files.length > 0 && { files }), ...(turns?.length && { turns }) }
  const oldestPercent = form.oldestPercent < 100 ? form.oldestPercent : undefined
  return { filters: { ...form.removes, maxResultTokens: form.maxResult, ...chosen, oldestPercent } }
}

export function settingsOf(form: Form): { settings?: CompressionSettings; problem?: string } {
  if (form.mode === 'clean' && !parseTurns(form.turns))
    return { problem: 'Give the turns to remove like this: 3, 7-9.' }
  const engine = form.mode === 'clean' ? 'local' : form.engine
  const { data, error } = CompressionSettings.safeParse({
    mode: form.mode,
    ...fieldsOfMode(form),
    keepitMode: form.keepitMode || undefined,
    aggressiveness: form.level || undefined,
    sessionDistance: form.distance === '' ? undefined : form.distance,
    skipFirstMessages: form.keepFirst || 0,
    engine,
    model: (engine !== 'local' && form.model) || undefined,
    standalone: form.standalone || undefined,
  })
  return error ? { problem: describeProblems(fieldProblems(error)) } : { settings: data }
}

/** The last tier in two, so that the ends still rise to 100. */
export function withAnotherTier(tiers: Tier[]): Tier[] {
  const endPercent = Math.floor(((tiers.at(-2)?.endPercent ?? 0) + 100) / 2)
  return tiers.toSpliced(-1, 0, { endPercent, compactionRatio: tiers.at(-1)?.compactionRatio ?? DEFAULT_RATIO })
}
