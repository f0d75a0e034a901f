import { CommanderError } from 'commander'
import { hasCode } from '../../system/codes'
import { explain } from '../../system/errors'
import { readEnvironment } from '../environment'
import { UsageError } from './arguments'
import { note, printJson, stopProgress } from './output'
import { buildProgram } from './program'

const [FAILURE, WRONG_USAGE] = [1, 2]

// A reader that has seen enough, such as `head`, is no failure.
process.stdout.on('error', (error) => {
  if (!hasCode(error, 'EPIPE')) note(`carryover: ${explain(error).message}`)
  process.exit(hasCode(error, 'EPIPE') ? 0 : FAILURE)
})

function fail(thrown: unknown): void {
  stopProgress()
  if (thrown instanceof CommanderError) {
    process.exitCode = thrown.exitCode === 0 ? 0 : WRONG_USAGE
  } else if (thrown instanceof UsageError) {
    note(`carryover: ${thrown.message}`)
    process.exitCode = WRONG_USAGE
  } else {
    const error = explain(thrown)
    note(`carryover: ${error.message} (${error.code})`)
    if (process.env.CARRYOVER_DEBUG) console.error(error.cause ?? error)
    if (process.argv.includes('--json')) printJson(error.toBody())
    process.exitCode = error.code === 'VALIDATION_ERROR' || error.code === 'INVALID_SETTINGS' ? WRONG_USAGE : FAILURE
  }
}

buildProgram(readEnvironment(process.env), process.argv[2])
  .then((program) => program.parseAsync())
  .catch(fail)
