// The content blocks of the Messages API, as transcripts hold them.
import type { Entry } from '../../../conversation/conversation'
import { isObject, objectOf, stringOf, type Json } from '../../../system/json'
import { textOf } from '../../../system/text'

/** A message's content as blocks, whichever way it was written. */
export function blocksOf(content: unknown): Json[] {
  if (Array.isArray(content) && content.every(isObject)) return content
  const blocks: unknown[] = Array.isArray(content) ? content : [content]
  return blocks.map((block) => (typeof block === 'string' ? { type: 'text', text: block } : block)).filter(isObject)
}

export const isMedia = (block: Json): boolean => block.type === 'image' || block.type === 'document'

/** As a record has it, less any fields of unknown depth. */
export function mediaBytesOf(block: Json): number {
  const { type, media_type, data } = objectOf(block.source)
  const source = { type: stringOf(type), media_type: stringOf(media_type), data: stringOf(data) }
  return Buffer.byteLength(JSON.stringify({ type: block.type, source }))
}

export function blockText(block: Json): string {
  if (isMedia(block)) return `[${String(block.type)}]`
  return block.type === 'text' ? textOf(block.text) : ''
}

export const contentText = (content: unknown): string => blocksOf(content).map(blockText).filter(Boolean).join('\n')

/** What an entry was made from, for writing it again as it was. */
export interface Blocks {
  /** A `tool_use` or `thinking` block. */
  own?: Json
  /** The content of a call's result, or the images of a prompt. */
  content?: Json[]
  /** It came inside a call's result, and is written with that. */
  inResult?: boolean
}

/** A field on each record that a cleaned session copies from its original. */
export const COPY_MARK = 'carryoverCopy'

export const blocksIn = ({ native }: Entry): Blocks => native ?? {}
