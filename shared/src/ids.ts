import { z } from 'zod'

// Each of these ids becomes part of a path, so each is safe by construction.

export const SessionId = z
  .string()
  .regex(/^[A-Za-z0-9][\w-]{0,127}$/, 'A session id holds letters, digits, "-" and "_".')
  .brand<'SessionId'>()
export type SessionId = z.infer<typeof SessionId>

export const ProjectId = z
  .string()
  .regex(/^(?!\.)[^/\\:\p{Cc}]{1,255}$/u, 'A project id is the name of one folder.')
  .brand<'ProjectId'>()
export type ProjectId = z.infer<typeof ProjectId>

export const VersionId = z.string().regex(/^(original|v\d{3,9})$/, 'A version id is "original" or like "v001".')
export type VersionId = z.infer<typeof VersionId>

export const CompositionId = z.string().regex(/^[A-Za-z0-9][\w-]{0,63}$/, 'This is not a composition id.')
export type CompositionId = z.infer<typeof CompositionId>

export const MarkerId = z.string().regex(/^[\w-]{1,64}$/, 'This is not a keepit id.')
export type MarkerId = z.infer<typeof MarkerId>

/** One file or folder name inside the store. */
export const FileName = z.string().regex(/^(?!\.)[^/\\:\p{Cc}]{1,200}$/u, 'This is not a plain file name.')

export const Count = z.number().int().min(0)
