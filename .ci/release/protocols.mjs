// The HTTP API and the MCP tools as schemas, from what each server says of itself.
import { objectOf } from './schemas.mjs'

/** Puts each `$ref`'s target in its place. One inside its own target allows any value. */
function inlined(value, document, within = []) {
  if (Array.isArray(value)) return value.map((item) => inlined(item, document, within))
  if (typeof value !== 'object' || value === null) return value
  const { $ref, ...rest } = value
  if (!$ref) return Object.fromEntries(Object.entries(rest).map(([key, one]) => [key, inlined(one, document, within)]))
  if (within.includes($ref)) return {}
  const keys = $ref.split('/').slice(1)
  return inlined({ ...keys.reduce((place, key) => place[key], document), ...rest }, document, [...within, $ref])
}

const contentOf = ({ content = {} }) =>
  objectOf(Object.entries(content).map(([type, { schema = {} }]) => [type, schema]))

function routeOf({ parameters = [], requestBody, responses }) {
  const nameOf = (parameter) => `${parameter.in} ${parameter.name}`
  const body = requestBody && contentOf(requestBody)
  const needsBody = requestBody?.required || body?.properties['application/json']?.required?.length > 0
  return {
    type: 'function',
    takes: objectOf(
      [...parameters.map((parameter) => [nameOf(parameter), parameter.schema]), ...(body ? [['body', body]] : [])],
      [...parameters.filter(({ required }) => required).map(nameOf), ...(needsBody ? ['body'] : [])],
    ),
    gives: objectOf(Object.entries(responses).map(([status, response]) => [status, contentOf(response)])),
  }
}

export async function apiSchema(machine) {
  const document = await machine.http((request) => request('GET /openapi.json'))
  return objectOf(
    Object.entries(inlined(document.paths, document)).flatMap(([path, methods]) =>
      Object.entries(methods).map(([method, operation]) => [`${method.toUpperCase()} ${path}`, routeOf(operation)]),
    ),
  )
}

export const mcpSchema = (machine) =>
  machine.mcp(machine.folder, ({ tools }) =>
    objectOf(
      tools.map(({ name, inputSchema }) => [name, { type: 'function', takes: inlined(inputSchema, inputSchema) }]),
    ),
  )
