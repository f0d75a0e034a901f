// Where things are: the path of each file that came up, and the file in which a symbol is defined.
import type { Call } from '../conversation/conversation'
import { isDocument } from '../conversation/paths'

const PATH = /(?<![\w.:/@~-])(?:~|\.{0,2})\/?(?:[\w.@-]{1,80}\/){1,15}(\w[\w.-]{0,80}\.[a-z]{1,5})(?![\w/-])/g
const KEYWORD = String.raw`(?:(?:export|default|pub|public|private|static|async|abstract) ){0,3}(?:func(?: \([^)\n]{0,80}\))?|function|defp?|defmodule|fn|fun|class|type|interface|struct|enum|trait|(?<=export )const|(?<![ \t])(?:const|var))`
/** At a line's start, after the number that a read puts there, or the path and number that a search does. */
const DEFINITION = new RegExp(
  String.raw`^(?:([\w./@-]{1,300}\.[a-z]{1,5}):)?(?: {0,6}\d{1,6}[\t→:])?[ \t]{0,4}${KEYWORD} ([A-Za-z_][\w.]{4,78}\w)`,
  'gm',
)

/** The paths in a text, by their files' names. */
export function pathsIn(text: string): Map<string, string> {
  const paths = new Map<string, string>()
  for (const [path, name = ''] of text.matchAll(PATH))
    if (!paths.has(name) && !path.includes('...')) paths.set(name, path.replace(/^\.\//, ''))
  return paths
}

/** The files that a search found, without those that its matching lines only mention. */
export const filesFound = (output: string): Map<string, string> => pathsIn(output.replace(/^(\S+?):.*/gm, '$1'))

/** The symbols that a text defines, each with its line and, in a search's results, its file. */
export function* definitionsIn(
  text: string,
): Generator<{ symbol: string; line: string; index: number; path?: string }> {
  for (const match of text.matchAll(DEFINITION)) {
    const end = text.indexOf('\n', match.index)
    yield {
      symbol: match[2] ?? '',
      line: text.slice(match.index, end === -1 ? undefined : end),
      index: match.index,
      path: match[1],
    }
  }
}

/** Returns the symbols that the call shows being defined. Give it the last call first, since the first home noted stands. */
export function noteDefinitions(homes: Map<string, string>, call: Call): string[] {
  const isFile = call.action === 'read' || call.action === 'change'
  if (call.outcome !== 'ok' || (isFile && isDocument(call.target))) return []
  // What an edit replaced may be gone.
  const text = call.edits?.map(({ after }) => after).join('\n') ?? call.output
  const symbols: string[] = []
  for (const { symbol, path } of definitionsIn(text)) {
    const home = path ?? (isFile ? call.target : undefined)
    if (home && !homes.has(symbol)) homes.set(symbol, home)
    symbols.push(symbol)
  }
  return symbols
}
