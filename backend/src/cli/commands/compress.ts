import { Option } from 'commander'
import {
  formatRatio,
  formatTokens,
  shortId,
  type CompressionSettingsInput,
  type KeepitMode,
  type TextFormat,
  type TierPreset,
} from '@carryover/shared'
import type { Carryover } from '../../carryover'
import {
  budgetArgument,
  formatOption,
  isFile,
  jsonOption,
  outOption,
  ratioArgument,
  wholeNumber,
  withExamples,
  type CommandGroup,
  type JsonFlag,
} from '../arguments'
import { deliver, note, warn, withProgress } from '../output'

interface Flags extends JsonFlag {
  budget?: number
  ratio?: number
  preset?: TierPreset
  keepits?: KeepitMode
  distance?: number
  keepFirst?: number
  format?: TextFormat
  out?: string
}

function settingsOf({ budget, ratio, preset, keepits, distance, keepFirst }: Flags): CompressionSettingsInput {
  const common = { keepitMode: keepits, sessionDistance: distance, skipFirstMessages: keepFirst }
  if (budget) return { mode: 'budget', targetTokens: budget, ...common }
  return ratio
    ? { mode: 'uniform', compactionRatio: ratio, ...common }
    : { mode: 'tiered', tierPreset: preset, ...common }
}

async function compress(memory: Carryover, target: string, flags: Flags): Promise<void> {
  const { format = 'md', out, json } = flags
  const work = withProgress()
  if (isFile(target)) {
    const { texts, warnings, preview } = await memory.compressFile(target, settingsOf(flags), work)
    warn(warnings)
    return deliver(texts[format], out, json ? { ...preview(), text: texts[format] } : undefined)
  }
  const sessionId = await memory.useSession(target, work)
  const version = await memory.createVersion(sessionId, settingsOf(flags), work)
  const { text } = await memory.versionContent(sessionId, version.versionId, format)
  await deliver(text, out, json ? { ...version, text } : undefined)
  warn(version.warnings)
  const { versionId, originalTokens, outputTokens, compressionRatio } = version
  note(
    `Saved as ${shortId(sessionId)} ${versionId}: ${formatTokens(originalTokens)} to ${formatTokens(outputTokens)} tokens (${formatRatio(compressionRatio)}).`,
  )
}

export const compressCommand: CommandGroup = (program, open) => {
  const command = program
    .command('compress')
    .description('shorten one session and print it; a session keeps it as a version, a file stores nothing')
    .argument('<session|file>', 'an id, the start of one, or a transcript')
    .addOption(
      new Option('--budget <tokens>', 'at most so many tokens')
        .argParser(budgetArgument)
        .conflicts(['ratio', 'preset']),
    )
    .addOption(
      new Option('--ratio <ratio>', 'about so many times smaller').argParser(ratioArgument).conflicts('preset'),
    )
    .addOption(
      new Option('--preset <preset>', 'older parts shrink more; without a size, the configured preset').choices([
        'gentle',
        'standard',
        'aggressive',
      ]),
    )
    .addOption(new Option('--keepits <mode>', 'what becomes of keepits').choices(['decay', 'preserve-all', 'ignore']))
    .option('--distance <number>', 'how many sessions ago this was, for decay', wholeNumber(1, 1000))
    .option('--keep-first <number>', 'so many opening messages stay whole', wholeNumber(0))
    .addOption(formatOption())
    .addOption(outOption())
    .addOption(jsonOption())
    .action(async (target: string, flags: Flags) => compress(await open(), target, flags))
  withExamples(
    command,
    'compress 3f2a91c0 --budget 4k',
    'compress session.jsonl --ratio 20 --out summary.md',
    'compress 3f2a --preset gentle --format jsonl',
  )
}
