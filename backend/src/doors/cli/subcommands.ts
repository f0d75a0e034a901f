import type { Command } from 'commander'
import type { Carryover } from '../../carryover'
import { jsonOption, type JsonFlag } from './arguments'
import { print, printJson } from './output'

export interface Subcommand<Flags, Result> {
  description: string
  /** It runs when no other is named. */
  isDefault?: boolean
  aliases?: string[]
  options?: (command: Command) => Command
  run: (memory: Carryover, args: string[], flags: Flags) => Promise<Result>
  /** Tells a person the result: by printing, or by returning a line. `--json` prints the result itself. */
  tell: (result: Result, flags: Flags) => string | undefined
}

/** Adds a command, such as `show <id>`, that makes one call and prints what comes back. */
export function addCommand<Flags, Result>(
  parent: Command,
  open: () => Promise<Carryover>,
  usage: string,
  { description, isDefault, aliases = [], options, run, tell }: Subcommand<Flags, Result>,
): Command {
  const command = parent.command(usage, { isDefault }).description(description).aliases(aliases)
  options?.(command)
  return command.addOption(jsonOption()).action(async () => {
    const flags = command.opts() as Flags & JsonFlag
    const result = await run(await open(), command.args, flags)
    if (flags.json) return printJson(result ?? { success: true })
    const line = tell(result, flags)
    if (line) print(line)
  })
}
