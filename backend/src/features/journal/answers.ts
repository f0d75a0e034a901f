// Which of a question's options an answer takes. Pure.
import type { Alternative } from '@carryover/shared'
import { picksIn } from '../../conversation/picks'
import { cutTo, WORDS_LENGTH } from './derived'
import { asksBack, withoutHedges } from './wording'

export interface Answered {
  choices: Alternative[]
  selected_choice_id: string
  decision_rationale: string | null
}

export const optionId = (place: number): string => `choice_${place + 1}`

/** Words of one's own become one more option, as do several options together. */
export function withOwnAnswer(choices: Alternative[], description: string, combines: string[] = []): Answered {
  let id = 'answer'
  for (let n = 2; choices.some((choice) => choice.id === id); n++) id = `answer_${n}`
  const own = { id, description, implications: {}, ...(combines.length > 0 && { combines }) }
  return { choices: [...choices, own], selected_choice_id: id, decision_rationale: null }
}

/** The client joins the labels that were ticked with commas, and may add typed words. A label may hold commas itself. */
function ticked(choices: Alternative[], line: string): string[] {
  const found: string[] = []
  const longestFirst = choices.toSorted((a, b) => b.description.length - a.description.length)
  for (let rest = `${line}, `; ;) {
    const next = longestFirst.find(({ description }) => rest.startsWith(`${description}, `))
    if (!next) return found
    found.push(next.id)
    rest = rest.slice(next.description.length + 2)
  }
}

/** The client numbers the options, so "1 and 3" names two. */
function numbered(choices: Alternative[], line: string): string[] {
  const { taken = [] } = picksIn(withoutHedges(line)) ?? {}
  const found = taken.map((one) => (typeof one === 'number' ? choices.at(one) : choices[Number(one) - 1])?.id)
  return found.every((id) => id !== undefined) ? found : []
}

/** The options that words name, by their labels or their numbers. */
export function optionsNamed(choices: Alternative[], text: string): string[] {
  const [line = ''] = text.split('\n', 1)
  const ids = ticked(choices, line)
  return ids.length > 0 ? ids : numbered(choices, line)
}

/** Undefined where the answer is a question back. */
export function readAnswer(choices: Alternative[], text: string): Answered | undefined {
  const [first = '', ...notes] = text.split('\n')
  const offered = choices.find(({ description }) => description === first)
  if (offered) return { choices, selected_choice_id: offered.id, decision_rationale: notes.join('\n') || null }
  const named = optionsNamed(choices, text)
  if (named.length === 0 && asksBack(text)) return undefined
  const words = cutTo(text, WORDS_LENGTH)
  if (named.length === 0 || ticked(choices, first).length > 0) return withOwnAnswer(choices, words, named)
  // Numbers say nothing to a later reader.
  const labels = named.map((id) => choices.find((choice) => choice.id === id)?.description).join(', ')
  return { ...withOwnAnswer(choices, labels, named), decision_rationale: words }
}
