// Mounts the route table: validate, call the handler, answer.
import { pipeline } from 'node:stream/promises'
import express, { type Request, type Response, type Router } from 'express'
import {
  CarryoverError,
  CompressionSettings,
  EventStream,
  PlainText,
  ProjectSettingsChange,
  validate,
  Zip,
  type Route,
} from '@carryover/shared'
import { routes } from '@carryover/shared/routes'
import type { Export } from '../../features/transfer/export'
import type { NamedText } from '../../features/versions/content'
import type { Work } from '../../system/work'
import type { Events } from './events'
import { MAX_BODY_BYTES } from './failures'
import type { Handlers } from './handlers'

interface Parsed {
  query?: { limit?: number; offset?: number }
  body?: unknown
}

function parse({ params, query, body }: Route, request: Request): Parsed {
  const code = body === CompressionSettings || body === ProjectSettingsChange ? 'INVALID_SETTINGS' : undefined
  return {
    ...(params && validate(params, request.params)),
    ...(query && { query: validate(query, request.query) }),
    ...(body && { body: body === Zip ? request : validate(body, request.body ?? {}, code) }),
  }
}

async function send(
  response: Response,
  { returns, path, status }: Route,
  answer: unknown,
  { query }: Parsed,
): Promise<void> {
  if (returns === Zip) {
    const { zip, fileName } = answer as Export
    await pipeline(zip, response.attachment(fileName))
  } else if (returns === PlainText) {
    const { text, fileName } = answer as NamedText
    if (path.endsWith('/download')) response.attachment(fileName)
    response.type(fileName.endsWith('.md') ? 'text/markdown' : 'application/x-ndjson').send(text)
  } else {
    const { offset = 0, limit = Infinity } = query ?? {}
    response.status(status ?? 200).json(Array.isArray(answer) ? answer.slice(offset, offset + limit) : answer)
  }
}

export function apiRouter(handlers: Handlers, events: Events): Router {
  const router = express.Router()
  router.use((_request, response, next) => {
    response.set('Cache-Control', 'no-store')
    next()
  })
  // Any content type is read as JSON, since curl's default is not. The origin guard is what keeps other sites out.
  const readJson = express.json({ limit: MAX_BODY_BYTES, type: () => true })
  for (const [name, route] of Object.entries<Route>(routes)) {
    const method = route.method.toLowerCase() as Lowercase<Route['method']>
    router[method](
      route.path,
      route.body && route.body !== Zip ? [readJson] : [],
      async (request: Request, response: Response) => {
        if (route.returns === EventStream) return events.subscribe(response)
        const handle = handlers[name as keyof Handlers] as (request: Parsed, work: Work) => Promise<unknown>
        const caller = new AbortController()
        response.on('close', () => response.writableEnded || caller.abort())
        const parsed = parse(route, request)
        await send(response, route, await handle(parsed, { signal: caller.signal }), parsed)
      },
    )
  }
  return router
}

export function noSuchRoute({ method, originalUrl }: Request): never {
  throw new CarryoverError(
    'NOT_FOUND',
    `There is no route ${method} ${originalUrl.split('?')[0]}. /api/memory/openapi.json lists them.`,
  )
}
