import { shortId, type ChoicePoint } from '@carryover/shared'
import type { Carryover } from '../../../carryover'
import { matchId } from '../../../catalog/sessions/lookup'
import { decisionLine, intentLine } from '../../../features/journal/lines'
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
    tell({ intents, undecided, decisions, closed }) {
      const withId = (id: string, line: string): string => `${shortId(id)} ${line.slice(1)}`
      const points = (all: ChoicePoint[]): string[] =>
        all.map((point) => withId(point.choice_point_id, decisionLine(point)))
      const work = [...intents.map((intent) => withId(intent.intent_id, intentLine(intent))), ...points(undecided)]
      return [
        `Open work\n${work.join('\n') || 'None.'}`,
        `Decisions\n${points(decisions).join('\n') || 'None.'}`,
        ...(closed.length > 0 ? [`Closed without a decision\n${points(closed).join('\n')}`] : []),
      ].join('\n\n')
    },
  })
  addCommand(journal, open, 'done <intent>', {
    description: 'complete an open intent',
    async run(memory, [typed = '']) {
      const ids = (await memory.listOpenWork({}, 100_000)).intents.map(({ intent_id }) => intent_id)
      return memory.completeIntent({ intent_id: matchId(typed, ids, 'intents') ?? typed, body: {} })
    },
    tell: (intent) => intentLine(intent),
  })
  const addVerdict = (
    usage: string,
    description: string,
    give: (memory: Carryover, choice_point_id: string, words: string[]) => Promise<ChoicePoint>,
  ): unknown =>
    addCommand(journal, open, usage, {
      description,
      run: async (memory, [typed = '', ...words]) => give(memory, await memory.findQuestion(typed), words),
      tell: (point) => decisionLine(point),
    })
  addVerdict(
    'decide <choice-point> <choice> [rationale]',
    "decide, by a choice's id; a wrong one lists them",
    (memory, choice_point_id, [selected_choice_id = '', decision_rationale]) =>
      memory.decide({ choice_point_id, body: { selected_choice_id, decision_rationale } }),
  )
  addVerdict(
    'answer <choice-point> <answer> [rationale]',
    'decide in your own words',
    (memory, choice_point_id, [answer = '', decision_rationale]) =>
      memory.answerQuestion({ choice_point_id, body: { answer, decision_rationale } }),
  )
  addVerdict('dismiss <choice-point>', 'set a question or a decision aside', (memory, choice_point_id) =>
    memory.dismissQuestion({ choice_point_id }),
  )
  addVerdict('reopen <choice-point>', 'make a question open again', (memory, choice_point_id) =>
    memory.reopenQuestion({ choice_point_id }),
  )
  withExamples(
    journal,
    'journal',
    'journal 3f2a91c0',
    'journal done 9c1e',
    'journal decide 41d7 choice_2 "It is simpler"',
    'journal answer 41d7 "Neither: use cookies"',
    'journal dismiss 41d7',
  )
}
