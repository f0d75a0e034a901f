// Mounts the route table: validate, call the handler, answer.
import express, { type Request, type Response, type Router } from 'express'
import {
  CarryoverError,
  CompressionSettings,
  PlainText,
  routes,
  validate,
  type Route,
  type RouteName,
} from '@carryover/shared'
import type { NamedText } from '../versions/content'
import { MAX_BODY_BYTES } from './failures'
import type { Handlers } from './handlers'

function requestOf({ params, query, body }: Route, request: Request): object {
  return {
    ...(params && validate(params, request.params)),
    ...(query && { query: validate(query, request.query) }),
    ...(body && {
      body: validate(body, request.body ?? {}, body === CompressionSettings ? 'INVALID_SETTINGS' : undefined),
    }),
  }
}

function sendText(response: Response, { text, fileName }: NamedText, isDownload: boolean): void {
  if (isDownload) response.attachment(fileName)
  response.type(fileName.endsWith('.md') ? 'text/markdown' : 'application/x-ndjson').send(text)
}

export function apiRouter(handlers: Handlers): Router {
  const router = express.Router()
  router.use((_request, response, next) => {
    response.set('Cache-Control', 'no-store')
    next()
  })
  // Any content type is read as JSON, since curl's default is not. The origin guard is what keeps other sites out.
  const readJson = express.json({ limit: MAX_BODY_BYTES, type: () => true })
  for (const [name, route] of Object.entries<Route>(routes)) {
    const handle = handlers[name as RouteName] as (request: object) => Promise<unknown>
    const method = route.method.toLowerCase() as Lowercase<Route['method']>
    router[method](route.path, route.body ? [readJson] : [], async (request: Request, response: Response) => {
      const answer = await handle(requestOf(route, request))
      if (route.returns === PlainText) sendText(response, answer as NamedText, route.path.endsWith('/download'))
      else response.status(route.status ?? 200).json(answer)
    })
  }
  return router
}

export function noSuchRoute({ method, originalUrl }: Request): never {
  throw new CarryoverError(
    'NOT_FOUND',
    `There is no route ${method} ${originalUrl.split('?')[0]}. docs/api.md lists them.`,
  )
}
