// The largest session that is promised to fit in memory.
import { appendFileSync } from 'node:fs'
import { Writer } from './generating.mjs'
import { Machine } from './machine.mjs'
import { MB } from './samples.mjs'
import { report } from './timing.mjs'

export async function giantSession() {
  const [machine, writer] = [new Machine(), new Writer(1)]
  const path = machine.write(writer, '')
  for (let part = 0; part < 8; part++) appendFileSync(path, writer.session(100 * MB))
  report('sync of 800 MB, peak memory', machine.peakMegabytes('sync'), 1000, 'MB')
  report('  compress of its archive', machine.peakMegabytes('compress', writer.sessionId, '--budget', '8k'), 1000, 'MB')
}
