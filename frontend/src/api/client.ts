// The browser's client. Its methods, arguments and results are those of the route table.
import {
  urlOf,
  type ErrorBody,
  type Route,
  type RouteInput,
  type RouteName,
  type RouteResult,
  type Routes,
  type Session,
} from '@carryover/shared'
import { routes } from '@carryover/shared/routes'
import { takeAnswer } from './head-start'

export class ApiError extends Error {
  constructor(
    readonly code: ErrorBody['error']['code'] | 'UNREACHABLE',
    message: string,
    readonly details: Record<string, unknown> = {},
  ) {
    super(message)
  }
}

export const asApiError = (error: unknown): ApiError =>
  error instanceof ApiError
    ? error
    : new ApiError('INTERNAL_ERROR', error instanceof Error ? error.message : String(error))

type Method<R extends Route> =
  object extends RouteInput<R>
    ? (input?: RouteInput<R>, signal?: AbortSignal) => Promise<RouteResult<R>>
    : (input: RouteInput<R>, signal?: AbortSignal) => Promise<RouteResult<R>>

const unreachable = (): ApiError =>
  new ApiError('UNREACHABLE', 'Carryover\'s server does not answer. Start it again with "carryover", then retry.')

async function request(route: Route, input: { body?: unknown } = {}, signal?: AbortSignal): Promise<unknown> {
  const body = input.body instanceof Blob ? input.body : JSON.stringify(input.body)
  const headers = typeof body !== 'string' ? undefined : { 'content-type': 'application/json' }
  const [url, { method }] = [urlOf(route, input), route]
  const early = method === 'GET' ? takeAnswer(url) : undefined
  const response =
    (early && (await early)) ??
    (await fetch(url, { method, body, headers, signal }).catch((error: unknown) => {
      throw signal?.aborted ? error : unreachable()
    }))
  const isJson = response.headers.get('content-type')?.startsWith('application/json')
  if (response.ok) return isJson ? response.json() : response.text()
  if (!isJson) throw unreachable()
  const { error } = (await response.json()) as ErrorBody
  throw new ApiError(error.code, error.message, error.details)
}

export const api = Object.fromEntries(
  Object.entries<Route>(routes).map(([name, route]) => [
    name,
    (input?: object, signal?: AbortSignal) => request(route, input, signal),
  ]),
) as { [Name in RouteName]: Method<Routes[Name]> }

/** For a session that is known to be in memory. The route also answers for one that only the journal has. */
export async function getArchivedSession(...args: Parameters<typeof api.getSession>): Promise<Session> {
  const session = await api.getSession(...args)
  if ('sessionId' in session) return session
  throw new ApiError('SESSION_NOT_FOUND', 'This session is no longer in memory. Add it again.')
}
