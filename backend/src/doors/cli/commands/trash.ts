import { formatBytes, localDay, shortId } from '@carryover/shared'
import { UsageError, withExamples, type CommandGroup } from '../arguments'
import { printTable } from '../output'
import { addCommand } from '../subcommands'
import { confirm } from '../terminal'

export const asideLine = (path: string): string =>
  `${path}, which a repair kept, may still hold text of it. Delete that once you need nothing else from it.`

export const trashCommands: CommandGroup = (program, open) => {
  const remove = addCommand(program, open, 'remove <session>', {
    description: 'move a session and its versions to the trash; sync does not add it back',
    async run(memory, [typed = '']) {
      const sessionId = await memory.useSession(typed)
      await memory.unregisterSession(sessionId)
      return { success: true, sessionId }
    },
    tell: ({ sessionId }) => `Moved to the trash. To undo: carryover trash restore ${shortId(sessionId)}`,
  })
  withExamples(remove, 'remove 3f2a91c0')

  const trash = program.command('trash').description('list removed sessions, and restore them')
  addCommand(trash, open, 'list', {
    description: 'what is in the trash',
    isDefault: true,
    run: (memory) => memory.listTrash(),
    tell: (all) =>
      printTable(
        ['SESSION', 'REMOVED', 'SIZE', 'ONLY COPY', 'TITLE'],
        all.map((session) => [
          shortId(session.sessionId),
          localDay(session.trashedAt),
          formatBytes(session.archivedBytes),
          session.onDisk ? 'no' : 'yes',
          session.title,
        ]),
        'The trash is empty.',
      ),
  })
  addCommand(trash, open, 'restore <session>', {
    description: 'bring a session back',
    async run(memory, [typed = '']) {
      const sessionId = await memory.resolveSessionId(typed)
      await memory.restoreSession(sessionId)
      return memory.getSession(sessionId)
    },
    tell: ({ title }) => `Restored "${title}".`,
  })
  withExamples(trash, 'trash', 'trash restore 3f2a91c0')

  const purge = addCommand(program, open, 'purge <session>', {
    description: "remove a session from the store for good; the client's own copy is not touched",
    options: (command) => command.option('-y, --yes', 'do not ask'),
    async run(memory, [typed = ''], { yes }: { yes?: boolean }) {
      const sessionId = await memory.resolveSessionId(typed, { withPurged: true })
      const where = !yes && (await memory.listRemotes()).length > 0 ? ', on your other machines too' : ''
      if (!yes && !(await confirm(`This may be the only copy of ${sessionId}. Purge it for good${where}?`)))
        throw new UsageError('Nothing was purged.')
      return memory.purgeSession(sessionId)
    },
    tell: ({ quotedIn, setAside = [] }) =>
      [
        'Purged.',
        ...quotedIn.map(
          ({ compositionId, name }) => `"${name}" still quotes it: carryover compositions delete ${compositionId}`,
        ),
        ...setAside.map(asideLine),
      ].join('\n'),
  })
  withExamples(purge, 'purge 3f2a91c0')
}
