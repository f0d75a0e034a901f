// Masks what is read from the journal. A row may date from when masking was off, or come from a teammate who has it off.
import { maskOf } from '../../catalog/masking'
import { maskValue } from '../../compress/masking'
import type { Mask } from '../../compress/secrets'
import type { TableRow } from '../../db/tables'
import { isObject, type Json } from '../../system/json'
import type { Context } from '../context'
import { fieldsFrom, rowFrom } from './entries'

/** All below these is a caller's own data, whatever its fields are called. */
const DATA = new Set(['metadata', 'outcome', 'context_data', 'phase_data', 'implications'])
/** These are judged by their value alone: beside a name such as `session_id`, any id looks like a secret. */
const IDS = /^(?:id|ids|keys|combines|reference|superseded_by|derived_from|results_sample|\w+_ids?)$/

/** Takes an entry, or anything that holds entries, such as a list or a snapshot. */
export function maskEntries<Value>(value: Value, mask: Mask, key = ''): Value {
  if (DATA.has(key)) return maskValue(value, mask, key) as Value
  if (typeof value === 'string') return (IDS.test(key) ? mask(value) : maskValue(value, mask, key)) as Value
  if (Array.isArray(value)) return value.map((item: unknown) => maskEntries(item, mask, key)) as Value
  if (!isObject(value)) return value
  return Object.fromEntries(
    Object.entries(value).map(([name, field]) => [name, maskEntries(field, mask, name)]),
  ) as Value
}

/** What a row is found by stays as it is. */
export function maskRow(row: TableRow, mask: Mask): TableRow {
  const own = Object.entries(fieldsFrom(row)).filter(([column]) => !/(?:^|_)id$|^project_remote$/.test(column))
  return { ...row, ...rowFrom(maskEntries(Object.fromEntries(own) as Json, mask)) }
}

export async function maskedResult<Result>(context: Context, read: () => Promise<Result>): Promise<Result> {
  const mask = maskOf(await context.store.config.read())
  return maskEntries(await read(), mask)
}

export const masking =
  <Rest extends unknown[], Result>(read: (context: Context, ...rest: Rest) => Promise<Result>) =>
  (context: Context, ...rest: Rest): Promise<Result> =>
    maskedResult(context, () => read(context, ...rest))
