import { Validator } from '@seriousme/openapi-schema-validator'
import { expect, it } from 'vitest'
import { routes } from '@carryover/shared/routes'
import { apiReference } from '../../testing/api-reference'
import { aMachine } from '../../testing/machine'
import { serve } from '../../testing/server'

it('describes every route in valid OpenAPI 3.1', async () => {
  const document = await (await serve(aMachine())).api.getOpenApi()
  const validator = new Validator()
  expect(await validator.validate(document)).toEqual({ valid: true })
  expect(validator.version).toBe('3.1')
  const described = Object.values(document.paths).flatMap(Object.values)
  expect(described.map(({ operationId }) => operationId).sort()).toEqual(Object.keys(routes).sort())
})

it('has a reference in the manual that matches the route table', () =>
  expect(apiReference()).toMatchFileSnapshot('../../../../docs/api.md'))
