import { join } from 'node:path'
import { stringOf } from '../../system/json'
import type { ClientProfile } from '../profile'

export const profile: ClientProfile = {
  id: 'claude-code',
  name: 'Claude Code',
  advice: 'If Claude Code keeps them elsewhere, set CLAUDE_CONFIG_DIR.',
  placeFrom({ value, folder: folderIn, userHome }) {
    const folder = folderIn('CLAUDE_CONFIG_DIR', '.claude')
    const stateFile = join(value('CLAUDE_CONFIG_DIR') ? folder : userHome, '.claude.json')
    return { folder, stateFile, projectFolder: value('CLAUDE_PROJECT_DIR') }
  },
  eventOf: ({ source, ...input }, cwd) => ({
    client: 'claude-code',
    cwd: stringOf(input.cwd) || cwd,
    sessionId: stringOf(input.session_id),
    transcriptPath: stringOf(input.transcript_path),
    start: source === 'compact' ? 'compacted' : source === 'resume' || source === 'fork' ? 'continued' : 'new',
  }),
  injection: (additionalContext) =>
    JSON.stringify({ hookSpecificOutput: { hookEventName: 'SessionStart', additionalContext } }),
}
