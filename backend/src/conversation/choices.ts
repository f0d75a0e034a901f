// What a user's words chose from the agent's preceding message. Pure. Where that is in doubt, nothing.
import { OPTION_WORD, rankOf, readOffer, type Offer, type Option, type OptionList } from './offers'
import { picksIn, type Picks } from './picks'

export interface Choice {
  /** The sentence of the offer that was answered. */
  question?: string
  /** All of the list that the answer means. Empty for a yes that chose from none. */
  options: Option[]
  /** Labels. */
  chosen: string[]
  /** The labels that were named to be skipped. */
  declined: string[]
  /** The words agree to the question or proposal. */
  isAssent: boolean
}

/** So much of an item, typed again after its number, is a quotation. */
const QUOTED_LENGTH = 24
const OPEN_QUESTION =
  /(?:^|: )(?:which|what|how|where|when|who|why)\b|\b(?:which|what)\b[^,]*\?$|どちら|どれ|どの|どう|何/i
const ALTERNATIVES = /\bor\b|それとも|または|どちら/i
const MENTION = new RegExp(
  String.raw`${OPTION_WORD}[ -]?(\d{1,2}|[A-H])(?![a-z\d])|[#(](\d{1,2}|[A-H])\)?(?=[?.]$| ?[+,] ?[#(]| and [#(])`,
  'gi',
)
const SMALL_WORDS = new Set(['the', 'a', 'an', 'one', 'option', 'approach'])

/** Whether "yes" leaves no doubt about what is to be done. */
export const isYesOrNo = (question: string): boolean => !OPEN_QUESTION.test(question) && !ALTERNATIVES.test(question)

/** Of lists that could be meant, one of options beats one of steps or findings, and a later one an earlier. */
function likeliest(lists: OptionList[], picks: Picks): OptionList | undefined {
  const weightOf = ({ options, isNamed, isNested, question }: OptionList): number => {
    // Some items of a list, mentioned again, are not the list.
    const isExcerpt = options.some(({ label }, i) => rankOf(label) !== i + 1)
    return (isNamed ? (picks.isNamed ? 4 : 2) : 0) + (question ? 1 : 0) - (isNested ? 3 : 0) - (isExcerpt ? 2 : 0)
  }
  return lists.toSorted((a, b) => weightOf(a) - weightOf(b)).at(-1)
}

function labelsFor(named: Picks['taken'], { options }: OptionList): string[] | undefined {
  const found = named.map((one) =>
    typeof one === 'number' ? options.at(one) : options.find(({ label }) => label === one),
  )
  return found.every((option) => option !== undefined) ? [...new Set(found.map(({ label }) => label))] : undefined
}

function choiceFrom(list: OptionList, offer: Offer, chosen: string[], declined: string[], picks: Picks): Choice {
  const question = list.question ?? offer.proposal
  return { ...(question && { question }), options: list.options, chosen, declined, isAssent: picks.yes !== undefined }
}

function byLabel(picks: Picks, offer: Offer): Choice | undefined {
  const named = [...picks.taken, ...picks.left]
  const list = likeliest(
    offer.lists.filter((one) => labelsFor(named, one)),
    picks,
  )
  if (!list) return undefined
  const [taken, declined] = [labelsFor(picks.taken, list) ?? [], labelsFor(picks.left, list) ?? []]
  if (picks.afterItemMark) {
    const text = list.options.find(({ label }) => label === taken[0])?.text ?? ''
    const isQuoted = text.length >= QUOTED_LENGTH && picks.afterItemMark.startsWith(text.slice(0, QUOTED_LENGTH))
    // After a list of questions, "2. yes" answers the second and chooses nothing.
    if (isQuoted || /[?？]$/.test(text) || !(list.question ?? list.isNamed)) return undefined
  }
  const chosen = picks.others && declined.length > 0 ? list.options.map(({ label }) => label) : taken
  const kept = chosen.filter((label) => !declined.includes(label))
  return choiceFrom(list, offer, kept, declined, picks)
}

const wordsOf = (text: string): string[] =>
  (text.toLowerCase().match(/[a-z\d_]+|[^\x20-\x7e]+/g) ?? []).filter((word) => !SMALL_WORDS.has(word))

/** The options that a wish, "both" or "all" means. */
function meantIn({ options }: OptionList, { wish, others }: Picks): Option[] {
  if (others === 'rest') return []
  if (others) {
    const combined = options.filter(({ text }) => /^(?:both\b|all of\b|両方)/i.test(text))
    if (combined.length === 1) return combined
    return others === 'all' || options.length === 2 ? options : []
  }
  const wished = wordsOf(wish ?? '')
  if (!wished.some((word) => word.length > 4 || /[^\x20-\x7e]/.test(word))) return []
  const named = options.filter(({ text }) => {
    const own = wordsOf(text)
    return wished.every((word) => (/^\w/.test(word) ? own.includes(word) : text.includes(word)))
  })
  return named.length === 1 ? named : []
}

function byDescription(picks: Picks, offer: Offer): Choice | undefined {
  const list = likeliest(
    offer.lists.filter(({ question, isNamed }) => question ?? isNamed),
    picks,
  )
  const chosen = list ? meantIn(list, picks).map(({ label }) => label) : []
  return list && chosen.length > 0 ? choiceFrom(list, offer, chosen, [], picks) : undefined
}

function byAssent(picks: Picks, { lists, question: closing, proposal }: Offer): Choice | undefined {
  const isBare = picks.yes === 'bare'
  const question = closing && !OPEN_QUESTION.test(closing) ? closing : proposal
  // Where words follow the yes, it is they that say which of two things is wanted.
  if (!question || (!isBare && (question !== closing || ALTERNATIVES.test(question)))) return undefined
  const assent: Choice = { question, options: [], chosen: [], declined: [], isAssent: true }
  if (!isBare || ALTERNATIVES.test(question)) return assent
  const mentioned = [...question.matchAll(MENTION)].map(([, named, bare = '']) => (named ?? bare).toUpperCase())
  const list = likeliest(
    lists.filter((one) => labelsFor(mentioned, one)),
    picks,
  )
  return list && mentioned.length === 1 ? { ...assent, options: list.options, chosen: mentioned } : assent
}

/** A yes to "Which one?" takes the option that is marked as recommended. */
function byRecommendation(picks: Picks, offer: Offer): Choice | undefined {
  const list = offer.lists.findLast(({ recommended }) => recommended)
  return picks.yes === 'bare' && list?.recommended ? choiceFrom(list, offer, [list.recommended], [], picks) : undefined
}

/** Undefined where the words are an ordinary request, or name what the offer does not hold. */
export function choiceIn(words: string, offer: string): Choice | undefined {
  // Most prompts choose nothing, and then the offer, which is far longer, is never read.
  const picks = picksIn(words)
  if (!picks) return undefined
  const offered = readOffer(offer)
  if (picks.taken.length + picks.left.length > 0) return byLabel(picks, offered)
  return byDescription(picks, offered) ?? (picks.yes && (byAssent(picks, offered) ?? byRecommendation(picks, offered)))
}
