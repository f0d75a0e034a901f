// What a test runner's output says: which tests failed, and how many ran.

export interface TestReport {
  /** The names of those that failed, in their order. */
  failing: string[]
  /** As the runner counts them, where it does. */
  failed?: number
  passed?: number
  total?: number
  /** It says that the run failed or passed, with or without figures. */
  saysFailed: boolean
  saysPassed: boolean
  ranNothing: boolean
}

/** Each finds a failing test's name in a line. */
const FAILING = [
  /^\s*--- FAIL: (\S+)/, // go
  /^(?:FAILED|ERROR) (\S+\.py\S*)/, // pytest
  /^(\S+::\S+) (?:FAILED|ERROR)\b/,
  /^(?:FAIL|ERROR): (\w+) \(/, // unittest
  /^test (\S+) \.\.\. FAILED/, // cargo
  /^---- (\S+) stdout ----/,
  /^\s*FAIL \[ *[\d.]+s\] \S+ (\S+)/, // nextest
  /^\(fail\) (.+)/, // bun
  /^\s*FAIL +\S+ > (.+)/, // vitest
  /^\s*● (?!Console|Test suite)(.+)/, // jest
  /^\s*[✕×✗✘✖] (?!\d+ problems?|failing tests)(.+)/,
  /^\s*not ok \d+ (?:- )?(?!.*# TODO)(.+)/, // TAP
  /^\[ERROR\] +(?:[a-z]\w*\.)*([A-Z]\w*\.\w+)(?::\d+ | -- Time| +Time| » )/, // maven
  /^(?:\[ERROR\] )?(\w+)(?:\([\w.]+\))? +Time elapsed.*<<< /,
  /^([\w.]+ > .+) FAILED$/, // gradle
  /^\s*Failed (\S+) \[/, // dotnet
  /^rspec \S+ # (.+)/,
]
const MAY_NAME_ONE = /FAIL|ERROR|[Ff]ail|not ok|stdout -|^rspec|[●✕×✗✘✖]/
/** ExUnit, Mocha, Playwright and PHPUnit number their failures, but so does any list. */
const NUMBERED = /^\s{0,4}\d{1,3}\) (?:test )?(.+)/
const DURATION = / +(?:[[(][\d.]+ ?m?s[\])]|\d+ms)$/

const SUMMARY =
  /^\W*(?:(?:INFO|ERROR|WARNING)\] )?(?:Tests?\b(?! (?:Files|Suites))|test result:|Summary \[|(?:Failed|Passed)!|Ran \d+ tests?|\d+ (?:(?:doc)?tests?|examples?|pass|fail|skip|deselected|errors? in )|(?:pass|fail|tests|skipped) \d+$|(?:FAILED|OK) \()/
const FAILED = /(\d+) fail(?:ed|ing|ures?)?\b(?!:)|\b(?:Failures:|Failed:|failures=|fail) *(\d+)/
const ERRORS = /(\d+) errors?\b(?!:)|\b(?:Errors:|errors=) *(\d+)/
const PASSED = /(\d+) pass(?:ed|ing)?\b|\b(?:Passed:|pass) *(\d+)/
const SKIPPED = /(\d+) (?:skip(?:ped)?|ignored|excluded|deselected|pending)\b|\b(?:Skipped:|skipped=?) *(\d+)/
const TOTAL = /(\d+) (?:tests?|examples?|total)\b(?! (?:passed|failed))|\b(?:Tests run:|Total:|tests) *(\d+)/

const SAYS_FAILED = /^(?:FAIL(?:\s|$)|FAILED \(|test result: FAILED|error: test failed)/
const SAYS_PASSED = /^(?:ok +\t?\S+\s(?!.*no tests to run)|\s*--- PASS|OK$|OK \(\d|\S+::\S+ PASSED|.*BUILD SUCCESS)/
const SAYS_NONE = /no tests? (?:to run|ran|collected|files? found|found)|\[no test files\]|^\s*--- SKIP/i

function figure(pattern: RegExp, line: string): number | undefined {
  const match = pattern.exec(line)
  return match ? Number(match[1] ?? match[2]) : undefined
}

type Counts = Partial<Record<'failed' | 'errors' | 'passed' | 'skipped' | 'total', number>>
const FIGURES = Object.entries({ failed: FAILED, errors: ERRORS, passed: PASSED, skipped: SKIPPED, total: TOTAL }) as [
  keyof Counts,
  RegExp,
][]

function countsIn(lines: string[]): Counts {
  const counts: Counts = {}
  for (const line of lines) {
    if (line.length > 200 || !SUMMARY.test(line)) continue
    // Cargo sums up each of its test programs apart. Other runners' last figures are their whole.
    const addsUp = line.startsWith('test result:')
    for (const [name, pattern] of FIGURES) {
      const value = figure(pattern, line)
      if (value !== undefined) counts[name] = value + (addsUp ? (counts[name] ?? 0) : 0)
    }
  }
  return counts
}

function failingIn(lines: string[], hasFailures: boolean): string[] {
  const names = new Set<string>()
  for (const line of lines) {
    if (!MAY_NAME_ONE.test(line)) continue
    const name = FAILING.map((pattern) => pattern.exec(line)?.[1]).find(Boolean)
    if (name) names.add(name.trim().replace(DURATION, ''))
  }
  if (names.size === 0 && hasFailures) for (const line of lines) names.add(NUMBERED.exec(line)?.[1]?.trim() ?? '')
  const all = [...names].filter(Boolean)
  // A runner may name a test twice, once with its group, and Go names the group as a test of its own.
  const isPartOf = (name: string, other: string): boolean => other.startsWith(`${name}/`) || other.endsWith(` ${name}`)
  return all.length > 200 ? all : all.filter((name) => !all.some((other) => isPartOf(name, other)))
}

export function readTests(lines: string[]): TestReport {
  const counts = countsIn(lines)
  const hasFigures = Object.keys(counts).length > 0
  const failed = hasFigures ? (counts.failed ?? 0) + (counts.errors ?? 0) : undefined
  const passed =
    counts.passed ?? (counts.total === undefined ? undefined : counts.total - (failed ?? 0) - (counts.skipped ?? 0))
  const failing = failingIn(lines, Boolean(failed))
  const saysFailed = Boolean(failed) || failing.length > 0 || lines.some((line) => SAYS_FAILED.test(line))
  // Go says "ok" of a package whose every test was skipped.
  const onlySkips = lines.some((line) => line.includes('--- SKIP')) && !lines.some((line) => line.includes('--- PASS'))
  const saysPassed = passed === undefined ? !onlySkips && lines.some((line) => SAYS_PASSED.test(line)) : passed > 0
  return {
    failing,
    failed,
    passed,
    total: passed === undefined ? undefined : passed + (failed ?? 0),
    saysFailed,
    saysPassed,
    ranNothing: !saysFailed && !saysPassed && (hasFigures || lines.some((line) => SAYS_NONE.test(line))),
  }
}
