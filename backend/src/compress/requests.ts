// The user's words as rows, with what an assent or a choice refers to.
import { choiceIn, type Choice } from '../conversation/choices'
import type { Entry, Turn, UserWords } from '../conversation/conversation'
import type { Option } from '../conversation/offers'
import { firstStatement, withoutBold } from '../conversation/sentences'
import { clip } from './cutting'
import { speakerOf } from './full-text'
import { messageRow, type MessageRow, type Voice } from './prose-rows'
import type { Scene } from './scene'
import { FORM } from './value'

const [QUESTION_LENGTH, OPTION_LENGTH, TITLE_LENGTH] = [240, 200, 36]
/** An option can be chosen by name a few replies after it was offered. */
const NAMES_AN_OPTION = /\b(?:option|approach) ?[\dA-H]\b/i
const EARLIER_OFFERS = 4

export const userLabel = (entry: UserWords & Entry): string =>
  entry.question ? `${speakerOf(entry)} "${clip(entry.question, QUESTION_LENGTH)}"` : speakerOf(entry)

/** The entries before this one, the latest first. */
function* before(entry: Entry, turns: Turn[], turn: number): Generator<Entry> {
  for (let i = turns.findLastIndex(({ number }) => number <= turn); i >= 0; i--) {
    const { entries } = turns[i] as Turn
    const index = entries.indexOf(entry)
    for (let k = (index === -1 ? entries.length : index) - 1; k >= 0; k--) yield entries[k] as Entry
  }
}

const optionsText = (options: Option[]): string =>
  options.map(({ label, text }) => `${label}: ${clip(text, OPTION_LENGTH).replace(/[.:]$/, '')}`).join('; ')

/** A title of a word or two does not say what an option is. The statement after it does. */
function described(choice: Choice, offer: string): Choice {
  const plain = withoutBold(offer)
  const options = choice.options.map((option) => {
    const at =
      choice.chosen.includes(option.label) && option.text.length < TITLE_LENGTH ? plain.lastIndexOf(option.text) : -1
    const [, rest] =
      at === -1
        ? []
        : (/^(?: ?\(\w+\))?(?: *[-–—:|] +|:? *\n+ *(?:- )?(?!\d+[.)]|[A-H][.)]|#|`{3}|Option))(.+)/.exec(
            plain.slice(at + option.text.length),
          ) ?? [])
    return rest && !/[?？]$/.test(rest)
      ? { ...option, text: `${option.text}, ${firstStatement(rest.replace(/ \|$/, ''))}` }
      : option
  })
  return { ...choice, options }
}

function choiceText({ options, chosen, declined, question, isAssent }: Choice): string {
  const named = (labels: string[]): string => optionsText(options.filter(({ label }) => labels.includes(label)))
  if (declined.length > 0 && chosen.length + declined.length === options.length) return `(left out ${named(declined)})`
  const parts = [chosen.length > 0 && `chose ${named(chosen)}`, declined.length > 0 && `left out ${named(declined)}`]
  if (parts.some(Boolean)) return `(${parts.filter(Boolean).join('. And ')})`
  return isAssent && question ? `(to: "${clip(question, QUESTION_LENGTH)}")` : ''
}

/** Numbered answers mean nothing without the numbered questions. */
function questionsText(words: string, offer: string): string {
  const labels = words.match(/^\d(?=[.):] )/gm) ?? []
  if (!/^\d/.test(words) || labels.length < 2) return ''
  const asked = labels.flatMap((label) => offer.match(new RegExp(`^\\**${label}[.)] .*\\?.*`, 'gm'))?.at(-1) ?? [])
  const told = asked.map((question) => clip(withoutBold(question), QUESTION_LENGTH))
  return told.length > 0 ? `(to: "${told.join(' ')}")` : ''
}

/** What the words chose or agreed to, in brackets. */
function noteOn(words: UserWords & Entry, turn: number, { turns }: Scene): string {
  let offers = NAMES_AN_OPTION.test(words.text) ? EARLIER_OFFERS : 1
  for (const entry of before(words, turns, turn)) {
    if (words.via === 'answer') {
      if (entry.kind !== 'call' || !entry.questions) continue
      const { options = [] } = entry.questions.find(({ question }) => question === words.question) ?? {}
      const meant = options.filter(({ label, description }) => description && words.text.includes(label))
      return meant.length > 0 ? `(${meant.map(({ description }) => clip(description, OPTION_LENGTH)).join('; ')})` : ''
    }
    if (entry.kind !== 'reply') continue
    const choice = choiceIn(words.text, entry.text)
    if (choice || --offers === 0)
      return choice ? choiceText(described(choice, entry.text)) : questionsText(words.text, entry.text)
  }
  return ''
}

/** People often put the question after what they paste. */
const weigh: Voice['weigh'] = ({ kind, continues }, index, count) =>
  kind === 'prose' && index >= count - 2 && continues !== 'paragraph' ? FORM.lastWords : 1

export function requestRow(
  words: UserWords & Entry,
  turn: number,
  scene: Scene,
  voice: Pick<Voice, 'label' | 'worth' | 'opening'>,
): MessageRow {
  const text = words.hasPreamble ? words.text.replace(/:\n+#* */, ': ') : words.text
  return messageRow(text, { ...voice, isUser: !words.hasPreamble, weigh, note: scene.lift(noteOn(words, turn, scene)) })
}
