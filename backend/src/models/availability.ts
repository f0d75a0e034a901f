import { stat } from 'node:fs/promises'
import { delimiter, isAbsolute, join } from 'node:path'
import type { Engine } from '@carryover/shared'
import type { ModelAccess } from './engine'

async function isInstalled({ command, variables }: NonNullable<ModelAccess['claude']>): Promise<boolean> {
  const places = isAbsolute(command)
    ? [command]
    : (variables.PATH ?? '').split(delimiter).map((folder) => join(folder, command))
  const found = await Promise.allSettled(places.flatMap((path) => [stat(path), stat(`${path}.exe`)]))
  return found.some(({ status }) => status === 'fulfilled')
}

/** Those that have what they need. Nothing is called to find out. */
export async function availableEngines({ anthropic, openai, claude }: ModelAccess): Promise<Engine[]> {
  const isReady: Record<Engine, unknown> = {
    local: true,
    anthropic: anthropic?.apiKey ?? anthropic?.authToken,
    'claude-cli': claude && (await isInstalled(claude)),
    openai: openai?.apiKey ?? openai?.baseUrl,
  }
  return (Object.keys(isReady) as Engine[]).filter((engine) => isReady[engine])
}
