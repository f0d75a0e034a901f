import { countOf, type Config, type SessionId } from '@carryover/shared'
import type { Command } from 'commander'
import type { Carryover } from '../../../carryover'
import { note } from '../output'
import { addCommand } from '../subcommands'
import { confirm } from '../terminal'
import { asideLine } from './trash'

const tell = ({ excludedProjects }: Config): string => `Excluded: ${excludedProjects.join(', ') || 'none'}.`

/** Only a person at a terminal is asked. A script purges nothing unless it says so. */
async function offerPurge(memory: Carryover, sessionIds: SessionId[], purges?: boolean): Promise<void> {
  if (sessionIds.length === 0) return
  const held = `Memory still holds ${countOf(sessionIds.length, 'session')} from there`
  if (!(purges ?? (process.stdin.isTTY && (await confirm(`${held}, perhaps the only copies. Purge for good?`)))))
    return note(`${held}. To be rid of that too, run this again with --purge.`)
  const [quoting, kept] = [new Map<string, string>(), new Set<string>()]
  for (const sessionId of sessionIds) {
    const { quotedIn, setAside = [] } = await memory.purgeSession(sessionId)
    for (const { compositionId, name } of quotedIn) quoting.set(compositionId, name)
    for (const path of setAside) kept.add(path)
  }
  note(`Purged ${countOf(sessionIds.length, 'session')}.`)
  for (const [id, name] of quoting) note(`"${name}" still holds a part: carryover compositions delete ${id}`)
  for (const path of kept) note(asideLine(path))
}

export function addExclusionCommands(projects: Command, open: () => Promise<Carryover>): void {
  addCommand(projects, open, 'exclude [project]', {
    description: 'stop archiving and briefing a folder, all below it and its worktrees',
    options: (command) => command.option('--purge', 'also remove for good what is in memory of them'),
    async run(memory, [project = '.'], { purge }: { purge?: boolean }) {
      const { projectId, folder } = await memory.resolveProject(project, process.cwd())
      const config = await memory.setExcluded(projectId, true, folder)
      await offerPurge(memory, await memory.sessionsExcludedWith(projectId), purge)
      return config
    },
    tell,
  })
  addCommand(projects, open, 'include [project]', {
    description: 'archive it again',
    async run(memory, [project = '.']) {
      const { projectId, folder } = await memory.resolveProject(project, process.cwd())
      return memory.setExcluded(projectId, false, folder)
    },
    tell,
  })
}
