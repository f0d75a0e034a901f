import { expect, it } from 'vitest'
import { snapshotOf } from '../../testing/files'
import { aFullStore, checkpointOf, OPERATIONS, reopened } from '../../testing/operations'
import { onEachWrite } from '../../testing/write-steps.mjs'

const textsIn = ({ home }) => Object.keys(snapshotOf(home)).filter((path) => /\.(?:md|jsonl)(?:\.\w+)?$/.test(path))

it.each(['deleting a version', 'deleting a composition'])(
  'finishes %s when run again, with no repair',
  async (name) => {
    const machine = await aFullStore()
    const [method, ...args] = (await OPERATIONS[name](machine)).call
    const [reset, run] = [await checkpointOf(machine), () => reopened(machine, (memory) => memory[method](...args))]
    const before = textsIn(machine)
    await run()
    const after = textsIn(machine)
    expect(after).toHaveLength(before.length - 2)
    for (const spared of ['.jsonl', '.md']) {
      reset()
      const stop = onEachWrite((write, [path]) => {
        if (write === 'rm' && String(path).endsWith(spared)) throw Object.assign(new Error('I/O'), { code: 'EIO' })
      })
      await expect(run().finally(stop)).rejects.toThrow()
      await run()
      expect(textsIn(machine)).toEqual(after)
      expect((await reopened(machine, (memory) => memory.checkStore())).problems).toEqual([])
      await expect(run()).rejects.toMatchObject({ code: expect.stringMatching(/_NOT_FOUND$/) })
    }
  },
)
