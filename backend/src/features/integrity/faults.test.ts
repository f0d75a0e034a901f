import { isDeepStrictEqual } from 'node:util'
import { expect, it } from 'vitest'
import { aFullStore, checkpointOf, OPERATIONS, reopened, stateOf } from '../../testing/operations'
import { onEachWrite } from '../../testing/write-steps.mjs'

const CODES = { ENOSPC: 'DISK_SPACE_EXHAUSTED', EIO: 'DISK_FAILED', EACCES: 'PERMISSION_DENIED' }
/** In full, every step fails in every way. Otherwise every fourth does, in one way. */
const isFull = process.env.CARRYOVER_FULL === '1'

/** Gives the codes that were reported, or undefined where there are not so many steps. A disk that is full stays full. */
async function failing(machine, [method, ...args], step, code) {
  let steps = 0
  const stop = onEachWrite(async (name, [handle]) => {
    if (++steps !== step && !(code === 'ENOSPC' && steps > step && ['writeFile', 'mkdir'].includes(name))) return
    if (name === 'writeFile') await handle.write('\x1f\x8b part of it')
    throw Object.assign(new Error(code), { code, syscall: name })
  })
  const codes = await reopened(machine, (memory) => memory[method](...args))
    .then(
      (result) => result?.failed?.map((one) => one.code) ?? [],
      (error) => [error.code],
    )
    .finally(stop)
  return steps < step ? undefined : codes
}

it.for(Object.keys(OPERATIONS))(
  'leaves the old state or the new when a write of %s fails',
  { timeout: 1_800_000 },
  async (name, { annotate }) => {
    const machine = await aFullStore()
    const { call, inParts = [] } = await OPERATIONS[name](machine)
    const [reset, run] = [
      await checkpointOf(machine),
      () => reopened(machine, (memory) => memory[call[0]](...call.slice(1))),
    ]
    const before = await stateOf(machine)
    reset()
    await run()
    const after = await stateOf(machine)
    // Any reader migrates, so there the two are one.
    expect(isDeepStrictEqual(before, after)).toBe(name.startsWith('migration'))

    let trial = 0
    for (; ; trial++) {
      const [step, code] = [isFull ? 1 + Math.floor(trial / 3) : 1 + trial * 4, Object.keys(CODES)[trial % 3]]
      const where = `${code} at step ${step}`
      reset()
      const codes = await failing(machine, call, step, code)
      if (!codes) break
      for (const reported of codes) expect(reported, where).toBe(CODES[code])
      const state = await stateOf(machine).catch((error) => expect.fail(`${where}: ${error.message}`))
      const parts = inParts === true ? Object.keys(after) : inParts
      for (const part of parts) expect([before[part], after[part]], where).toContainEqual(state[part])
      const rest = (all) =>
        Object.entries(all)
          .filter(([part]) => !parts.includes(part))
          .sort()
      expect([rest(before), rest(after)], where).toContainEqual(rest(state))
      // Only a person finishes a purge, as a repair deletes nothing.
      if (!isDeepStrictEqual(state, after) || (name === 'purge' && codes.length > 0)) {
        expect(codes, `${where} was passed over in silence`).not.toEqual([])
        await run()
        expect(await stateOf(machine), where).toEqual(after)
      }
      expect((await reopened(machine, (memory) => memory.checkStore({ repairs: true }))).problems, where).toEqual([])
    }
    expect(trial).toBeGreaterThan(0)
    if (isFull) await annotate(`${trial} faults`)
  },
)
