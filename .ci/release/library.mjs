// The library as schemas: what it has when it runs, and what its declarations promise.
import { readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { join } from 'node:path'
import { root } from '../../scripts/workspace.mjs'
import { objectOf } from './schemas.mjs'

const ts = createRequire(join(root, 'backend/'))('typescript')

async function describeMembers(library) {
  function describe(value) {
    if (Array.isArray(value)) return { type: 'array' }
    if (typeof value !== 'object') return { type: typeof value }
    const properties = {}
    // Methods may be on a class.
    for (let owner = value; owner && owner !== Object.prototype; owner = Object.getPrototypeOf(owner))
      for (const key of Object.getOwnPropertyNames(owner))
        if (key !== 'constructor') properties[key] = describe(value[key])
    return { type: 'object', properties }
  }
  const carryover = library.openCarryover()
  const session = await carryover.openSession('surface')
  const toolDefinitions = session.toolDefinitions.map(({ name, input_schema }) => [
    name,
    { type: 'function', takes: input_schema },
  ])
  const failure = await carryover.show('absent').catch((error) => error)
  const schema = describe({ exports: library, carryover, session })
  schema.properties.toolDefinitions = { type: 'object', properties: Object.fromEntries(toolDefinitions) }
  schema.properties.failure = { enum: [failure instanceof library.CarryoverError && failure.code] }
  await carryover.close()
  return schema
}

export const runtimeSchema = (machine) => machine.library(describeMembers)

/**
 * The compiler's own test of assignability would not do: it lets an option vanish and a method's parameter narrow, and
 * it refuses an added tool's name.
 */
function schemaOfType(checker, declared, within = []) {
  const type = checker.getBaseConstraintOfType(declared) ?? declared
  if (within.includes(type) || type.flags & (ts.TypeFlags.Any | ts.TypeFlags.Unknown)) return {}
  const inner = (one) => schemaOfType(checker, one, [...within, type])
  const ofSymbol = (symbol) => inner(checker.getTypeOfSymbol(symbol))
  if (type.isUnion()) return { anyOf: type.types.map(inner) }
  if (type.isLiteral()) return { enum: [type.value] }
  if (type.flags & ts.TypeFlags.BooleanLiteral) return { enum: [checker.typeToString(type) === 'true'] }
  if (!(type.flags & (ts.TypeFlags.Object | ts.TypeFlags.Intersection))) return { type: checker.typeToString(type) }
  if (checker.isArrayType(type)) return { type: 'array', items: inner(checker.getTypeArguments(type)[0]) }
  if (type.symbol?.name === 'Promise') return { type: 'promise', items: inner(checker.getTypeArguments(type)[0]) }

  const functions = type.getCallSignatures().map((signature) => {
    const parameters = signature.parameters.map((symbol, i) => [`argument ${i + 1}`, ofSymbol(symbol)])
    const needed = parameters.filter((_, i) => !checker.isOptionalParameter(signature.parameters[i].valueDeclaration))
    const takes = objectOf(
      parameters,
      needed.map(([name]) => name),
    )
    return { type: 'function', takes, gives: inner(signature.getReturnType()) }
  })
  if (functions.length > 0) return { anyOf: functions }
  const fields = type.getProperties()
  const values = type.getStringIndexType()
  return {
    ...objectOf(
      fields.map((field) => [field.name, ofSymbol(field)]),
      fields.filter(({ flags }) => !(flags & ts.SymbolFlags.Optional)).map(({ name }) => name),
    ),
    additionalProperties: values && inner(values),
  }
}

export function declaredSchema({ build }) {
  const path = join(build, JSON.parse(readFileSync(join(build, 'package.json'), 'utf8')).exports['.'].types)
  const program = ts.createProgram([path], { strict: true, lib: ['lib.es2022.d.ts'], types: [] })
  const checker = program.getTypeChecker()
  const exported = checker.getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(path)))
  return objectOf(
    exported.map((name) => {
      const symbol = name.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(name) : name
      const isType = symbol.flags & ts.SymbolFlags.Type
      const type = isType ? checker.getDeclaredTypeOfSymbol(symbol) : checker.getTypeOfSymbol(symbol)
      return [name.name, schemaOfType(checker, type)]
    }),
  )
}
