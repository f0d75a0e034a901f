// What a user's words say by themselves, before the offer is known: labels taken or left, or a yes. Pure.
// A label counts only where all else in its clause is known to be harmless, so "bump to 2 workers" names none.
import { OPTION_WORD } from './offers'

export interface Picks {
  /** Labels, or for "the second" and "the last" a place in the list, from 0 or from -1. */
  taken: (string | number)[]
  left: (string | number)[]
  /** The words ask for every option that they do not leave. */
  others?: 'both' | 'all' | 'rest'
  /** They speak of an "option". */
  isNamed: boolean
  /** In "2. and then this", what follows the label. It may be the user's own list, or a quotation. */
  afterItemMark?: string
  /** What is asked for in words: "camelCase" in "let's switch to camelCase". */
  wish?: string
  /** A `bare` yes is followed by nothing that could narrow it. */
  yes?: 'bare' | 'opening'
}

/** An answer comes first. What follows it is a new request or pasted text. */
const ANSWER_LENGTH = 240
const MAX_RANGE = 30

const anyOf = (words: string): string => `(?:${words.trim().split(/,\s+/).join('|')})`
const END = String.raw`(?![a-z\d'])`

const YES = anyOf(`yes, y, yeah, yea, yep, yup, sure, agreed, absolutely, exactly, correct, that'?s (?:correct|right),
  (?:sounds|looks) (?:good|great|right), lgtm, go ahead, go for it, please do, (?:let'?s )?do (?:it|that|this|so)(?= *(?:$|[,.!]|please|now|then)),
  ja, oui, sí, sim, 好的, 是的, はい, うん, ええ, (?:それで)?(?:お願い|おねがい)(?:します)?, それで(?:いい|良い|ok|進めて|いこう)(?:です|よ)?,
  そうし(?:よう|て|ましょう)(?:ください)?, やって(?:ください)?, 進めて(?:ください)?, どうぞ`)
/** These agree when they stand alone, and otherwise only open a sentence. */
const NOD = anyOf(
  `ok, okay, k, alright, fine, good, great, nice, perfect, cool, please, pls, proceed, 了解(?:です)?, いいね, いいよ`,
)
const FILLER = anyOf(
  `${YES}, ${NOD}, so, and, then, now, well, hmm+, thanks, just, only, also, actually, じゃあ, では, なら, まず`,
)
const SUBJECT = anyOf(
  `let'?s, let us, (?:i|we)(?:'d|'ll| would| will| should)?(?: (?:like|want|prefer)(?: (?:it|you))? to)?, you can`,
)
const TAKE =
  anyOf(`do, go (?:with|for), going with, went with, try, use, take, pick, choose, prefer, want, like, think, say,
  fix, address, apply, implement, tackle, start with, proceed with, switch to, stick with, yes (?:to|on)`)
const LEAVE = anyOf(
  `skip, ignore, not, no(?: to)?, except(?: for)?, without, leave out, forget, (?:don'?t|do not) (?:do|fix|use|want|need)`,
)
const LEAD = String.raw`^(?:${FILLER}${END}[\s!:-]*)*(?:${SUBJECT} (?:just |only )?)?`
const ALL = anyOf(`(?:them |of them )?all(?: of (?:them|these|those))?, everything, 全部, すべて, 全て`)
const REST = anyOf(`everything else, the rest, the others, 残り(?:は|を)?(?:全部)?`)

