// Every field of the config, as the dialog shows it.
import {
  ClientId,
  Config,
  fieldProblems,
  ProjectSettingsChange,
  TierPreset,
  type SettingOverrides,
} from '@carryover/shared'

export interface Field {
  path: string
  title: string
  about?: string
  kind: 'switch' | 'number' | 'text' | 'count' | 'lines' | readonly string[]
  /** Its name among a project's own settings, where a project can override it. */
  override?: keyof SettingOverrides
}

// prettier-ignore
export const GROUPS: Record<string, Field[]> = {
  General: [
    { path: 'defaults.autoRegisterSessions', title: 'Add new sessions by themselves', about: 'While the server runs.', kind: 'switch', override: 'autoRegisterNewSessions' },
    { path: 'redactSecrets', title: 'Mask secrets', about: 'In all that is shown or handed on. The archive stays exact.', kind: 'switch' },
    { path: 'excludedProjects', title: 'Excluded projects', about: 'Never archived or briefed, with all below them and their worktrees. One folder, name or id on each line. Saving offers to purge what is in memory of them.', kind: 'lines' },
    { path: 'disabledClients', title: 'Clients that are not read', about: `Their archived sessions stay. One on each line, of ${ClientId.options.join(', ')}.`, kind: 'lines' },
    { path: 'ui.defaultView', title: 'Default view of sessions', kind: ['timeline', 'list'] },
    { path: 'ui.showTokenEstimates', title: 'Show token estimates in lists', kind: 'switch' },
    { path: 'ui.confirmDestructiveActions', title: 'Ask before deleting', about: 'Purging an only copy always asks.', kind: 'switch' },
  ],
  Recall: [
    { path: 'defaults.briefEnabled', title: 'Brief a session as it starts', kind: 'switch', override: 'briefEnabled' },
    { path: 'defaults.briefTokens', title: 'Tokens for the brief', about: 'Beyond pins and notes.', kind: 'number', override: 'briefTokens' },
    { path: 'defaults.promptRecallEnabled', title: 'Recall at a prompt', about: 'Earlier conclusions that bear on it.', kind: 'switch', override: 'promptRecallEnabled' },
    { path: 'defaults.promptRecallTokens', title: 'Tokens for a prompt', kind: 'number', override: 'promptRecallTokens' },
    { path: 'defaults.failureRecallEnabled', title: 'Recall when a command fails', about: 'What was found the last time, and what then worked.', kind: 'switch', override: 'failureRecallEnabled' },
    { path: 'defaults.failureRecallTokens', title: 'Tokens for a failure', kind: 'number', override: 'failureRecallTokens' },
  ],
  Compression: [
    { path: 'defaults.compressionPreset', title: 'Default tiers', kind: TierPreset.options, override: 'defaultCompressionPreset' },
    { path: 'storage.compressionRetention', title: 'Versions kept for each session', about: '“all” or a number. One that a composition uses always stays.', kind: 'count' },
    { path: 'defaults.model', title: 'Default model', about: 'For engines other than the local one. An OpenAI-compatible one takes no short name of Claude’s.', kind: 'text' },
    { path: 'models.concurrency', title: 'Model requests at once', kind: 'number' },
    { path: 'models.timeoutSeconds', title: 'Seconds to wait for a model', kind: 'number' },
    { path: 'models.chunkTokens', title: 'Tokens sent to a model at a time', about: 'About half of its context at most.', kind: 'number' },
    { path: 'models.thinkingTokens', title: 'Tokens for a model to think', about: 'Beyond those for its answer.', kind: 'number' },
    { path: 'models.withholdApiKey', title: 'Withhold the API key from Claude Code', about: 'It then uses your login, and the key is not billed.', kind: 'switch' },
  ],
  Search: [
    { path: 'embeddings.url', title: 'Embeddings endpoint', about: 'To search by meaning too, such as http://localhost:11434/v1. Every passage and question is sent there, masked. Empty turns it off.', kind: 'text' },
    { path: 'embeddings.model', title: 'Embedding model', about: 'With another one, all is embedded afresh.', kind: 'text' },
    { path: 'embeddings.timeoutSeconds', title: 'Seconds that a search waits for it', about: 'Then it goes by words alone.', kind: 'number' },
    { path: 'embeddings.minSimilarity', title: 'Least similarity of a hit', about: '0 is an unrelated text, and 1 the question itself.', kind: 'number' },
    { path: 'embeddings.questionPrefix', title: 'Text before a question', about: 'Where the model asks for one.', kind: 'text' },
    { path: 'embeddings.passagePrefix', title: 'Text before a passage', kind: 'text' },
  ],
  Keepits: [
    { path: 'defaults.keepitDecayEnabled', title: 'Let lighter keepits decay', kind: 'switch', override: 'keepitDecayEnabled' },
    { path: 'writeKeepitsToOriginal', title: "Write new weights to the client's transcript", about: 'Only the digits change, in place.', kind: 'switch' },
    { path: 'keepitDecay.pinnedWeight', title: 'Weight of a pin', kind: 'number' },
    { path: 'keepitDecay.compressionBase.light', title: 'Base threshold, up to 5:1', kind: 'number' },
    { path: 'keepitDecay.compressionBase.moderate', title: 'Base threshold, up to 15:1', kind: 'number' },
    { path: 'keepitDecay.compressionBase.aggressive', title: 'Base threshold, above 15:1', kind: 'number' },
    { path: 'keepitDecay.maxSessionDistance', title: 'Distance at which decay stops growing', kind: 'number' },
  ],
}

