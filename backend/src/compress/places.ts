// Where things are: the path of each file that came up, and the file in which a symbol is defined.
import type { Call } from '../conversation/conversation'

/** Give it the entries from the last back, since the first place noted stands. */
export interface Places {
  /** By the file's name. */
  paths: Map<string, string>
  /** By the symbol. */
  homes: Map<string, string>
}

const PATH = /(?<![\w.:/@~-])(?:~|\.{0,2})\/?(?:[\w.@-]{1,80}\/){1,15}(\w[\w.-]{0,80}\.[a-z]{1,5})(?![\w/-])/g
const KEYWORD = String.raw`(?:(?:export|default|pub|public|private|static|async|abstract) ){0,3}(?:func(?: \([^)\n]{0,80}\))?|function|defp?|defmodule|fn|fun|class|type|interface|struct|enum|trait|(?<=export )const)`
/** At a line's start, after the number that a read puts there, or the path and number that a search does. */
const DEFINITION = new RegExp(
  String.raw`^(?:([\w./@-]{1,300}\.[a-z]{1,5}):)?(?: {0,6}\d{1,6}[\t→:])?[ \t]{0,4}${KEYWORD} ([A-Za-z_][\w.]{4,78}\w)`,
  'gm',
)

export function notePaths({ paths }: Places, text: string): void {
  if (!text.includes('/')) return
  for (const [path, name = ''] of text.matchAll(PATH))
    if (!paths.has(name) && !path.includes('...')) paths.set(name, path.replace(/^\.\//, ''))
}

/** Returns the symbols that the call shows being defined. */
export function noteDefinitions({ homes }: Places, call: Call): string[] {
  if (call.outcome !== 'ok') return []
  const isFile = call.action === 'read' || call.action === 'change'
  // What an edit replaced may be gone.
  const written = call.edits?.map(({ after }) => after).join('\n')
  // Several edits at once are mostly inside of what is there, so only what they define at the top level counts.
  const text = (call.edits?.[1] ? written?.replace(/^[ \t].*/gm, '') : written) ?? call.output
  const symbols: string[] = []
  for (const [, named, symbol = ''] of text.matchAll(DEFINITION)) {
    const home = named ?? (isFile ? call.target : undefined)
    if (home && !homes.has(symbol)) homes.set(symbol, home)
    symbols.push(symbol)
  }
  return symbols
}
