// The content blocks of the Messages API, as transcripts hold them.
import { isObject, type Json } from '../../../system/json'
import { textOf } from '../../../system/text'

/** A message's content as blocks, whichever way it was written. */
export function blocksOf(content: unknown): Json[] {
  if (Array.isArray(content) && content.every(isObject)) return content
  const blocks: unknown[] = Array.isArray(content) ? content : [content]
  return blocks.map((block) => (typeof block === 'string' ? { type: 'text', text: block } : block)).filter(isObject)
}

export const isMedia = (block: Json): boolean => block.type === 'image' || block.type === 'document'

export function blockText(block: Json): string {
  if (isMedia(block)) return `[${String(block.type)}]`
  return block.type === 'text' ? textOf(block.text) : ''
}

export const contentText = (content: unknown): string => blocksOf(content).map(blockText).filter(Boolean).join('\n')
