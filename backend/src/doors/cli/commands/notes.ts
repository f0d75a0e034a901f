import type { Command } from 'commander'
import type { Note, NoteChange } from '@carryover/shared'
import { clip } from '../../../compress/cutting'
import { scopeOf, withExamples, withScope, type CommandGroup, type ScopeFlags } from '../arguments'
import { printTable } from '../output'
import { addCommand } from '../subcommands'
import { weightOf } from './keepits'

interface NoteFlags {
  category?: string
  weight?: string
}

const withFields = (command: Command): Command =>
  command
    .option('--category <name>', 'such as skill, configuration or pattern')
    .option('--weight <weight>', "0 to 1, or a preset's name; the heavier come first in a brief")

const fieldsOf = ({ category, weight }: NoteFlags): NoteChange => ({
  category,
  weight: weight === undefined ? undefined : weightOf(weight),
})

const printNotes = (notes: Note[]): undefined =>
  printTable(
    ['NOTE', 'WEIGHT', 'BY', 'FOR', 'CATEGORY', 'TEXT'],
    notes.map(({ noteId, weight, author, projectId, category, text }) => [
      noteId,
      weight.toFixed(2),
      author,
      projectId ? 'project' : 'all',
      category,
      clip(text, 100),
    ]),
    'No notes. Make one with "carryover remember TEXT".',
  )

export const noteCommands: CommandGroup = (program, open) => {
  const remember = addCommand(program, open, 'remember <text...>', {
    description: "store a note, which new sessions of this project get; with --all, every project's",
    options: (command) => withFields(withScope(command)),
    run: async (memory, words, flags: ScopeFlags & NoteFlags) =>
      memory.addNote({ ...fieldsOf(flags), text: words.join(' ') }, await scopeOf(memory, flags)),
    tell: ({ noteId }) => `Remembered as ${noteId}.`,
  })
  withExamples(
    remember,
    'remember "Deploys go out on Tuesdays"',
    'remember "Answer briefly" --all --category configuration',
  )

  const notes = program.command('notes').description('list, change and delete notes')
  addCommand(notes, open, 'list', {
    description: "this project's, and those for all",
    isDefault: true,
    options: (command) => withScope(command).option('--category <name>', 'only one category'),
    run: async (memory, _, flags: ScopeFlags & NoteFlags) =>
      memory.listNotes(await scopeOf(memory, flags), flags.category),
    tell: printNotes,
  })
  addCommand(notes, open, 'show <note>', {
    description: 'print one in full',
    run: (memory, [typed = '']) => memory.getNote(typed),
    tell: ({ text }) => text,
  })
  addCommand(notes, open, 'set <note> [text]', {
    description: 'change one',
    options: withFields,
    run: (memory, [typed = '', text], flags: NoteFlags) => memory.updateNote(typed, { ...fieldsOf(flags), text }),
    tell: (changed) => printNotes([changed]),
  })
  addCommand(notes, open, 'delete <note>', {
    description: 'delete one',
    run: (memory, [typed = '']) => memory.deleteNote(typed),
    tell: ({ text }) => `Deleted: ${text}`,
  })
  withExamples(notes, 'notes', 'notes set n41c --weight 1', 'notes delete n41c')
}
