import { openAgentSession } from './session'
import { listAgentSessions } from './state'

export const operations = {
  light: { openAgentSession, listAgentSessions },
}
