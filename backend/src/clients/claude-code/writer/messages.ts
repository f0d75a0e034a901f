// A conversation as messages that the API accepts: every call with its result, and no empty or altered block.
import { maskValue } from '../../../compress/masking'
import type { Mask } from '../../../compress/secrets'
import type { Call, Entry } from '../../../conversation/conversation'
import { isObject, objectOf, stringOf, type Json } from '../../../system/json'
import { textOf } from '../../../system/text'
import { blocksIn, isMedia } from '../reader/blocks'
import { withoutClientTags } from '../reader/user-text'

export interface Message {
  role: 'user' | 'assistant'
  content: Json[]
}

const textBlock = (text: string): Json => ({ type: 'text', text })

/** A thinking block is signed, so one that holds a secret is dropped whole. */
export function maskBlocks(blocks: Json[], mask: Mask): Json[] {
  return blocks.flatMap<Json>((block) => {
    if (block.type === 'thinking') return mask(stringOf(block.thinking)) === block.thinking ? block : []
    if (block.type === 'text') return { ...block, text: mask(stringOf(block.text)) }
    if (block.type === 'tool_use') return { ...block, input: maskValue(block.input, mask) }
    return Array.isArray(block.content)
      ? { ...block, content: maskBlocks(block.content.filter(isObject), mask) }
      : block
  })
}

/** The entry's own content, less what it omits. */
function contentOf(entry: Entry): Json[] {
  const { omits = {} } = entry
  const content = (blocksIn(entry).content ?? []).map((block) =>
    omits.media && isMedia(block) ? textBlock(`[${String(block.type)} removed]`) : block,
  )
  return omits.result && entry.kind === 'call' ? [textBlock(entry.output), ...content.filter(isMedia)] : content
}

/** Only media whose data is there: a transcript that has been through a redactor may hold a stub. */
function mediaOf(entry: Entry): Json[] {
  const isWhole = ({ source }: Json): boolean => /^[A-Za-z0-9+/]{40}/.test(stringOf(objectOf(source).data))
  return contentOf(entry)
    .filter((block) => isMedia(block) && isWhole(block))
    .map(({ type, source }) => ({
      type,
      source: Object.fromEntries(Object.entries(objectOf(source)).filter(([, value]) => typeof value === 'string')),
    }))
}

function resultOf(call: Call & Entry, id: string): Json {
  const texts = contentOf(call)
    .map((block) => withoutClientTags(textOf(block.text)).trimEnd())
    .filter(Boolean)
  const content = [...texts.map(textBlock), ...mediaOf(call)]
  const filled = content.length > 0 ? content : [textBlock(call.outcome ? '(no output)' : 'No result was recorded.')]
  return { type: 'tool_result', tool_use_id: id, content: filled, ...(call.outcome !== 'ok' && { is_error: true }) }
}

/** `describe` words the entries that have no block of their own, such as a subagent's report. */
export function messagesOf(entries: Entry[], describe: (entry: Entry) => string, mask: Mask): Message[] {
  const messages: Message[] = []
  let thinking: Json[] = []
  let calls = 0

  function add(role: Message['role'], ...blocks: Json[]): void {
    // Thinking leads up to something of the assistant's. With nothing after it, it may not be sent.
    const content = maskBlocks(role === 'assistant' ? [...thinking, ...blocks] : blocks, mask)
    thinking = []
    const last = messages.at(-1)
    if (last?.role === role) last.content.push(...content)
    else messages.push({ role, content })
  }

  for (const entry of entries) {
    const { own, inResult } = blocksIn(entry)
    if (inResult || (entry.kind !== 'call' && entry.text.trim() === '')) continue
    if (entry.kind === 'thinking') {
      const isSound = stringOf(own?.signature) !== '' && stringOf(own?.thinking).isWellFormed()
      if (isSound) thinking.push({ type: 'thinking', thinking: own?.thinking, signature: own?.signature })
    } else if (entry.kind === 'call' && own) {
      // Ids are given anew, since a repeated or malformed one costs the call.
      const id = `toolu_carried${String(++calls).padStart(6, '0')}`
      add('assistant', { type: 'tool_use', id, name: entry.tool.replace(/[^\w-]/g, '_'), input: objectOf(own.input) })
      add('user', resultOf(entry, id))
    } else if (entry.kind === 'reply') add('assistant', textBlock(entry.text))
    else
      add('user', ...mediaOf(entry), textBlock(entry.kind === 'user' && !entry.question ? entry.text : describe(entry)))
  }
  return messages
}
