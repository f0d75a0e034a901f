// The flags that stand for compression settings.
import { InvalidArgumentError, Option, type Command } from 'commander'
import {
  DEFAULT_FILTERS,
  Engine,
  KeepitMode,
  parseTurns,
  TierPreset,
  type CompressionSettingsInput,
  type Filters,
} from '@carryover/shared'
import { budgetArgument, ratioArgument, wholeNumber } from './arguments'

const REMOVABLE = {
  thinking: 'thinking',
  images: 'images',
  errors: 'errors',
  'repeated-reads': 'repeatedReads',
} as const

export interface EngineFlags {
  engine?: Engine
  model?: string
}

export interface SettingsFlags extends EngineFlags {
  budget?: number
  ratio?: number
  preset?: TierPreset
  clean?: boolean
  standalone?: boolean
  keepits?: KeepitMode
  distance?: number
  keepFirst?: number
  remove?: Filters
  maxResult?: number
  dropFile?: string[]
  dropTurns?: number[]
  oldest?: number
}

function removalsArgument(text: string): Filters {
  const names = text.split(',').map((name) => name.trim())
  if (!names.every((name): name is keyof typeof REMOVABLE => Object.hasOwn(REMOVABLE, name)))
    throw new InvalidArgumentError(`Choose from ${Object.keys(REMOVABLE).join(', ')}.`)
  return Object.fromEntries(names.map((name) => [REMOVABLE[name], true]))
}

function turnsArgument(text: string): number[] {
  const turns = parseTurns(text)
  if (!turns?.length) throw new InvalidArgumentError('Give turns such as 3,7-9.')
  return turns
}

export const withEngine = (command: Command): Command =>
  command
    .addOption(
      new Option('--engine <engine>', 'any but local sends the masked session to a model').choices(Engine.options),
    )
    .option('--model <model>', "for such an engine; the config's unless given")

export const standaloneOption = (): Option =>
  new Option('--standalone', 'for a colleague: no reference that needs this store, and no home or temporary path')

export const withSize = (command: Command): Command =>
  command
    .addOption(
      new Option('--budget <tokens>', 'at most so many tokens')
        .argParser(budgetArgument)
        .conflicts(['ratio', 'preset']),
    )
    .addOption(
      new Option('--ratio <ratio>', 'about so many times smaller').argParser(ratioArgument).conflicts('preset'),
    )
    .addOption(
      new Option('--preset <preset>', 'older parts shrink more; without a size, the configured preset').choices(
        TierPreset.options,
      ),
    )
    .addOption(new Option('--keepits <mode>', 'what becomes of keepits').choices(KeepitMode.options))
    .option('--distance <number>', 'how many sessions ago this was, for decay', wholeNumber(1, 1000))

export function withFilters(command: Command): Command {
  const options = [
    new Option(
      '--clean',
      'only remove, and keep real tool calls; alone: thinking, images, repeated reads, results over 2k',
    ),
    new Option('--remove <kinds>', `any of ${Object.keys(REMOVABLE).join(',')}`).argParser(removalsArgument),
    new Option('--max-result <tokens>', 'remove larger results').argParser(budgetArgument),
    new Option('--drop-file <path>', 'remove calls on a file or folder; may be repeated').argParser(
      (path, all: string[] = []) => [...all, path],
    ),
    new Option('--drop-turns <turns>', 'remove turns, such as 3,7-9').argParser(turnsArgument),
    new Option('--oldest <percent>', 'filter only the oldest share').argParser(wholeNumber(1, 100)),
  ]
  for (const option of options) command.addOption(option.conflicts(['budget', 'ratio', 'preset']))
  return command
}

export function settingsOf(flags: SettingsFlags): CompressionSettingsInput {
  const { budget, ratio, preset, engine, model } = flags
  const common = {
    keepitMode: flags.keepits,
    sessionDistance: flags.distance,
    skipFirstMessages: flags.keepFirst,
    engine,
    model,
    standalone: flags.standalone,
  }
  const chosen = { ...flags.remove, maxResultTokens: flags.maxResult, files: flags.dropFile, turns: flags.dropTurns }
  const hasChosen = Object.values(chosen).some(Boolean)
  if (flags.clean || hasChosen || flags.oldest)
    return {
      mode: 'clean',
      filters: { ...(hasChosen ? chosen : DEFAULT_FILTERS), oldestPercent: flags.oldest },
      ...common,
    }
  if (budget) return { mode: 'budget', targetTokens: budget, ...common }
  return ratio
    ? { mode: 'uniform', compactionRatio: ratio, ...common }
    : { mode: 'tiered', tierPreset: preset, ...common }
}
