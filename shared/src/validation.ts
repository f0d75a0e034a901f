import type { z } from 'zod'
import { CarryoverError, type ErrorCode } from './errors'

export interface FieldProblem {
  field: string
  message: string
}

export function fieldProblems(error: z.ZodError): FieldProblem[] {
  return error.issues.flatMap((issue) =>
    issue.code === 'unrecognized_keys'
      ? issue.keys.map((key) => ({ field: [...issue.path, key].join('.'), message: 'No such field.' }))
      : [{ field: issue.path.join('.'), message: issue.message }],
  )
}

export const describeProblems = (problems: FieldProblem[]): string =>
  problems
    .slice(0, 5)
    .map(({ field, message }) => `${field ? `${field}: ` : ''}${message.replace(/\.?$/, '.')}`)
    .join(' ')

/** Parses what a caller sent, or throws an error that names each wrong field. */
export function validate<Schema extends z.ZodType>(
  schema: Schema,
  value: unknown,
  code: ErrorCode = 'VALIDATION_ERROR',
): z.output<Schema> {
  const result = schema.safeParse(value)
  if (result.success) return result.data
  const validationErrors = fieldProblems(result.error)
  throw new CarryoverError(code, `${describeProblems(validationErrors)} Correct it and try again.`, {
    validationErrors,
  })
}

/** For a rule about one field that no schema can check. */
export const invalidField = (field: string, message: string): CarryoverError =>
  new CarryoverError('VALIDATION_ERROR', `${field}: ${message}`, { validationErrors: [{ field, message }] })
