import { z } from 'zod'

export const API_BASE = '/api/memory'

export type Method = 'GET' | 'POST' | 'PUT' | 'DELETE'

/** Marks a route that answers with the text itself, not with JSON. */
export const PlainText = z.string()

/** Marks a body or an answer that is a zip file. */
export const Zip = z.custom<unknown>()

/** Marks a route that answers with server-sent events. */
export const EventStream = z.custom<unknown>()

/** One entry of the contract. The server validates by it, and the browser's client is typed from it. */
export interface Route {
  method: Method
  path: string
  summary: string
  status?: 201
  params?: z.ZodObject
  query?: z.ZodObject
  body?: z.ZodType
  returns: z.ZodType
}

export const route = <const Rest extends Omit<Route, 'method' | 'path' | 'summary'>>(
  method: Method,
  path: string,
  summary: string,
  rest: Rest,
): Pick<Route, 'method' | 'path' | 'summary'> & Rest => ({ method, path, summary, ...rest })

/** What a caller gives: the path's parameters beside `query` and `body`. */
export type RouteInput<R extends Route> = (R extends { params: z.ZodObject } ? z.input<R['params']> : unknown) &
  (R extends { query: z.ZodObject } ? { query?: Partial<z.output<R['query']>> } : unknown) &
  (R extends { body: z.ZodType } ? { body: z.input<R['body']> } : unknown)

/** What a handler gets, after validation. */
export type RouteRequest<R extends Route> = (R extends { params: z.ZodObject } ? z.output<R['params']> : unknown) &
  (R extends { query: z.ZodObject } ? { query: z.output<R['query']> } : unknown) &
  (R extends { body: z.ZodType } ? { body: z.output<R['body']> } : unknown)

export type RouteResult<R extends Route> = z.output<R['returns']>

export function urlOf<R extends Route>({ path }: R, input: RouteInput<R>): string {
  const { query = {}, ...params } = input as { query?: object } & Record<string, unknown>
  const search = Object.entries(query)
    .filter(([, value]) => value !== undefined)
    .map(([key, value]) => `${key}=${encodeURIComponent(String(value))}`)
    .join('&')
  const filled = path.replace(/:(\w+)/g, (_, name: string) => encodeURIComponent(String(params[name])))
  return `${API_BASE}${filled}${search && `?${search}`}`
}
