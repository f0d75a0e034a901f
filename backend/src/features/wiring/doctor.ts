// What is wired, what is not, and what Claude Code's clean-up is about to take.
import { readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { countOf } from '@carryover/shared'
import { listSessions } from '../../catalog/sessions/list'
import { findSources } from '../../catalog/sessions/sources'
import { HOOKS, ourCommands, SERVER_NAME, type Launch } from '../../clients/claude-code/settings/entries'
import { explain, unlessMissing } from '../../system/errors'
import { infoOf } from '../../system/files'
import { objectOf, objectsOf, type Json } from '../../system/json'
import type { Context } from '../context'
import { listNotes } from '../notes/notes'
import { readSettings, settingsPaths, type SettingsFile, type WiringPlace } from './install'

const DAY_MS = 86_400_000
const USUAL_CLEANUP_DAYS = 30
const WARNING_DAYS = 7

export interface Finding {
  name: string
  isOk: boolean
  message: string
}

export interface Diagnosis {
  findings: Finding[]
  /** Sessions that the clean-up deletes within a week. */
  expiring: { sessionId: string; title: string; daysLeft: number; registered: boolean }[]
}

async function wiringFindings(context: Context, place: WiringPlace, launch: Launch): Promise<Finding[]> {
  const places = [{ ...place, projectFolder: undefined }, place].map((one) => settingsPaths(context, one))
  const [hookFiles = [], serverFiles = []] = await Promise.all(
    [0, 1].map((i) => Promise.all(places.map((paths) => readSettings(paths[i] ?? '')))),
  )
  function finding(name: string, files: SettingsFile[], entriesIn: (json: Json) => string[]): Finding {
    const file = files.find(({ json }) => entriesIn(json).length > 0)
    if (!file) return { name, isOk: false, message: 'Not installed. Run "carryover install".' }
    const isOk = entriesIn(file.json).some((entry) =>
      [launch.node, launch.script].every((path) => entry.includes(path)),
    )
    return {
      name,
      isOk,
      message: isOk
        ? `In ${file.path}.`
        : `${file.path} names another copy of Node or Carryover. Run "carryover install" again.`,
    }
  }
  const disabling = hookFiles.find(({ json }) => json.disableAllHooks === true)
  return [
    ...HOOKS.map(({ event }) => finding(`${event} hook`, hookFiles, (json) => ourCommands(json, event))),
    finding('MCP server', serverFiles, ({ mcpServers }) =>
      objectsOf([objectOf(mcpServers)[SERVER_NAME]]).map(({ command, args }) => [command, args].flat().join(' ')),
    ),
    ...(disabling
      ? [{ name: 'Hooks', isOk: false, message: `${disabling.path} has disableAllHooks. Take it out.` }]
      : []),
  ]
}

async function logFinding({ store }: Context): Promise<Finding> {
  const path = join(store.paths.home, 'hooks.log')
  const last = (await unlessMissing(readFile(path, 'utf8')))?.trimEnd().split('\n').at(-1) ?? ''
  const isOk = !(Date.now() - Date.parse(last.split(' ', 1).join()) < DAY_MS)
  return { name: 'Hook failures', isOk, message: isOk ? 'None in the last day.' : `${last} See ${path}.` }
}

export async function diagnose(context: Context, place: WiringPlace, launch: Launch): Promise<Diagnosis> {
  const failed =
    (name: string) =>
    (error: unknown): Finding[] => [{ name, isOk: false, message: explain(error).message }]
  const { cleanupPeriodDays } =
    (await readSettings(join(context.claudeDir, 'settings.json')).catch(() => undefined))?.json ?? {}
  const days = Number(cleanupPeriodDays) || USUAL_CLEANUP_DAYS
  const paths = new Map((await findSources(context)).map(({ sessionId, path }) => [sessionId, path]))
  const sessions = (await listSessions(context)).filter(({ onDisk, removed }) => onDisk && !removed)
  const expiring = sessions
    .map(({ sessionId, title, registered }) => {
      const age = Date.now() - (infoOf(paths.get(sessionId) ?? '')?.mtimeMs ?? Date.now())
      return { sessionId, title, registered, daysLeft: Math.max(0, Math.ceil(days - age / DAY_MS)) }
    })
    .filter(({ daysLeft }) => daysLeft <= WARNING_DAYS)
    .sort((a, b) => a.daysLeft - b.daysLeft)
  const missing = sessions.filter(({ registered }) => !registered).length
  const findings = [
    ...(await wiringFindings(context, place, launch).catch(failed('Settings'))),
    await logFinding(context),
    ...(await listNotes(context).then(
      (notes) => [
        {
          name: 'Database',
          isOk: true,
          message: `${context.database.isShared ? 'PostgreSQL' : 'SQLite'}, with ${countOf(notes.length, 'note')}.`,
        },
      ],
      failed('Database'),
    )),
    ...(await context.store.manifests.all()).damaged.flatMap(({ error }) => failed('Store')(error)),
    {
      name: 'Archive',
      isOk: missing === 0,
      message:
        missing === 0
          ? 'Every session on disk is in memory.'
          : `${countOf(missing, 'session')} not in memory. Run "carryover sync".`,
    },
  ]
  return { findings, expiring }
}
