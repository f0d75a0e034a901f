// `import { openCarryover } from 'carryover'`. agent/contract.d.ts describes it.
import { CarryoverError, DEFAULT_BUDGET, parseReference } from '@carryover/shared'
import { openCarryover as openFeatures } from '../../carryover'
import type { Scope } from '../../catalog/projects/scope'
import type * as Contract from '../../features/agent/contract'
import { readEnvironment } from '../environment'

export { CarryoverError }

export const openCarryover: typeof Contract.openCarryover = (options = {}) => {
  const usual = readEnvironment(process.env)
  const memory = openFeatures({
    home: options.home ?? usual.home,
    clients: options.claudeDir === undefined ? usual.clients : { 'claude-code': { folder: options.claudeDir } },
    databaseUrl: (options.databaseUrl ?? usual.databaseUrl) || undefined,
  })
  const scopeFor = async ({ project }: Contract.InProject = {}): Promise<Scope | undefined> =>
    project === undefined ? undefined : memory.resolveProject(project, process.cwd())
  const open = new Set<Contract.AgentSession>()
  return {
    sync: () => memory.sync(),
    sessions: async (given) => memory.listSessions((await scopeFor(given))?.projectIds),
    search: async (query, given) => (await memory.search(query, { ...given, scope: await scopeFor(given) })).hits,
    async show(reference) {
      const { target, turns } = parseReference(reference)
      return (await memory.showSession(await memory.useSession(target), { turns })).text
    },
    async compose({ sessions = [], last, about, budget = DEFAULT_BUDGET, standalone, ...given }) {
      const { components, projectId, name } = await memory.chooseSessions({
        picks: sessions.map((session) => ({ session })),
        last,
        about,
        scope: await scopeFor(given),
      })
      return (
        await memory.previewComposition(projectId, { name, about, components, totalTokenBudget: budget, standalone })
      ).text
    },
    brief: async (project) => (await memory.getBrief(await memory.resolveProject(project, process.cwd()))).text,
    remember: async (text, given) =>
      memory.addNote({ text, category: given?.category, weight: given?.weight }, await scopeFor(given)),
    notes: async (given) => memory.listNotes(await scopeFor(given), given?.category),
    forget: (noteId) => memory.deleteNote(noteId),
    async openSession(name, given) {
      const session = await memory.openAgentSession(name, given, await scopeFor(given), () => open.delete(session))
      open.add(session)
      return session
    },
    sessionNames: () => memory.listAgentSessions(),
    async close() {
      const answers = await Promise.all([...open].map((session) => session.close()))
      await memory.close()
      const failed = answers.find(({ success }) => !success)
      if (failed) throw new CarryoverError('INTERNAL_ERROR', `A session was not saved. ${failed.message}`)
    },
  }
}
