import { describe, expect, it } from 'vitest'
import { hasFailed, runsOf } from './checks'
import { readingOf } from './failures'

const ran = (target, output, outcome = 'ok') => ({ kind: 'call', id: 'c', action: 'command', target, output, outcome })
const verdicts = (...call) => runsOf(ran(...call)).map(({ kind, verdict }) => `${kind} ${verdict}`)

/** Each with the tests that fail, their count and the total, and the first cause. */
const FAILING_RUNS = [
  [
    'go test ./...',
    '=== RUN   TestError\n--- PASS: TestError (0.00s)\n=== RUN   TestTax\n    tax_test.go:9: using rate 19\n    tax_test.go:14: got 101, want 100\n--- FAIL: TestTax (0.00s)\nFAIL\nFAIL\tshop/tax\t0.2s',
    [['TestTax'], undefined, undefined, 'tax_test.go:14: got 101, want 100'],
  ],
  [
    'go test ./tax',
    '--- FAIL: TestTax (0.00s)\n    --- FAIL: TestTax/zero (0.00s)\n        tax_test.go:20: expected 0\nFAIL',
    [['TestTax/zero'], undefined, undefined, 'tax_test.go:20: expected 0'],
  ],
  [
    'cargo test',
    "test result: ok. 4 passed; 0 failed; 0 ignored\ntest tax::error_free ... ok\ntest tax::rounds ... FAILED\n\n---- tax::rounds stdout ----\nthread 'tax::rounds' panicked at src/tax.rs:9:5:\nassertion `left == right` failed\n  left: 101\n right: 100\n\ntest result: FAILED. 1 passed; 1 failed; 0 ignored",
    [['tax::rounds'], 1, 6, "thread 'tax::rounds' panicked at src/tax.rs:9:5:"],
  ],
  [
    'mvn -q test',
    '[ERROR] Failures: \n[ERROR]   TaxTest.rounds:42 expected: <100> but was: <101>\n[INFO] \n[ERROR] Tests run: 12, Failures: 1, Errors: 0, Skipped: 2\n[INFO] BUILD FAILURE',
    [['TaxTest.rounds'], 1, 10, '[ERROR]   TaxTest.rounds:42 expected: <100> but was: <101>'],
  ],
  [
    './gradlew test',
    'TaxTest > rounds() FAILED\n    org.opentest4j.AssertionFailedError at TaxTest.java:42\n\n12 tests completed, 1 failed\nBUILD FAILED in 3s',
    [['TaxTest > rounds()'], 1, 12, 'org.opentest4j.AssertionFailedError at TaxTest.java:42'],
  ],
  [
    'npx jest',
    '  ✓ shows an error (2 ms)\n  ✕ rounds once (3 ms)\n\n  ● tax › rounds once\n\n    Expected: 100\n    Received: 101\n\nTest Suites: 1 failed, 1 total\nTests:       1 failed, 11 passed, 12 total',
    [['tax › rounds once'], 1, 12, 'Expected: 100'],
  ],
  [
    'pnpm vitest run',
    ' FAIL  src/tax.test.ts > tax > rounds once\nAssertionError: expected 101 to be 100\n\n Test Files  1 failed | 3 passed (4)\n      Tests  1 failed | 11 passed (12)',
    [['tax > rounds once'], 1, 12, 'AssertionError: expected 101 to be 100'],
  ],
  [
    'node --test',
    'ok 1 - shows an error\nnot ok 2 - rounds once\n# tests 2\n# pass 1\n# fail 1\n# skipped 0',
    [['rounds once'], 1, 2, undefined],
  ],
  [
    'npx mocha',
    '  11 passing (20ms)\n  1 failing\n\n  1) tax rounds once:\n     AssertionError: expected 101 to equal 100',
    [['tax rounds once:'], 1, 12, 'AssertionError: expected 101 to equal 100'],
  ],
  [
    'uv run pytest',
    'tests/test_tax.py::test_error PASSED\nE       assert 101 == 100\nFAILED tests/test_tax.py::test_rounds - assert 101 == 100\n===== 1 failed, 11 passed in 0.4s =====',
    [['tests/test_tax.py::test_rounds'], 1, 12, 'assert 101 == 100'],
  ],
  [
    'python -m unittest',
    'FAIL: test_rounds (tests.Tax.test_rounds)\nTraceback (most recent call last):\n  File "t.py", line 5\nAssertionError: 101 != 100\n\nRan 12 tests in 0.001s\n\nFAILED (failures=1)',
    [['test_rounds'], 1, 12, 'AssertionError: 101 != 100'],
  ],
  [
    'mix test',
    '  1) test rounds once (TaxTest)\n     Assertion with == failed\n\n12 tests, 1 failure',
    [['rounds once (TaxTest)'], 1, 12, 'Assertion with == failed'],
  ],
]

describe.each(FAILING_RUNS)('%s', (command, output, expected) => {
  it('is quoted by its failing tests, their count and the cause', () => {
    const { tests, causes } = readingOf(ran(command, output, 'failed'))
    expect([tests.failing, tests.failed, tests.total, causes[0]]).toEqual(expected)
  })

  it.each([' 2>&1 | tail -30', '; echo done', ' || true'])('fails behind "%s"', (plumbing) =>
    expect(verdicts(command + plumbing, output)).toEqual(['tests failed']),
  )
})

