import { addNote, deleteNote, getNote, listNotes, updateNote } from './notes'

export const operations = {
  light: { listNotes, addNote, getNote, updateNote, deleteNote },
}
