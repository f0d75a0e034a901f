import type { ErrorRequestHandler } from 'express'
import { CarryoverError, ERROR_STATUS } from '@carryover/shared'
import { explain } from '../../system/errors'
import { objectOf } from '../../system/json'

export const MAX_BODY_BYTES = 1_000_000

/** Express and its body parser mark the caller's mistakes with a status. */
function explainRequest(error: unknown): CarryoverError {
  const { status, message } = objectOf(error)
  if (status === 413)
    return new CarryoverError('REQUEST_TOO_LARGE', `A request may hold ${MAX_BODY_BYTES / 1e6} MB. Send less at once.`)
  if (typeof status !== 'number' || status >= 500) return explain(error)
  return new CarryoverError(
    'VALIDATION_ERROR',
    `The request cannot be read: ${String(message)}. Send a well-formed address and a JSON body.`,
  )
}

export const answerFailure =
  (log: (message: string) => void): ErrorRequestHandler =>
  (thrown: unknown, _request, response, _next) => {
    const error = explainRequest(thrown)
    if (error.code === 'INTERNAL_ERROR') log(error.message)
    if (!response.headersSent && typeof error.details?.retryAfter === 'number')
      response.set('Retry-After', String(Math.ceil(error.details.retryAfter)))
    if (response.headersSent) response.destroy()
    else response.status(ERROR_STATUS[error.code]).type('json').json(error.toBody())
  }
