import { Command } from 'commander'
import type { Carryover } from '../../carryover'
import { textOf } from '../../system/text'
import { LAUNCHER, VERSION, type Environment } from '../environment'
import { withExamples, type CommandGroup } from './arguments'

/** In the order of the help. A command that is typed loads its own group alone. */
const GROUPS: [names: string, load: () => Promise<CommandGroup>][] = [
  ['serve', async () => (await import('./commands/serve')).serveCommand],
  ['sync add', async () => (await import('./commands/archive')).archiveCommands],
  ['sessions show', async () => (await import('./commands/sessions')).sessionCommands],
  ['compress', async () => (await import('./commands/compress')).compressCommand],
  ['compose', async () => (await import('./commands/compose')).composeCommand],
  ['search', async () => (await import('./commands/search')).searchCommand],
  ['log', async () => (await import('./commands/log')).logCommand],
  ['lessons', async () => (await import('./commands/lessons')).lessonCommands],
  ['recall', async () => (await import('./commands/recall')).recallCommand],
  ['remember notes', async () => (await import('./commands/notes')).noteCommands],
  ['journal', async () => (await import('./commands/journal')).journalCommands],
  ['install uninstall doctor brief hook mcp', async () => (await import('./commands/client')).clientCommands],
  ['projects stats', async () => (await import('./commands/projects')).projectCommands],
  ['versions', async () => (await import('./commands/versions')).versionCommands],
  ['keepits', async () => (await import('./commands/keepits')).keepitCommands],
  ['compositions', async () => (await import('./commands/compositions')).compositionCommands],
  ['remove trash purge', async () => (await import('./commands/trash')).trashCommands],
  ['remote', async () => (await import('./commands/remotes')).remoteCommands],
  ['offers', async () => (await import('./commands/offers')).offerCommands],
  ['export import backup restore', async () => (await import('./commands/transfer')).transferCommands],
  ['check', async () => (await import('./commands/check')).checkCommand],
  ['config', async () => (await import('./commands/config')).configCommands],
]

/** These run unattended, save what there is, or are the way to find and mend a broken config. */
const UNDER_ANY_CONFIG = ['', 'serve', 'sync', 'mcp', 'backup', 'restore', 'check', 'doctor', 'config', 'uninstall']

export async function buildProgram(environment: Environment, firstWord = ''): Promise<Command> {
  const program = new Command('carryover')
    .description('Keeps every session of your coding agents, and hands the next one what the old ones knew.')
    .version(VERSION)
    .exitOverride()
    .configureOutput({ outputError: (message, write) => write(textOf(message)) })
    .showHelpAfterError('Add --help to see the options and examples.')
  let typed = ''
  program.hook('preSubcommand', (_, command) => void (typed = command.name()))
  async function open(): Promise<Carryover> {
    const memory = (await import('../../carryover')).openCarryover({ ...environment, threadScript: LAUNCHER })
    // A person who is there can mend a broken config at once.
    if (!UNDER_ANY_CONFIG.includes(typed)) await memory.checkConfig()
    return memory
  }
  const own = GROUPS.find(([names]) => names.split(' ').includes(firstWord))
  for (const [, load] of own ? [own] : GROUPS) (await load())(program, open, environment)
  return withExamples(
    program,
    '                              open the web app',
    'install                       archive every session, and brief each new one',
    'compose --last 3 --budget 8k  one context from the last three sessions here',
    'show 3f2a91c0:12              turn 12 of a session, in full',
  )
}
