// Facts stored on purpose, by a person or an agent.
import { randomBytes } from 'node:crypto'
import {
  CarryoverError,
  normalizeWeight,
  NoteChange,
  NoteFields,
  UNCONFIRMED_WEIGHT_LIMIT,
  validate,
  type Note,
} from '@carryover/shared'
import { maskOf } from '../../catalog/masking'
import { isInScope, projectColumns } from '../../catalog/projects/rows'
import type { Scope } from '../../catalog/projects/scope'
import { matchId } from '../../catalog/sessions/lookup'
import type { Mask } from '../../compress/secrets'
import type { Tables } from '../../db/tables'
import { lineOf, textOf } from '../../system/text'
import type { Context } from '../context'

export const noteOf = ({
  id,
  project_id,
  text,
  category,
  weight,
  author,
  created_at,
  updated_at,
}: Tables['notes']): Note => ({
  noteId: id,
  projectId: project_id,
  text,
  category,
  weight,
  author,
  createdAt: created_at,
  updatedAt: updated_at,
})

/** Secrets are masked before they are stored, since the database may be shared. */
async function cleanerOf({ store }: Context): Promise<Mask> {
  const mask = maskOf(await store.config.read())
  return (text) => mask(textOf(text))
}

/** Of a project and those for all, or every note. The heaviest first, then the newest. */
export async function listNotes(context: Context, scope?: Scope, category?: string): Promise<Note[]> {
  if (!context.database.exists) return []
  const rows = await context.database.read((db) => {
    let query = db.selectFrom('notes').selectAll().orderBy('weight', 'desc').orderBy('updated_at', 'desc').orderBy('id')
    if (scope) query = query.where((eb) => eb.or([eb('project_id', 'is', null), isInScope(context, scope)(eb)]))
    return (category ? query.where('category', '=', category) : query).execute()
  })
  const clean = await cleanerOf(context)
  return rows.map((row) => noteOf({ ...row, text: clean(row.text) }))
}

/** Without a scope, it holds in every project. The same words again are the same note. */
export async function addNote(context: Context, input: NoteFields, scope?: Scope): Promise<Note> {
  const { author, weight, ...given } = validate(NoteFields, input)
  const clean = await cleanerOf(context)
  const now = new Date().toISOString()
  const row = {
    id: `n${randomBytes(6).toString('hex')}`,
    ...projectColumns(scope),
    text: clean(given.text),
    category: lineOf(clean(given.category)),
    weight: normalizeWeight(author === 'agent' ? Math.min(weight, UNCONFIRMED_WEIGHT_LIMIT) : weight),
    author,
    created_at: now,
    updated_at: now,
  }
  return context.database.write(async (db) => {
    const known = await db
      .selectFrom('notes')
      .selectAll()
      .where('text', '=', row.text)
      .where('category', '=', row.category)
      .where('project_id', scope ? '=' : 'is', row.project_id)
      .executeTakeFirst()
    if (!known) await db.insertInto('notes').values(row).execute()
    else if (author === 'user')
      return noteOf(
        await db
          .updateTable('notes')
          .set({ weight: row.weight, author, updated_at: now })
          .where('id', '=', known.id)
          .returningAll()
          .executeTakeFirstOrThrow(),
      )
    return noteOf(known ?? row)
  })
}

/** The note with this id, or this start of one. */
export async function getNote(context: Context, typed: string, scope?: Scope): Promise<Note> {
  const notes = await listNotes(context, scope)
  const noteId = matchId(
    typed,
    notes.map((note) => note.noteId),
    'notes',
  )
  const note = notes.find((one) => one.noteId === noteId)
  if (note) return note
  throw new CarryoverError('NOTE_NOT_FOUND', `There is no note "${typed}" here. List the notes to find its id.`, {
    noteId: typed,
  })
}

export async function updateNote(context: Context, typed: string, input: NoteChange): Promise<Note> {
  const { text, category, weight } = validate(NoteChange, input)
  const [{ noteId }, clean] = [await getNote(context, typed), await cleanerOf(context)]
  const change = {
    text: text && clean(text),
    category: category && lineOf(clean(category)),
    weight: weight && normalizeWeight(weight),
    updated_at: new Date().toISOString(),
  }
  await context.database.write((db) => db.updateTable('notes').set(change).where('id', '=', noteId).execute())
  return getNote(context, noteId)
}

/** Returns what it deleted. */
export async function deleteNote(context: Context, typed: string, scope?: Scope): Promise<Note> {
  const note = await getNote(context, typed, scope)
  await context.database.write((db) => db.deleteFrom('notes').where('id', '=', note.noteId).execute())
  return note
}
