// Any server that speaks OpenAI's chat completions, such as Ollama.
import { objectOf, objectsOf, type Json } from '../system/json'
import { textOf } from '../system/text'
import {
  errorForStatus,
  ModelError,
  notConfigured,
  retryAfterOf,
  unavailable,
  type Ask,
  type ModelAccess,
} from './engine'

const OPENAI = 'https://api.openai.com/v1'

/** Some servers answer with a list of parts. */
const answerIn = ({ content }: Json): string =>
  Array.isArray(content)
    ? objectsOf(content)
        .flatMap(({ type, text }) => (type === 'text' ? textOf(text) : []))
        .join('\n')
    : textOf(content)

export function openaiEngine({ openai: { apiKey, baseUrl } = {} }: ModelAccess): Ask {
  if (!apiKey && !baseUrl)
    throw notConfigured('openai', 'Set OPENAI_API_KEY, or OPENAI_BASE_URL for a server of your own.')
  const base = (baseUrl ?? OPENAI).replace(/\/+$/, '')
  // OpenAI's newer models take only the first name, and many compatible servers only the second.
  const limitField = base === OPENAI ? 'max_completion_tokens' : 'max_tokens'
  const headers = { 'content-type': 'application/json', ...(apiKey && { authorization: `Bearer ${apiKey}` }) }
  return async ({ model, system, text, maxTokens, signal }) => {
    const messages = [
      { role: 'system', content: system },
      { role: 'user', content: text },
    ]
    try {
      const response = await fetch(`${base}/chat/completions`, {
        method: 'POST',
        headers,
        body: JSON.stringify({ model, messages, [limitField]: maxTokens }),
        signal,
      })
      if (!response.ok)
        throw errorForStatus(response.status, await response.text(), retryAfterOf(response.headers.get('retry-after')))
      const [choice = {}] = objectsOf(objectOf(await response.json()).choices)
      // Some open models think aloud in the answer itself.
      const answer = answerIn(objectOf(choice.message)).replace(/^\s*<think>[^]*?<\/think>/, '')
      return { text: answer, isCut: choice.finish_reason === 'length' || choice.finish_reason === 'content_filter' }
    } catch (error) {
      throw error instanceof ModelError ? error : unavailable(String(objectOf(error).cause ?? error))
    }
  }
}