/** It has no counterpart in the config: each project opts in by itself. */
export const SHARE_JOURNAL: Field = {
  path: 'shareJournal',
  title: 'Share the journal',
  about: 'With a shared database, lets prompts, tasks and decisions from its transcripts go there.',
  kind: 'switch',
}

export const KEEP_LOCAL: Field = {
  path: 'keepLocal',
  title: 'Keep on this machine',
  about: 'Nothing more of it, or of its siblings, goes to a remote.',
  kind: 'switch',
}

export const FIELDS = Object.values(GROUPS).flat()
export type Values = Record<string, string | number | boolean>
type Tree = Record<string, unknown>

export const valuesOf = (config: Config): Values =>
  Object.fromEntries(
    FIELDS.map(({ path }) => {
      const value = path.split('.').reduce<unknown>((tree, key) => (tree as Tree)[key], config)
      return [path, Array.isArray(value) ? value.join('\n') : (value as Values[string])]
    }),
  )

function parsed({ kind }: Field, value: Values[string] | undefined): unknown {
  if (kind === 'lines')
    return String(value)
      .split('\n')
      .map((line) => line.trim())
      .filter(Boolean)
  return kind === 'count' && /^\d+$/.test(String(value)) ? Number(value) : value
}

function problemsIn(schema: typeof Config | typeof ProjectSettingsChange, value: unknown): Record<string, string> {
  const { error } = schema.safeParse(value)
  // That of one line of a list is the list's.
  return Object.fromEntries(
    (error ? fieldProblems(error) : []).map(({ field, message }) => [field.replace(/\.\d+$/, ''), message]),
  )
}

/** Only what differs from `before`, so that a change made elsewhere meanwhile stays. */
export function changeOf(values: Values, before: Values): { change: Tree; problems: Record<string, string> } {
  const change: Tree = {}
  for (const field of FIELDS.filter(({ path }) => values[path] !== before[path])) {
    const keys = field.path.split('.')
    const parent = keys.slice(0, -1).reduce((tree, key) => (tree[key] ??= {}) as Tree, change)
    parent[keys.at(-1) ?? ''] = parsed(field, values[field.path])
  }
  return { change, problems: problemsIn(Config, change) }
}

export const overrideProblems = (overrides: ProjectSettingsChange): Record<string, string> =>
  problemsIn(ProjectSettingsChange, overrides)