it.each([
  [
    'Traceback (most recent call last):\n  File "a.py"\nKeyError: 1\n\nThe above exception was the direct cause of the following exception:\n\nTraceback (most recent call last):\n  File "b.py"\n    main()\norm.Missing: no such row',
    'orm.Missing: no such row',
  ],
  [
    'Exception in thread "main" java.lang.IllegalStateException: no start\n\tat A.main(A.java:3)\nCaused by: java.sql.SQLException: no column net\n\t... 3 more',
    'Caused by: java.sql.SQLException: no column net',
  ],
  [
    'loading errors.json\npanic: index out of range [3]\n\ngoroutine 1 [running]:\nexit status 2',
    'panic: index out of range [3]',
  ],
  [
    "thread 'main' panicked at src/main.rs:4:9:\nno rate for DE\nnote: run with",
    "thread 'main' panicked at src/main.rs:4:9: no rate for DE",
  ],
  [
    '/app/a.js:3\n  cents()\n  ^\n\nTypeError: cents is not a function\n    at a.js:3\n\nNode.js v20',
    'TypeError: cents is not a function',
  ],
  ['# shop/tax\ntax/tax.go:9:2: undefined: rate', 'tax/tax.go:9:2: undefined: rate'],
  [
    'warning: unused\n --> src/a.rs:1:1\nerror[E0425]: cannot find `rate`\n --> src/tax.rs:9:5',
    'src/tax.rs:9:5: error[E0425]: cannot find `rate`',
  ],
  ['Tax.java:9: error: cannot find symbol\n1 error', 'Tax.java:9: error: cannot find symbol'],
  [
    "\u001b[96msrc/tax.ts\u001b[0m(9,5): error TS2304: Cannot find name 'rate'.",
    "src/tax.ts(9,5): error TS2304: Cannot find name 'rate'.",
  ],
  [
    'To origin\n ! [rejected] main -> main (fetch first)\nerror: failed to push some refs',
    '! [rejected] main -> main (fetch first)',
  ],
])('finds the cause in %j, also behind a pipe', (output, cause) => {
  expect(readingOf(ran('./run', `Exit code 1\n${output}`, 'failed')).causes[0]).toBe(cause)
  expect(hasFailed(ran('./run 2>&1 | tail', output))).toBe(true)
})

it.each([
  ['go test ./tax -run Nope', 'ok  \tshop/tax\t0.003s [no tests to run]'],
  ['go test -v ./e2e', '--- SKIP: TestLive (0.00s)\nPASS\nok  \tshop/e2e\t0.003s'],
  ['cargo test nope', 'test result: ok. 0 passed; 0 failed; 3 ignored; 9 filtered out'],
  ['mvn test', '[WARNING] Tests run: 4, Failures: 0, Errors: 0, Skipped: 4\n[INFO] BUILD SUCCESS'],
  ['npx jest -t nope', 'Test Suites: 1 skipped, 0 of 1 total\nTests:       4 skipped, 4 total'],
  ['pytest -m live', '===== 4 skipped in 0.01s ====='],
  ['python -m unittest', 'Ran 4 tests in 0.000s\n\nOK (skipped=4)'],
])('does not call %s a pass when it skipped everything', (command, output) =>
  expect(verdicts(command, output)).toEqual(['tests empty']),
)

it.each([
  ['npm test | tail -3', 'Error: provoked on purpose\nTests: 12 passed, 12 total', 'ok', ['tests passed']],
  ['npx eslint . | tail', '  1:1  warning  unused\n✖ 1 problem (0 errors, 1 warning)', 'ok', ['lint passed']],
  ['rtk npx jest', 'Tests: 12 passed, 12 total', 'ok', ['tests passed']],
  ['go test ./... | grep Tax', '', 'ok', ['tests unknown']],
  [
    'go test ./... && go vet ./...',
    'ok  \tshop\t1s\na.go:1:2: unreachable code',
    'failed',
    ['tests passed', 'lint failed'],
  ],
  ['npm run lint && npm test', 'src/a.ts:1:2: unused', 'failed', ['lint failed']],
  ['npm run lint && npm test', 'Tests: 1 failed, 1 total', 'failed', ['lint passed', 'tests failed']],
  ['git commit -m "npm test passes"', '', 'ok', []],
  ['npm install jest', '', 'ok', []],
])('judges each check of `%s` with the output %j', (command, output, outcome, expected) =>
  expect(verdicts(command, output, outcome)).toEqual(expected),
)

it("does not take the errors in a log that was only shown for the command's own", () => {
  expect(hasFailed(ran('gh run view 7 --log | tail', 'TypeError: cents is not a function'))).toBe(false)
  expect(hasFailed(ran('cat build.log | tail', 'error: no space left'))).toBe(false)
})

it("quotes Biome's complaints with their rules, and takes none for a test", () => {
  const output = [
    ' at src/a.ts:3:5 lint/correctness/noUnusedImports  FIXABLE  ━━━━━━\n\n  ! This import is unused.',
    'src/b.ts format ━━━━━━\n\n  × Formatter would have printed the following content:\n\n    1 │ - a',
    'check ━━━━━━\n\n  × Some errors were emitted while running checks.',
  ].join('\n\n')
  const { causes, tests, showsFailure } = readingOf(ran('biome check | tail -n 40', output))
  expect([causes, tests.failing, showsFailure]).toEqual([
    ['src/a.ts:3:5: This import is unused. (noUnusedImports)', 'Formatter would have printed the following content'],
    [],
    true,
  ])
})
