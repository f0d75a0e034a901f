import { setFlagsFromString } from 'node:v8'

const FLAGS = ['regexp-tier-up', 'turbo-inlining']

/**
 * For a process that makes one hand-over and ends. V8 would compile each of some hundred patterns twice, and inline
 * code that never runs long enough to repay it. Saved code is only valid under the usual flags, so they are put back.
 */
export async function asOneRun<Result>(work: () => Promise<Result>): Promise<Result> {
  for (const flag of FLAGS) setFlagsFromString(`--no-${flag}`)
  try {
    return await work()
  } finally {
    for (const flag of FLAGS) setFlagsFromString(`--${flag}`)
  }
}
