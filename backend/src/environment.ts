import { homedir } from 'node:os'
import { join } from 'node:path'
import manifest from '../../package.json' with { type: 'json' }
import type { CarryoverOptions } from './carryover'

export const VERSION: string = manifest.version

export interface Environment extends CarryoverOptions {
  token?: string
}

/** Called once, at a door. */
export function readEnvironment(variables: NodeJS.ProcessEnv): Environment {
  const value = (name: string): string | undefined => variables[name] || undefined
  // A ~ that reached us unexpanded, as from a settings file, would otherwise make a folder of that name.
  const folder = (name: string, usual: string): string =>
    value(name)?.replace(/^~(?=$|[\\/])/, homedir()) ?? join(homedir(), usual)
  return {
    home: folder('CARRYOVER_HOME', '.carryover'),
    claudeDir: folder('CLAUDE_CONFIG_DIR', '.claude'),
    token: value('CARRYOVER_TOKEN'),
    models: {
      anthropic: {
        apiKey: value('ANTHROPIC_API_KEY'),
        authToken: value('ANTHROPIC_AUTH_TOKEN'),
        baseUrl: value('ANTHROPIC_BASE_URL'),
      },
      openai: { apiKey: value('OPENAI_API_KEY'), baseUrl: value('OPENAI_BASE_URL') },
      claude: { command: value('CARRYOVER_CLAUDE_BIN') ?? 'claude', variables: { ...variables } },
    },
  }
}
