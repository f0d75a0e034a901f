import { z } from 'zod'
import {
  createDocument,
  type ZodOpenApiContentObject,
  type ZodOpenApiOperationObject,
  type ZodOpenApiPathsObject,
} from 'zod-openapi'
import * as contract from '@carryover/shared/whole'
import { VERSION } from '../environment'

const { API_BASE, ERROR_STATUS, EventStream, PlainText, ServerEvent, Zip } = contract

const Failure = z.object({
  error: z.object({
    code: z.enum(Object.keys(ERROR_STATUS)),
    message: z.string(),
    details: z.record(z.string(), z.unknown()).optional(),
  }),
})

/** The contract's objects, under the names that it exports them by. */
export const SHAPES: Record<string, z.ZodType> = {
  ...Object.fromEntries(
    Object.entries<unknown>(contract).filter(
      (entry): entry is [string, z.ZodObject] => entry[1] instanceof z.ZodObject,
    ),
  ),
  Failure,
}

function contentOf(schema: z.ZodType): ZodOpenApiContentObject {
  if (schema === Zip) return { 'application/zip': {} }
  if (schema === EventStream) return { 'text/event-stream': { schema: ServerEvent } }
  return schema === PlainText
    ? { 'text/markdown': { schema }, 'application/x-ndjson': { schema } }
    : { 'application/json': { schema } }
}

function operationOf(
  operationId: string,
  tag: string,
  { summary, params, query, body, status = 200, returns }: Omit<contract.Route, 'status'> & { status?: number },
): ZodOpenApiOperationObject {
  return {
    operationId,
    summary,
    tags: [tag],
    requestParams: { ...(params && { path: params }), ...(query && { query }) },
    ...(body && { requestBody: { content: contentOf(body) } }),
    responses: {
      [status]: { description: summary, content: contentOf(returns) },
      default: { description: 'A failure. Its message says what to do next.', content: contentOf(Failure) },
    },
  }
}

export function openApiDocument(): ReturnType<typeof createDocument> {
  const paths: ZodOpenApiPathsObject = {}
  for (const [tag, routes] of Object.entries(contract.routeGroups)) {
    for (const [name, route] of Object.entries<contract.Route>(routes)) {
      const path = route.path.replace(/:(\w+)/g, '{$1}')
      paths[path] = { ...paths[path], [route.method.toLowerCase()]: operationOf(name, tag, route) }
    }
  }
  return createDocument({
    openapi: '3.1.0',
    info: { title: 'Carryover', version: VERSION },
    servers: [{ url: API_BASE }],
    security: [{}, { token: [] }],
    paths,
    components: { schemas: SHAPES, securitySchemes: { token: { type: 'http', scheme: 'bearer' } } },
  })
}
