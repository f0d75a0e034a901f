// Adds Carryover to Claude Code's settings, and takes it out again.
import { chmod, readFile, realpath } from 'node:fs/promises'
import { basename, join } from 'node:path'
import { isDeepStrictEqual } from 'node:util'
import { CarryoverError } from '@carryover/shared'
import {
  HOOKS,
  ourCommands,
  SERVER_NAME,
  shapeProblem,
  withHooks,
  withServer,
  type Launch,
} from '../../clients/claude-code/settings/entries'
import { remove, writeDurably } from '../../store/durable'
import { filesIn } from '../../store/folders'
import { unlessMissing } from '../../system/errors'
import { infoOf } from '../../system/files'
import { fingerprint } from '../../system/hash'
import { isObject, objectOf, parseOrNot, type Json } from '../../system/json'
import type { Context } from '../context'

/** Whose settings: a project's, given its folder, or else the user's. */
export interface WiringPlace {
  projectFolder?: string
  /** The client's `.claude.json`. */
  stateFile: string
}

export interface FileChange {
  file: string
  isChanged: boolean
  lines: string[]
  backup?: string
}

export interface SettingsFile {
  path: string
  text?: string
  json: Json
}

export async function readSettings(path: string): Promise<SettingsFile> {
  const text = await unlessMissing(readFile(path, 'utf8'))
  const json = text?.trim() ? parseOrNot(text.trim()) : {}
  const problem = isObject(json)
    ? shapeProblem(json)
    : 'it is not a JSON object, and JSON allows no comments or trailing commas'
  if (problem)
    throw new CarryoverError(
      'INVALID_CONFIG',
      `Nothing was changed, because of ${path}: ${problem}. Correct it and try again.`,
      { path },
    )
  return { path, text, json: objectOf(json) }
}

/** A project's hooks go in its local settings, as they name paths of this machine. */
export const settingsPaths = (
  { claudeDir }: Context,
  { projectFolder, stateFile }: WiringPlace,
): [hooks: string, server: string] =>
  projectFolder
    ? [join(projectFolder, '.claude', 'settings.local.json'), join(projectFolder, '.mcp.json')]
    : [join(claudeDir, 'settings.json'), stateFile]

type Edit = (settings: Json, launch?: Launch) => Json

/** The file as it was before an install, if nothing else has changed since. Null where there was none. */
async function originalOf(folder: string, bare: Json, edit: Edit): Promise<string | null | undefined> {
  for (const { path } of (await filesIn(folder)).sort((a, b) => (a.name < b.name ? 1 : -1))) {
    const text = await readFile(path, 'utf8')
    const json = objectOf(parseOrNot(text.trim()))
    const isBare =
      !objectOf(json.mcpServers)[SERVER_NAME] && HOOKS.every(({ event }) => ourCommands(json, event).length === 0)
    if (isBare && isDeepStrictEqual(edit(json), bare)) return path.endsWith('.absent') ? null : text
  }
  return undefined
}

async function rewrite(
  { store }: Context,
  { path, text, json }: SettingsFile,
  next: Json,
  edit?: Edit,
): Promise<string | undefined> {
  const folder = join(store.paths.home, 'backups', `${basename(path)}-${fingerprint(path)}`.replace(/^\./, ''))
  const original = edit && (await originalOf(folder, next, edit))
  const backup = join(
    folder,
    `${new Date().toISOString().replaceAll(':', '-')}.${text === undefined ? 'absent' : 'json'}`,
  )
  await writeDurably(backup, text ?? '')
  // Settings are often a link into a repository of dotfiles, which must stay one.
  const target = text === undefined ? path : await realpath(path)
  const mode = infoOf(target)?.mode
  const indent = (Object.keys(json).length > 0 && /^[ \t]+(?=")/m.exec(text ?? '')?.[0]) || 2
  if (original === null) await remove(target)
  else await writeDurably(target, original ?? `${JSON.stringify(next, null, indent)}\n`)
  if (mode && original !== null) await chmod(target, mode)
  return text === undefined ? undefined : backup
}

/** Without `launch`, it uninstalls. Both files are checked before either is written. */
export async function wire(
  context: Context,
  place: WiringPlace,
  launch?: Launch,
  isDryRun = false,
): Promise<FileChange[]> {
  const [hooks, server] = settingsPaths(context, place)
  const plans = [
    {
      file: await readSettings(hooks),
      edit: withHooks,
      linesIn: (json: Json) =>
        HOOKS.flatMap(({ event }) => ourCommands(json, event).map((command) => `${event}: ${command}`)),
    },
    {
      file: await readSettings(server),
      edit: withServer,
      linesIn: (json: Json) =>
        [objectOf(json.mcpServers)[SERVER_NAME] ?? []].flat().map((entry) => `MCP server: ${JSON.stringify(entry)}`),
    },
  ]
  const changes: FileChange[] = []
  for (const { file, edit, linesIn } of plans) {
    const next = edit(file.json, launch)
    const [before, after] = [linesIn(file.json), linesIn(next)]
    const lines = [
      ...before.filter((line) => !after.includes(line)).map((line) => `- ${line}`),
      ...after.filter((line) => !before.includes(line)).map((line) => `+ ${line}`),
    ]
    const isChanged = !isDeepStrictEqual(before, after)
    const backup = isChanged && !isDryRun ? await rewrite(context, file, next, launch ? undefined : edit) : undefined
    changes.push({ file: file.path, isChanged, lines, backup })
  }
  return changes
}
