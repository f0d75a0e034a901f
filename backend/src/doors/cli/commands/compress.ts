import {
  countOf,
  formatBytes,
  formatCount,
  formatRatio,
  formatTokens,
  shortId,
  type CompressionFigures,
  type TextFormat,
  type VersionPreview,
} from '@carryover/shared'
import type { Carryover } from '../../../carryover'
import {
  formatOption,
  isFile,
  jsonOption,
  outOption,
  wholeNumber,
  withExamples,
  type CommandGroup,
  type JsonFlag,
} from '../arguments'
import { deliver } from '../out-files'
import { note, noteModelUsage, warn, withProgress } from '../output'
import { settingsOf, standaloneOption, withEngine, withFilters, withSize, type SettingsFlags } from '../settings-flags'

interface Flags extends JsonFlag, SettingsFlags {
  preview?: boolean
  format?: TextFormat
  out?: string
}

const sizesOf = ({ originalTokens, outputTokens, compressionRatio }: CompressionFigures): string =>
  `${formatTokens(originalTokens)} to ${formatTokens(outputTokens)} tokens (${formatRatio(compressionRatio)})`

function notePreview(preview: VersionPreview): void {
  for (const { filter, count, tokens, bytes } of preview.savings)
    note(`${filter}: ${countOf(count, 'removal')}, ${formatCount(tokens)} tokens, ${formatBytes(bytes)}`)
  noteModelUsage(preview.modelUsage)
  note(`A preview, and nothing was stored: ${sizesOf(preview)}.`)
}

async function compress(memory: Carryover, target: string, flags: Flags): Promise<void> {
  const { format = 'md', out, json, preview: isPreview } = flags
  const [work, settings] = [withProgress(), settingsOf(flags)]
  if (isFile(target) || isPreview) {
    const preview = await (isFile(target)
      ? memory.compressFile(target, settings, { ...work, format, isPreview })
      : memory.previewVersion(await memory.useSession(target, work), settings, { ...work, format }))
    await deliver(memory, preview.text, out, json ? preview : undefined)
    warn(preview.warnings)
    return isPreview ? notePreview(preview) : undefined
  }
  const sessionId = await memory.useSession(target, work)
  const version = await memory.createVersion(sessionId, settings, work)
  const { text } = await memory.versionContent(sessionId, version.versionId, format)
  await deliver(memory, text, out, json ? { ...version, text } : undefined)
  warn(version.warnings)
  note(`Saved as ${shortId(sessionId)} ${version.versionId}: ${sizesOf(version)}.`)
}

export const compressCommand: CommandGroup = (program, open) => {
  const command = withEngine(withFilters(withSize(program.command('compress'))))
    .description('shorten one session and print it; a session keeps it as a version, a file stores nothing')
    .argument('<session|file>', 'an id, the start of one, or a transcript')
    .option('--keep-first <number>', 'so many opening messages stay whole', wholeNumber(0))
    .option('--preview', 'store nothing and call no model; say what filters save and what a model would be sent')
    .addOption(standaloneOption())
    .addOption(formatOption())
    .addOption(outOption())
    .addOption(jsonOption())
    .action(async (target: string, flags: Flags) => compress(await open(), target, flags))
  withExamples(
    command,
    'compress 3f2a91c0 --budget 4k',
    'compress session.jsonl --ratio 20 --out summary.md',
    'compress 3f2a --budget 4k --standalone --out for-kim.md',
    'compress 3f2a --clean --format jsonl --out lighter.jsonl',
    'compress 3f2a --budget 4k --engine anthropic --preview',
  )
}
