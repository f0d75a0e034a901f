// What an agent's message puts to the user: its labelled lists, its closing question, its recommendation. Pure.
import { findFences } from '@carryover/shared'
import { hasLetter, withoutBold } from './sentences'

export interface Option {
  /** A number or a capital letter. */
  label: string
  /** Its title or first sentence: plain, on one line. */
  text: string
}

export interface OptionList {
  options: Option[]
  /** Its items call themselves options. */
  isNamed: boolean
  /** It stands inside an item of another list. */
  isNested: boolean
  /** The question that introduces it or follows it. */
  question?: string
  /** The label of the one item that is marked as recommended. */
  recommended?: string
}

export interface Offer {
  /** In the message's order. */
  lists: OptionList[]
  /** The question with which the message ends. */
  question?: string
  /** The last sentence that recommends something or offers to do it. */
  proposal?: string
}

const MAX_OPTION_LENGTH = 160
const MAX_SENTENCE_LENGTH = 300
/** A longer line is data, and only its start is read. */
const MAX_LINE_LENGTH = 2000
/** How many lines from the end, or from a list, a question or a proposal may stand. */
const NEAR_LINES = 3

export const OPTION_WORD = String.raw`(?:option|approach|alternative|choice|plan|variante?|opci[oó]n|opzione|opção|オプション|選択肢|方法|方案|案)`
const ITEM = new RegExp(
  String.raw`^(\s*)(#{1,6} +|[-*+•] +|\| *)?(\*\*)?(?:(${OPTION_WORD}) ?(\d{1,2}|[a-z])(?![a-z\d])|#(\d{1,2})\b|\(?(\d{1,2}|[a-z])(?:[.):](?=[\s*]|[^\x20-\x7e])|案|(?=(?:\*\*)? *\|)))(.*)`,
  'i',
)
const INLINE_LABEL = /(?<![\w`])(?:\((\d|[A-Ha-h])\)|#(\d{1,2})(?= \())/g
const SENTENCE_END = /(?<=[.!?][*")]{0,2})(?<!\b(?:e\.g|i\.e|vs|etc|\d)\.) +(?=[^a-z])|(?<=[。！？])/
const ASKS = /(?:[?？][)）]?|(?:ます|です|しょう)か。)$/
/** It only invites remarks, and a yes after it answers the question before. */
const INVITES = /^(?:(?:is|are) there )?any(?:thing)? /i
const RECOMMENDED = /[(（](?:my )?(?:recommended|推奨|おすすめ)[)）]/i
const PROPOSES =
  /\b(?:I(?:'d| would)? (?:recommend|suggest|propose|lean)|I(?:'d| would) (?:go|start|pick)|(?:my )?recommendation\b|let me know (?:if|whether) you(?:'d| would)? (?:like|want)|if you(?:'d)? (?:want|like), I|happy to|say the word)|おすすめ|お勧め|推奨/i

/** Without emphasis, links' addresses and a list's or a heading's mark. */
const plain = (text: string): string =>
  withoutBold(text.replace(/^\s*(?:#{1,6}|[-*+•>]|\d{1,2}[.)]) +/, ''))
    .replace(/\[([^\]]{1,200})\]\([^)]{1,500}\)/g, '$1')
    .replace(/\s+/g, ' ')
    .trim()

const sentencesOf = (line: string): string[] => plain(line).split(SENTENCE_END)

function shortened(text: string, length: number): string {
  if (text.length <= length) return text
  const space = text.lastIndexOf(' ', length - 1)
  return `${text.slice(0, space > length / 2 ? space : length - 1).toWellFormed()}…`
}

/** Of a row that is numbered in a cell of its own, the cell that names the matter: the first with several words. */
function titleCell(cells: string[]): string {
  const filled = cells.map((cell) => cell.trim()).filter((cell) => hasLetter(cell))
  return (
    filled.find((cell) => cell.split(' ').filter(hasLetter).length > 1 || /[\u3040-\u9fff]/.test(cell)) ??
    filled[0] ??
    ''
  )
}

/** `rest` follows the label, and `isBold` says that the label opened an emphasis. */
function titleOf(rest: string, isBold: boolean, isRow: boolean): string {
  const [own = '', ...cells] = isRow ? rest.split('|') : [rest]
  const text = (hasLetter(own) ? `${isBold ? '**' : ''}${own}` : titleCell(cells))
    .replace(RECOMMENDED, '')
    .replace(/^\*\*[\s.):：]*\*\*/, '')
  const bold =
    /^[^\w\u00c0-\u1fff\u3040-\ud7ff`*]*\*\*(.{2,}?)\*\*(?=\s*(?:$|[^A-Za-z\u00c0-\u1fff\u3040-\ud7ff\s`]))|^\s*\*\*(.{2,}?[.:])\*\*/.exec(
      text,
    )
  const heading = bold?.[1] ?? bold?.[2] ?? ''
  // One word, such as "Fix", is too little to stand for the option.
  const [title = ''] = sentencesOf(/[A-Za-z] +\S|[^\x20-\x7e]/.test(heading) ? heading : text)
  return shortened(title.replace(/^[\s.):：—–-]+(?=\s|[^\x20-\x7e])\s*|[\s.:：。]+$/g, ''), MAX_OPTION_LENGTH)
}

export const rankOf = (label: string): number => Number(label) || label.charCodeAt(0) - 64
const isNumber = (label: string): boolean => /^\d/.test(label)

interface PlacedList extends OptionList {
  /** Items of one list are written alike. */
  form: string
  firstLine: number
  lastLine: number
  marked: string[]
}

const listAt = (line: number, known: Partial<PlacedList>): PlacedList => ({
  options: [],
  isNamed: false,
  isNested: false,
  form: '',
  firstLine: line,
  lastLine: line,
  marked: [],
  ...known,
})

/** Options side by side: the heads of a table's columns, or "(1) this or (2) that" within a sentence. */
function optionsWithin(line: string): Option[] {
  const found = line.startsWith('|')
    ? line.split('|').flatMap((cell) => {
        const [, , , bold, , named, , bare, rest = ''] = ITEM.exec(cell.trim()) ?? []
        const label = named ?? bare
        return label ? [{ label, text: titleOf(rest, bold !== undefined, false) }] : []
      })
    : [...line.matchAll(INLINE_LABEL)].map((match, i, all) => {
        const rest = line.slice(match.index + match[0].length, all[i + 1]?.index).trim()
        const text = /^\(([^)]+)\)/.exec(rest)?.[1] ?? rest.replace(/[\s,;、]*(?:\b(?:or|and)|または)?$/, '')
        return { label: match[1] ?? match[2] ?? '', text: titleOf(text, false, false).replace(/[?？]$/, '') }
      })
  const options = found.map(({ label, text }) => ({ label: label.toUpperCase(), text }))
  const first = rankOf(options[0]?.label ?? '')
  return options.every(({ label, text }, i) => text.length > 2 && rankOf(label) === first + i) ? options : []
}

function addItem(lists: PlacedList[], lines: string[], at: number): boolean {
  const [, indent = '', mark = '', bold, word, named, hashed, bare, rest = ''] = ITEM.exec(lines[at] ?? '') ?? []
  const label = (named ?? hashed ?? bare)?.toUpperCase()
  if (!label) return false
  const isNamed = word !== undefined
  // "Option 1 is cleaner" speaks of an option, and states none.
  if (!bare && !bold && !mark && !/^\s*[:.)(：—–-]/.test(rest)) return false
  const isRow = mark.startsWith('|')
  const form = [indent.length, mark.trim(), isNamed, isNumber(label)].join()
  let list = lists.findLast((one) => one.form === form)
  if (!list || rankOf(label) <= rankOf(list.options.at(-1)?.label ?? '')) {
    list = listAt(at, { form, isNamed, isNested: indent.length > 1 })
    lists.push(list)
  }
  // A list that lies between two items of this one is a part of the earlier.
  for (const inner of lists) if (inner.firstLine > list.lastLine) inner.isNested = true
  const text = titleOf(rest, bold !== undefined, isRow) || titleOf(lines[at + 1] ?? '', false, false)
  list.options.push({ label, text })
  list.lastLine = at
  if (RECOMMENDED.test(rest)) list.marked.push(label)
  return true
}

/** The lines that say something, less code. */
function linesOf(message: string): string[] {
  let [prose, from] = ['', 0]
  for (const { start, end } of findFences(message)) {
    prose += message.slice(from, start)
    from = end
  }
  return (prose + message.slice(from))
    .split('\n')
    .filter((line) => hasLetter(line) || /\d/.test(line))
    .map((line) => line.slice(0, MAX_LINE_LENGTH))
}

function sentencesThat(test: RegExp, lines: string[]): string[] {
  return lines
    .filter((line) => !line.startsWith('|'))
    .flatMap(sentencesOf)
    .filter((sentence) => test.test(sentence))
    .map((sentence) => shortened(sentence, MAX_SENTENCE_LENGTH))
}

/** "Or leave it?" is only the second half of a question. */
function lastQuestion(lines: string[]): string | undefined {
  const [last, before] = sentencesThat(ASKS, lines)
    .filter((question) => !INVITES.test(question))
    .reverse()
  return before && /^(?:or\b|それとも)/i.test(last ?? '') ? `${before} ${last}` : last
}

export function readOffer(message: string): Offer {
  const lines = linesOf(message)
  const placed: PlacedList[] = []
  const prose = lines.map((line, at) => {
    if (addItem(placed, lines, at)) return ''
    const options = optionsWithin(line)
    if (options.length > 1) placed.push(listAt(at, { options, isNested: !line.startsWith('|') }))
    return line
  })
  const lists = placed.filter(({ options }) => options.length > 1)
  const ending = prose.slice(-NEAR_LINES)
  const question = lastQuestion(ending)
  return {
    question,
    proposal: sentencesThat(PROPOSES, ending).at(-1),
    lists: lists.map(({ options, isNamed, isNested, firstLine, lastLine, marked }) => {
      const next = lists.find((other) => other.firstLine > lastLine && !other.isNested)
      const after = prose.slice(lastLine, Math.min(lastLine + 1 + NEAR_LINES, next?.firstLine ?? Infinity))
      const before = prose.slice(Math.max(0, firstLine - NEAR_LINES), firstLine)
      const introduction = /[:：]\**$/.test(before.at(-1) ?? '') ? before.slice(-2) : before.slice(-1)
      return {
        options,
        isNamed,
        isNested,
        question: lastQuestion(introduction) ?? lastQuestion(after) ?? (next ? undefined : question),
        recommended: marked.length === 1 ? marked[0] : undefined,
      }
    }),
  }
}
