import Anthropic, { APIError } from '@anthropic-ai/sdk'
import { errorForStatus, notConfigured, retryAfterOf, unavailable, type Ask, type ModelAccess } from './engine'

const ALIASES = new Map<string, Anthropic.Model>([
  ['opus', 'claude-opus-5-6'],
  ['sonnet', 'claude-sonnet-5-6'],
  ['haiku', 'claude-haiku-5-5'],
])

export function anthropicEngine({ anthropic: { apiKey, authToken, baseUrl } = {} }: ModelAccess): Ask {
  if (!apiKey && !authToken) throw notConfigured('anthropic', 'Set ANTHROPIC_API_KEY.')
  // Each option is given, null included, or the SDK would read the environment again by itself.
  const client = new Anthropic({
    apiKey: apiKey ?? null,
    authToken: authToken ?? null,
    baseURL: baseUrl ?? null,
    maxRetries: 0,
  })
  return async ({ model, system, text, maxTokens, signal }) => {
    try {
      const request = {
        model: ALIASES.get(model) ?? model,
        system,
        max_tokens: maxTokens,
        messages: [{ role: 'user' as const, content: text }],
      }
      const { content, stop_reason: stop } = await client.messages.create(request, { signal })
      const answer = content.map((block) => (block.type === 'text' ? block.text : '')).join('')
      return { text: answer, isCut: stop !== 'end_turn' && stop !== 'stop_sequence' }
    } catch (error) {
      if (!(error instanceof APIError) || error.status === undefined) throw unavailable(String(error))
      throw errorForStatus(error.status, error.message, retryAfterOf(error.headers?.get('retry-after')))
    }
  }
}
