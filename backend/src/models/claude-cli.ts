// Claude Code itself as the model, with the user's own login.
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { tmpdir } from 'node:os'
import { text as readAll } from 'node:stream/consumers'
import { hasCode } from '../system/codes'
import { objectOf, stringOf, type Json } from '../system/json'
import {
  errorForStatus,
  ModelError,
  notConfigured,
  unavailable,
  type Answer,
  type Ask,
  type ModelAccess,
} from './engine'

/** No tools, hooks, MCP servers or CLAUDE.md, and no transcript that Carryover would then archive. */
const FLAGS = ['-p', '--safe-mode', '--tools', '', '--no-session-persistence', '--output-format', 'json']

const VARIABLES = {
  // Should a hook run all the same, this tells it to do nothing.
  CARRYOVER_MODEL_CALL: '1',
  // Without it, an @path in a transcript would attach that local file.
  CLAUDE_CODE_DISABLE_ATTACHMENTS: '1',
  // The client's ten retries take minutes. The one left here honours Retry-After, which it does not pass on.
  CLAUDE_CODE_MAX_RETRIES: '1',
}

function resultOf(stdout: string): Json | undefined {
  try {
    const value: unknown = JSON.parse(stdout)
    return objectOf(Array.isArray(value) ? value.at(-1) : value)
  } catch {
    return undefined
  }
}

/** A failure still says `subtype: "success"`, so only `is_error` counts. */
function answerOf(result: Json): Answer {
  const text = stringOf(result.result)
  // After max_tokens the client goes on by itself, and gives only the last piece.
  if (result.is_error !== true) return { text, isCut: Number(result.num_turns) > 1 }
  if (typeof result.api_error_status === 'number') throw errorForStatus(result.api_error_status, text)
  if (/not logged in/i.test(text))
    throw new ModelError('MODEL_AUTH_FAILED', 'Claude Code is not logged in. Run "claude" and log in.')
  throw result.terminal_reason === 'prompt_too_long' ? errorForStatus(400, text) : unavailable(text.slice(0, 300))
}

export function claudeEngine({ claude }: ModelAccess): Ask {
  const missing = notConfigured('claude-cli', 'Install Claude Code, or set CARRYOVER_CLAUDE_BIN to its path.')
  if (!claude) throw missing
  return async ({ model, system, text, signal }) => {
    const options = {
      cwd: tmpdir(),
      env: { ...claude.variables, ...VARIABLES },
      signal,
      killSignal: 'SIGKILL' as const,
    }
    const child = spawn(claude.command, [...FLAGS, '--system-prompt', system, '--model', model], options)
    // A program that has died takes no input, and its exit says why.
    child.stdin.on('error', () => {}).end(text)
    const [stdout, stderr] = await Promise.all([
      readAll(child.stdout),
      readAll(child.stderr),
      once(child, 'close'),
    ]).catch((error: unknown) => {
      throw hasCode(error, 'ENOENT', 'EACCES') ? missing : unavailable(String(error))
    })
    const result = resultOf(stdout)
    if (!result)
      throw unavailable(`claude ended with ${child.signalCode ?? child.exitCode}: ${stderr.trim().slice(0, 300)}`)
    return answerOf(result)
  }
}
