// Why a command failed, in the words of its output.
import type { Call } from './conversation'
import { withoutHandovers } from './handover'
import { readTests, type TestReport } from './test-output'

export interface Reading {
  tests: TestReport
  /** The lines that say what went wrong, the most telling first. */
  causes: string[]
  /** How many errors a compiler or linter listed. */
  problems: number
  /** Whether the output alone shows a failure, whatever the exit code was. */
  showsFailure: boolean
}

/** Of a longer output, so many characters at each end are read. */
const END_LENGTH = 8000
const MOST_CAUSES = 6
/** An output of so few lines is its own cause. */
const SHORT_OUTPUT = 3
// eslint-disable-next-line no-control-regex
const COLOUR = /\u001b\[[\d;]*[A-Za-z]/g

/** An output that was read back from a file has these. */
const LINE_NUMBER = /^ *\d+[→\t]/

const EXCEPTION =
  /^(?:Uncaught |Exception in thread "[^"]*" |Caused by: )?[\w.$]*(?:Error|Exception)(?: \[\w+\])?: \S|^panic: |^fatal error: |^\*\* \([\w.]+\) /
const PANIC = /^thread '.*panicked at/
const DIAGNOSTIC =
  /^(?:\[ERROR\] |e: |vet: )?\S+\.\w{1,6}(?::\d+:\d+:?|:\d+:(?= (?:fatal )?error)|\(\d+,\d+\):|:\[\d+,\d+\]) (?!(?:- )?(?:warning|note|info))\S|^\S+\.exs?:\d+:(?:\d+:)?[a-z_]+\b|^\s+\d+:\d+ +error +\S|^\s+\S+:\d+:\d+ - error: /
/** Rust and Ruff put the place on a line of its own, below the message. */
const PLACE = /^\s*--> (\S+)/
/** Biome heads each complaint with its place and rule, and marks the message below as a test runner marks a failure. */
const BANNER = /^\s*(?:at )?(?:(\S+) )?(?:(?:lint|assist)\/(?:\w+\/)?(\w+)|[a-z]\w*) .{0,20}?━━/
const BELOW_BANNER = /^\s*[×✖!⚠] (.*?):?$/
const ASSERTION =
  /^E {2,}\S|^\s*(?:[\w.]*Assertion\w*(?:Error|Failed)\w*|Assertion with|assertion .*failed|error: expect|match \(=\) failed|Expected (?:truthy|false)|code: +assert|Error: +\S|(?:Expected|Received|expected|actual|left|right)(?: \w+)? *:)|^\[ERROR\] +\w+\.\w+:\d+ /
const GO_REMARK = /^\s+\w+_test\.go:\d+: \S/
const VERDICT =
  /^(?:.*BUILD FAIL(?:URE|ED)|Found [1-9]\d* (?:errors?|diagnostics?)|[1-9]\d* issues?:|✖ \d+ problems? \([1-9]|error(?:\[[\w-]+\])?: |fatal: |npm (?:ERR!|error) |make(?:\[\d+\])?: \*\*\*|\[[\w:-]+\] ERROR |.*ELIFECYCLE|.*: command not found$|.*command not found: |\s*evaluation failed|Total errors: [1-9]| ! \[(?:remote )?rejected\]|CONFLICT \(|unknown (?:flag|option|command)\b)/
const ERROR_WORD =
  /(?<![/_-])\b(?:errors?|fail(?:ed|ure|s)?|fatal|panic|exception|denied|rejected|refused|conflict|not found|no such|cannot|unable|invalid|timed out|unknown (?:flag|option|command)|unrecogni[sz]ed)\b|\wError\b|エラー|失敗/i
/** These pass, or only say that something else failed. */
const SAYS_NO_CAUSE =
  /^\s*(?:Exit code \d+$|\(pass\)|[✓✔√]|ok\b|PASS|--- PASS|=== RUN|FAIL\b|test .* ok$|\$ |> )|PASSED|\b(?:0|no) (?:errors?|fail)|errors: 0|task failed|ELIFECYCLE|^make.*\*\*\*|^npm (?:ERR!|error) (?:code|errno|A complete|path|command|Lifecycle)|exited with|above exception|^Traceback|--verbose|failed to push some|:$/i

function linesOf(output: string): string[] {
  const ends = output.length > 2 * END_LENGTH ? `${output.slice(0, END_LENGTH)}\n${output.slice(-END_LENGTH)}` : output
  // A hook's report can arrive as one line, with its line ends escaped.
  const text = ends.includes('\\n\\n') && ends.split('\n', 4).length < 4 ? ends.replaceAll('\\n', '\n') : ends
  return text
    .replace(COLOUR, '')
    .split(/\r?\n/)
    .map((line) => line.slice(0, 400).replace(LINE_NUMBER, '').trimEnd())
    .filter(Boolean)
}

/** Of a chain of exceptions, Python prints the one that ended the program last, and Java the root cause. */
function lastException(lines: string[]): string[] {
  const traceback = lines.findLastIndex((line) => line.startsWith('Traceback (most recent'))
  const raised = traceback === -1 ? undefined : lines.slice(traceback + 1).find((line) => /^\S/.test(line))
  if (raised) return [raised]
  const panic = lines.findLastIndex((line) => PANIC.test(line))
  if (panic !== -1) return [lines.slice(panic, lines[panic]?.endsWith(':') ? panic + 2 : panic + 1).join(' ')]
  return lines.filter((line) => EXCEPTION.test(line)).slice(-1)
}

const isBanner = (line = ''): boolean => line.endsWith('━') && BANNER.test(line)

const diagnosticsIn = (lines: string[]): string[] =>
  lines.flatMap((line, i) => {
    const place = PLACE.exec(lines[i + 1] ?? '')?.[1]
    if (place) return /^(?:error|[A-Z]+\d+ )/.test(line) ? [`${place}: ${line}`] : []
    const [, at, rule] = (isBanner(line) && BANNER.exec(line)) || []
    const message = at && BELOW_BANNER.exec(lines[i + 1] ?? '')?.[1]
    if (message) return [rule ? `${at}: ${message} (${rule})` : message]
    // Dialyzer has only a code on the line of the place.
    return DIAGNOSTIC.test(line) ? [line.includes(' ') ? line : `${line} ${lines[i + 1] ?? ''}`] : []
  })

/** Go prints a test's remarks below its verdict, or above it when it is verbose. */
function goRemarks(lines: string[], name: string): string[] {
  const at = lines.findIndex((line) => line.includes(`--- FAIL: ${name} `))
  if (at === -1) return []
  const start = lines.findLastIndex((line, i) => i < at && line.startsWith('=== RUN') && line.endsWith(` ${name}`))
  const remarksAfter = (from: number): string[] => {
    const end = lines.findIndex((line, i) => i > from && /^\s*(?:--- |=== RUN|FAIL)/.test(line))
    return lines.slice(from + 1, end === -1 ? undefined : end).filter((line) => GO_REMARK.test(line))
  }
  const remarks = [at, start].map(remarksAfter).find((found) => found.length > 0) ?? []
  // What a test only logs stands among them.
  const complaints = remarks.filter((line) => /\b(?:expected|want|got|should|must|fail|error|not)/i.test(line))
  return complaints.length > 0 ? complaints : remarks.slice(-1)
}

function assertionsIn(lines: string[], [first]: string[]): string[] {
  const remarks = first ? goRemarks(lines, first) : []
  if (remarks.length > 0) return remarks
  const panic = lines.findIndex((line) => PANIC.test(line))
  const found = [...lines.slice(panic, panic + 1), ...lines.filter((line) => ASSERTION.test(line))]
  const summed = lines.flatMap((line) => /^(?:FAILED|ERROR) \S+ - (.+)/.exec(line)?.[1] ?? [])
  return found.length > 0 ? found.map((line) => line.replace(/^E +/, '')) : summed
}

function otherCause(lines: string[], { saysFailed }: TestReport): string[] {
  // A test's own logging is no cause, so where the failing test was cut off, its package is all that is known.
  if (saysFailed)
    return lines.filter((line) =>
      /_test\.go:\d+: .*\b(?:want|[Ee]xpected)\b|^FAIL\s+\S|^(?:package|stat) \S+: /.test(line),
    )
  const telling = lines.filter((line) => !SAYS_NO_CAUSE.test(line))
  const heading = lines.findIndex((line) => /^(?:error|fatal): .*:$/.test(line))
  const headed = heading === -1 ? undefined : `${lines[heading]} ${lines[heading + 1]?.trim() ?? ''}`
  const said = telling.find((line) => VERDICT.test(line)) ?? headed ?? telling.find((line) => ERROR_WORD.test(line))
  return said ? [said] : telling.length <= SHORT_OUTPUT ? telling.slice(-SHORT_OUTPUT) : []
}

export function readOutput(output: string): Reading {
  const lines = linesOf(withoutHandovers(output))
  const tests = readTests(lines.filter((_, i) => !isBanner(lines[i - 1])))
  const [diagnostics, exception] = [diagnosticsIn(lines), lastException(lines)]
  const assertions = tests.saysFailed ? assertionsIn(lines, tests.failing) : []
  const known = [assertions, diagnostics, exception].find((found) => found.length > 0)
  const causes = known ?? (tests.failing.length > 0 ? [] : otherCause(lines, tests))
  // Tests that pass may print any error that they provoke.
  const hasErrors = diagnostics.length > 0 || exception.length > 0
  const verdict = lines.slice(tests.saysPassed ? -4 : 0).some((line) => VERDICT.test(line))
  // A hook says first which of its checks stopped the command.
  const hook = lines
    .slice(0, 2)
    .filter((line) => /^(?:\[[A-Z ]+\]|.*\b(?:pre-commit|pre-push|husky)\b.*failed:?)$/i.test(line))
  if (hook.length > 0) causes[0] = [...hook, causes[0] ?? ''].join(' ')
  return {
    tests,
    causes: [...new Set(causes.map((line) => line.trim()))].slice(0, MOST_CAUSES),
    problems: known === diagnostics ? new Set(diagnostics).size : 0,
    showsFailure: tests.saysFailed || verdict || (hasErrors && !tests.saysPassed),
  }
}

const known = new WeakMap<Call, Reading>()

export function readingOf(call: Call): Reading {
  const reading = known.get(call) ?? readOutput(call.output)
  known.set(call, reading)
  return reading
}
