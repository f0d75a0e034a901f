import assert from 'node:assert/strict'

/** One lost field is lost from every answer that had it, which can be hundreds. */
const MOST_SHOWN = 60

export function assertNone(losses) {
  if (losses.length > 0) assert.fail([`${losses.length} lost or changed:`, ...losses.slice(0, MOST_SHOWN)].join('\n'))
}
