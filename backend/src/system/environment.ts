import { homedir } from 'node:os'
import { join } from 'node:path'
import manifest from '../../../package.json' with { type: 'json' }

export const VERSION: string = manifest.version

export interface Environment {
  home: string
  claudeDir: string
  token?: string
}

/** Called once, at a door. */
export function readEnvironment(variables: NodeJS.ProcessEnv): Environment {
  // A ~ that reached us unexpanded, as from a settings file, would otherwise make a folder of that name.
  const folder = (value: string | undefined, name: string): string =>
    value?.replace(/^~(?=$|[\\/])/, homedir()) || join(homedir(), name)
  return {
    home: folder(variables.CARRYOVER_HOME, '.carryover'),
    claudeDir: folder(variables.CLAUDE_CONFIG_DIR, '.claude'),
    token: variables.CARRYOVER_TOKEN || undefined,
  }
}