const ORDINALS = ['first former 最初 前者', 'second', 'third', 'fourth', 'fifth']
const ORDINAL = String.raw`(?:the (?:first|second|third|fourth|fifth|last|former|latter)(?: (?:one|${OPTION_WORD}))?|(?:first|second|third|fourth|fifth|last) (?:one|${OPTION_WORD})|(?:最初|最後|前者|後者)(?:の(?:案|方|ほう))?)`
const LABEL = String.raw`(?:${ORDINAL}|(?:${OPTION_WORD}s? ?|number |#|\()?(?:\d{1,2}(?: ?[-–〜~] ?\d{1,2})?|[a-h])\)?(?:番目?|つ目|案)?)(?![a-z\d'/%]|[.:-][a-z\d])`
const LABELS = new RegExp(String.raw`(?<![\w'./:#-])${LABEL}(?: ?(?:[,、+&と]|,? and) ?${LABEL})*`, 'g')
const EACH_LABEL = new RegExp(String.raw`(?<![a-z])${LABEL}`, 'g')
/** Stands for a run of labels while a sentence is cut into clauses. */
const SLOT = '\uE000'
const CLAUSE_END = /[,;、]| [-–—] | (?=(?:and|but|except|then) )|\(/i
const TAIL = String.raw`(?: (?:please|pls|first|now|for now|too|as well|instead|only|then|next|again|is (?:fine|good|ok|best|better|correct|right)|sounds (?:good|best)|it is))*[\s.!。)]*`
const REASON = String.raw` (?:because|since|as|with|for now) .*`
const TAKEN_IN_JAPANESE = String.raw`(?:の方|のほう|だけ)?(?:で(?:お願い|おねがい|いい|良い|いこう|行こう|いきま|進め|ok)|で$|にし(?:よう|て|ま)|にする|がいい|が良い|を?(?:やって|お願い|直して|修正して|対応して|採用))(?!.*(?:ない|ません)).*`
const LEFT_IN_JAPANESE = String.raw`(?:は|を)(?:スキップ|不要|やらな|いらな|なし|無視|飛ばして|除いて).*`

// These take lower case, and what follows the lead: each copy of it, and ignoring case, would be slow to compile.
const whole = (source: string): RegExp => new RegExp(`^${source}$`)
const LEADS = new RegExp(LEAD)
const TAKES = whole(`(?:${TAKE} )?(?:just |only |both )?${SLOT}(?:${TAIL}|${REASON}|${TAKEN_IN_JAPANESE}[。!]*)`)
const LEAVES = whole(`(?:(?:but )?${LEAVE} ${SLOT}(?:${TAIL}|${REASON})|${SLOT}${LEFT_IN_JAPANESE})`)
const MAY_TAKE_ALL = /both|all|everything|rest|others|両方|全|すべて|残り/
const TAKES_ALL = whole(`(?:${TAKE} )?(?:(both(?: of them)?|両方)|(${REST})|${ALL})(?:${TAIL}|${TAKEN_IN_JAPANESE})`)
const ALL_BUT = new RegExp(`\\b(all|everything) but (?=${SLOT})|${SLOT}以外(?:は|を)?(?:全部)?`)
const WISH = whole(`${TAKE} (.{2,60}?)${TAIL}`)
const WISH_IN_JAPANESE = whole(`(.{2,40}?)${TAKEN_IN_JAPANESE}`)
const BARE_YES = new RegExp(String.raw`^(?:${FILLER}${END}[\s,.!、。]*)+$`)
const HAS_YES = new RegExp(String.raw`(?<![a-z])(?:${YES}|${NOD})${END}`)
const OPENING_YES = new RegExp(String.raw`^(?:${NOD}[\s,.!、。]+)?${YES}(?:$|[\s,.!、。]+)`)
const OBJECTS = /^(?:but|no|not|wait|don'?t|although|however|actually|でも|ただ|けど)(?![a-z])/i
const ITEM_MARK = /^\s*(?:\d{1,2}|[a-h])[.)] +(\S.*)/gim

function labelsIn(run: string): Picks['taken'] {
  return [...run.matchAll(EACH_LABEL)].flatMap(([found]): Picks['taken'] => {
    const text = found.toLowerCase()
    if (/last|latter|最後|後者/.test(text)) return [-1]
    const place = ORDINALS.findIndex((words) => words.split(' ').some((word) => text.includes(word)))
    if (place >= 0) return [place]
    const [from, to = from] = (text.match(/\d+/g) ?? []).map(Number)
    if (from === undefined || to === undefined) return [/([a-h])\)?案?$/.exec(text)?.[1]?.toUpperCase() ?? '']
    if (/[番つ]目/.test(text)) return [from - 1]
    return Array.from({ length: Math.min(to - from + 1, MAX_RANGE) }, (_, i) => String(from + i))
  })
}

