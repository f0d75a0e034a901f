import { CarryoverError, type Engine, type ErrorCode } from '@carryover/shared'

/** How to reach models. It comes from the environment alone, so no request or file can send a key elsewhere. */
export interface ModelAccess {
  anthropic?: { apiKey?: string; authToken?: string; baseUrl?: string }
  openai?: { apiKey?: string; baseUrl?: string }
  /** The `claude` program, and the variables to run it with. */
  claude?: { command: string; variables: Record<string, string | undefined> }
}

export interface Question {
  model: string
  system: string
  text: string
  maxTokens: number
  signal: AbortSignal
}

export interface Answer {
  text: string
  /** The model did not get to finish. */
  isCut: boolean
}

/** One attempt. It fails with a `ModelError`. */
export type Ask = (question: Question) => Promise<Answer>

export class ModelError extends CarryoverError {
  constructor(
    code: ErrorCode,
    message: string,
    readonly isPassing = false,
    readonly retryAfter?: number,
  ) {
    super(code, message, retryAfter === undefined ? undefined : { retryAfter })
  }
}

export const notConfigured = (engine: Engine, next: string): ModelError =>
  new ModelError('MODEL_NOT_CONFIGURED', `The engine "${engine}" is not set up. ${next}`)

export const unavailable = (reason: string): ModelError =>
  new ModelError(
    'MODEL_UNAVAILABLE',
    `The model could not be reached (${reason}). Try again, or use the local engine.`,
    true,
  )

/** In seconds. The header holds those, or a date. */
export function retryAfterOf(header: string | null | undefined): number | undefined {
  const seconds =
    header && /^[\d.]+$/.test(header) ? Number(header) : Math.ceil((Date.parse(header ?? '') - Date.now()) / 1000)
  return Number.isFinite(seconds) ? Math.max(0, seconds) : undefined
}

export function errorForStatus(status: number, said: string, retryAfter?: number): ModelError {
  const reason = `${status}: ${said.replace(/\s+/g, ' ').slice(0, 300)}`
  if (status === 429) {
    const when = retryAfter ? `in ${Math.ceil(retryAfter)} seconds` : 'later'
    return new ModelError(
      'MODEL_RATE_LIMIT',
      `The model's rate limit was reached. Try again ${when}; finished chunks are kept.`,
      true,
      retryAfter,
    )
  }
  // The provider's own words may repeat the key.
  if (status === 401 || status === 403)
    return new ModelError(
      'MODEL_AUTH_FAILED',
      `The model's provider refused the credentials (${status}). Check the key or the login.`,
    )
  if (status >= 500 || status === 408)
    return new ModelError('MODEL_UNAVAILABLE', unavailable(reason).message, true, retryAfter)
  return new ModelError(
    'MODEL_REFUSED_REQUEST',
    `The model's provider refused the request (${reason}). Check the model's name.`,
  )
}
