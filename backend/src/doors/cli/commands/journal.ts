import { shortId, type ChoicePoint } from '@carryover/shared'
import type { Carryover } from '../../../carryover'
import { matchId } from '../../../catalog/sessions/lookup'
import { decisionLine, intentLine } from '../../../features/journal/lines'
import type { OpenWork } from '../../../features/journal/overview'
import { scopeOf, wholeNumber, withExamples, withScope, type CommandGroup, type ScopeFlags } from '../arguments'
import { addCommand } from '../subcommands'

export const journalCommands: CommandGroup = (program, open) => {
  const journal = program.command('journal').description('list open work and decisions, and settle them')
  addCommand(journal, open, 'list [session]', {
    description: "a session's, or the project's, newest first",
    isDefault: true,
    options: (command) => withScope(command).option('--limit <number>', 'of each kind', wholeNumber(1, 10_000), 20),
    run: async (memory, [typed], flags: ScopeFlags & { limit: number }) =>
      memory.listOpenWork(
        typed ? { sessionId: await memory.useSession(typed) } : { scope: await scopeOf(memory, flags) },
        flags.limit,
      ),
    tell({ intents, undecided, decisions }) {
      const withId = (id: string, line: string): string => `${shortId(id)} ${line.slice(1)}`
      const points = (all: ChoicePoint[]): string[] =>
        all.map((point) => withId(point.choice_point_id, decisionLine(point)))
      const work = [...intents.map((intent) => withId(intent.intent_id, intentLine(intent))), ...points(undecided)]
      return `Open work\n${work.join('\n') || 'None.'}\n\nDecisions\n${points(decisions).join('\n') || 'None.'}`
    },
  })
  const everything = (memory: Carryover): Promise<OpenWork> => memory.listOpenWork({}, 100_000)
  addCommand(journal, open, 'done <intent>', {
    description: 'complete an open intent',
    async run(memory, [typed = '']) {
      const ids = (await everything(memory)).intents.map(({ intent_id }) => intent_id)
      return memory.completeIntent({ intent_id: matchId(typed, ids, 'intents') ?? typed, body: {} })
    },
    tell: (intent) => intentLine(intent),
  })
  addCommand(journal, open, 'decide <choice-point> <choice> [rationale]', {
    description: "decide, by a choice's id; a wrong one lists them",
    async run(memory, [typed = '', selected_choice_id = '', decision_rationale]) {
      const { undecided, decisions } = await everything(memory)
      const ids = [...undecided, ...decisions].map(({ choice_point_id }) => choice_point_id)
      return memory.decide({
        choice_point_id: matchId(typed, ids, 'choice points') ?? typed,
        body: { selected_choice_id, decision_rationale },
      })
    },
    tell: (point) => decisionLine(point),
  })
  withExamples(
    journal,
    'journal',
    'journal 3f2a91c0',
    'journal done 9c1e',
    'journal decide 41d7 choice_2 "It is simpler"',
  )
}
