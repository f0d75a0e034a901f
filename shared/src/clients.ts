import { z } from 'zod'

/** A coding agent whose sessions are read. */
export const ClientId = z.enum(['claude-code'])
export type ClientId = z.infer<typeof ClientId>

export const ClientInfo = z.object({
  id: ClientId,
  name: z.string(),
  advice: z.string().describe('What to do if its sessions are not found.'),
  retentionDays: z.number().nullable().describe('After how long it deletes a session, if it does.'),
})
export type ClientInfo = z.infer<typeof ClientInfo>