function readSentence(picks: Picks, typed: string): void {
  const sentence = typed.toLowerCase()
  const runs: string[] = []
  const clauses = sentence
    .replace(LABELS, (run, at: number) => {
      // "a" before a word is the article.
      if (
        typed.charAt(at + run.length - 1) === 'a' &&
        /^ (?!(?:and|please|is|then)\b)[a-z]/i.test(sentence.slice(at + run.length))
      )
        return run
      runs.push(run)
      return SLOT
    })
    .replace(ALL_BUT, `all, except ${SLOT}`)
    .replace(SLOT + SLOT, SLOT)
    .split(CLAUSE_END)
  for (const clause of clauses.map((text) => text.trim())) {
    const [run = ''] = runs.splice(0, clause.split(SLOT).length - 1)
    if (/^(?:if|unless|when|maybe|もし)(?![a-z])/i.test(clause)) return
    if (clause.endsWith('?')) continue
    // "Yes to 1" starts with what could be a lead.
    const rest = clause
      .replace(LEADS, '')
      .replace(/^(?:to|on) /, (word) => (clause.includes(`yes ${word}`) ? `yes ${word}` : word))
    const side = !run ? undefined : LEAVES.test(rest) ? picks.left : TAKES.test(rest) ? picks.taken : undefined
    side?.push(...labelsIn(run))
    picks.isNamed ||= side !== undefined && new RegExp(OPTION_WORD).test(run)
    if (run) continue
    const all = MAY_TAKE_ALL.test(rest) && TAKES_ALL.exec(rest)
    if (all) picks.others = all[1] ? 'both' : all[2] ? 'rest' : 'all'
    else picks.wish ??= (WISH.exec(rest) ?? (/[でにがを]/.test(rest) ? WISH_IN_JAPANESE.exec(rest) : null))?.[1]
  }
}

/** Undefined where the words neither name nor agree to anything. */
export function picksIn(words: string): Picks | undefined {
  const start = words.trimStart().slice(0, ANSWER_LENGTH * 4)
  const items = [...start.matchAll(ITEM_MARK)]
  // A list of the user's own answers several questions, or asks for several things.
  if (items.length > 1 && items[0]?.index === 0) return undefined
  const [line = ''] = start.split('\n', 1)
  const answer = line.slice(0, ANSWER_LENGTH).normalize('NFKC').replaceAll('’', "'").replace(/[`*]/g, '').trim()
  const picks: Picks = { taken: [], left: [], isNamed: false }
  if (items[0]?.index === 0) picks.afterItemMark = items[0][1]
  const [first = '', second] = answer.replace(/^(\w{1,2})\) /, '$1. ').split(/(?<=[.!?]) +|(?<=。)/)
  readSentence(picks, first)
  // A second sentence belongs to the answer only where the first began it.
  const hasBegun =
    picks.taken.length + picks.left.length > 0 || picks.others !== undefined || BARE_YES.test(first.toLowerCase())
  if (second && hasBegun) readSentence(picks, second)
  const lower = answer.toLowerCase()
  const opening = OPENING_YES.exec(lower)
  if (line.trim() === start.trim() && answer.length < 60 && BARE_YES.test(lower) && HAS_YES.test(lower))
    picks.yes = 'bare'
  else if (opening && !OBJECTS.test(answer.slice(opening[0].length))) picks.yes = 'opening'
  return (picks.taken[0] ?? picks.left[0] ?? picks.others ?? picks.wish ?? picks.yes) === undefined ? undefined : picks
}
