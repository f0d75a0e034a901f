import { describe, expect, it } from 'vitest'
import { estimateTokens } from '@carryover/shared'
import { aSession, compressScript, occurrences, section } from '../testing/scripts'
import { datesText } from './frame'

describe('the hand-over', () => {
  const session = () =>
    aSession()
      .title('Rounding')
      .user('Totals are off by a cent, please find out why')
      .tool(
        'TodoWrite',
        {
          todos: [
            { content: 'Fix the totals', status: 'completed' },
            { content: 'Tell support', status: 'pending' },
          ],
        },
        'ok',
      )
      .run('npm run lint', 'clean')
      .tool(
        'Bash',
        { command: 'git push -f' },
        "The user doesn't want to proceed with this tool use. the user said:\nWe never force-push here",
        { failed: true },
      )
      .work(20)
      .user('Now run the tests')
      .run('cd /home/dev/shop && npm test 2>&1 | tail -5', 'running\nTypeError: cents is not a function', true)
      .assistant('One test still fails in the ledger.')

  it('says where it stands, what changed and what the user said', async () => {
    const { text } = await compressScript(session(), 1500)
    expect(text).toMatch(
      /^<!-- carryover:1 version=\w{8}\/v001 -->\n# Rounding\n\w{8} · shop · main · 12 March 2026 · 22 turns · \d+k tokens, here 1.5k/,
    )
    expect(section(text, 'Where it stands').split('\n')).toEqual([
      'Last request [22]: Now run the tests',
      'Not done yet:',
      '- Tasks open [1], by a list that was not updated after later edits: Tell support',
      '- `npm test` failed in [22] (see Checks). Nothing has been changed since.',
      '- Not run on the latest changes: `npm run lint`',
      '- Not committed (the session shows no commit): module19.ts, module18.ts, module17.ts and 17 more, which are all under Files',
      'Last answer [22]: One test still fails in the ledger.',
      'Checks:',
      '- [1, not run since the last change] `npm run lint` passed',
      '- [22] `npm test` failed: TypeError: cents is not a function',
      'Tasks done [1]: 1 of 2 (Fix the totals)',
    ])
    expect(section(text, 'Files')).toMatch(/^Changed: src\/\{module0.ts, .*module9.ts\}/)
    expect(text).toContain('We never force-push here')
    expect(text).not.toContain('(value) => value')
  })

  it('lists a command as working only if its last run did', async () => {
    const { text } = await compressScript(
      session().run('npm run lint', 'Error: unused import', true).run('npm run build', 'ok').run('npm run build', 'ok'),
      3000,
    )
    expect(section(text, 'Commands that worked')).toBe('- `npm run build`')
  })

  it('keeps the order of turns, and marks each run that it leaves out', async () => {
    const labels = section((await compressScript(session(), 700)).text, 'What happened').matchAll(
      /^\[(\d+)(?:-(\d+))?\]/gm,
    )
    const covered = [...labels].flatMap(([, first, last = first]) =>
      Array.from({ length: last - first + 1 }, (_, i) => Number(first) + i),
    )
    expect(covered).toEqual(Array.from({ length: 22 }, (_, i) => i + 1))
  })

  it('cuts nothing when everything fits', async () => {
    const { text, coverage } = await compressScript(session(), 100_000)
    expect(occurrences(text, 'export const scale19 = (value) => value * 19')).toBe(30)
    expect(coverage().every(({ kept }) => kept === 'whole')).toBe(true)
  })

  it('does not fill a budget with the text of files that were only read', async () => {
    const { text } = await compressScript(session(), 12_000)
    expect(occurrences(text, 'is now multiplyBy')).toBe(20)
    expect(text).not.toContain('(value) => value')
  })

  it.each([600, 1200, 2000])('fills a budget of %d, with the same bytes each time', async (budget) => {
    const { text } = await compressScript(session(), budget)
    expect(estimateTokens(text) / budget).toBeGreaterThan(0.93)
    expect(estimateTokens(text)).toBeLessThanOrEqual(budget)
    expect((await compressScript(session(), budget)).text).toBe(text)
  })

  it('cuts between code points', async () => {
    const { text } = await compressScript(
      aSession()
        .user(`a${'🧾'.repeat(3000)}`)
        .assistant(`ab${'🧾'.repeat(3000)}`),
      1500,
    )
    expect([text.includes('🧾'), text.isWellFormed(), text.includes('\ufffd')]).toEqual([true, true, false])
  })

  it('masks a secret before a cut can halve it', async () => {
    const key = `ghp_${'aB3d'.repeat(9)}`
    const { text } = await compressScript(
      aSession()
        .user(`${'x'.repeat(60)} ${key}`)
        .run(`deploy ${'y'.repeat(135)} ${key}`, 'ok')
        .work(9),
      2000,
    )
    expect(text).toContain('[redacted: github token]')
    expect(text).not.toContain('ghp_')
  })
})

describe('modes', () => {
  it('meets a uniform ratio', async () => {
    const { compressionRatio } = await compressScript(aSession().work(60), { mode: 'uniform', compactionRatio: 8 })
    expect(compressionRatio).toBeGreaterThanOrEqual(8)
    expect(compressionRatio).toBeLessThan(8.5)
  })

  it('gives each tier its own ratio', async () => {
    const customTiers = [
      { endPercent: 50, compactionRatio: 100 },
      { endPercent: 100, compactionRatio: 2 },
    ]
    const { text, originalTokens } = await compressScript(aSession().work(60), { mode: 'tiered', customTiers })
    const [older, newer] = section(text, 'What happened')
      .split(/^\[31\]/m)
      .map(estimateTokens)
    expect(older).toBeLessThan((originalTokens / 2 / 100) * 1.3)
    expect(newer).toBeGreaterThan((originalTokens / 2 / 2) * 0.8)
  })

  it('keeps opening messages whole, or refuses', async () => {
    const long = Array.from({ length: 80 }, (_, i) => `Rule ${i} holds.`).join(' ')
    const script = aSession().user(long).work(9)
    expect((await compressScript(script, { mode: 'budget', targetTokens: 900, skipFirstMessages: 1 })).text).toContain(
      long,
    )
    await expect(
      compressScript(script, { mode: 'budget', targetTokens: 400, skipFirstMessages: 1 }),
    ).rejects.toMatchObject({ code: 'BUDGET_TOO_SMALL' })
  })
})

describe('keepits', () => {
  const long = (word) => Array.from({ length: 30 }, (_, i) => `${word} number ${i} matters`).join(', ')
  const statuses = ({ keepits }) => keepits.map(({ status }) => status)

  it.each([500, 100_000])(
    'says each once and without its marker, title and echoes included, in %d tokens',
    async (budget) => {
      const script = aSession()
        .user('##keepit1.00##Prices are integer cents')
        .assistant('Noted: Prices are integer cents')
        .user('## KEEPIT 1 ##Prices are integer cents')
        .work(20)
      const { text } = await compressScript(script, budget)
      expect(occurrences(text, 'Prices are integer cents')).toBe(1)
      expect(text).not.toMatch(/##\s*keepit/i)
    },
  )

  it('names the budget that the pins need, and that budget works', async () => {
    const script = aSession()
      .user(`##keepit1##${long('pin')}`)
      .work(9)
    const { code, details, message } = await compressScript(script, 200).catch((error) => error)
    expect([code, message]).toEqual(['BUDGET_TOO_SMALL', expect.stringContaining(`${details.neededTokens} tokens`)])
    expect((await compressScript(script, details.neededTokens)).text).toContain(long('pin'))
    await expect(compressScript(script, details.neededTokens - 1)).rejects.toMatchObject({ code })
  })

  it('shortens one below the threshold, which rises with distance', async () => {
    const script = aSession()
      .user(`##keepit0.60##${long('rule')}`)
      .work(60)
    const at = async (sessionDistance) =>
      statuses(await compressScript(script, { mode: 'uniform', compactionRatio: 20, sessionDistance }))
    expect([await at(5), await at(6)]).toEqual([['preserved'], ['summarized']])
  })

  it('lets the lightest give way and says so, or refuses under preserve-all', async () => {
    const script = aSession()
      .user(`##keepit0.80##${long('light')}\n\n##keepit0.90##${long('heavy')}`)
      .work(20)
    const result = await compressScript(script, 520)
    expect(statuses(result)).toEqual(['summarized', 'preserved'])
    expect(result.warnings).toEqual([expect.stringContaining('gave way')])
    await expect(
      compressScript(script, { mode: 'budget', targetTokens: 520, keepitMode: 'preserve-all' }),
    ).rejects.toMatchObject({ code: 'BUDGET_TOO_SMALL' })
  })

  it('lets them push past a ratio', async () => {
    expect(
      (
        await compressScript(
          aSession()
            .user(`##keepit1##${long('pin')}`)
            .work(3),
          { mode: 'uniform', compactionRatio: 500 },
        )
      ).text,
    ).toContain(long('pin'))
  })

  it("takes no pin from tool traffic or, until confirmed, from the assistant's words", async () => {
    const script = aSession()
      .user('Look it up')
      .tool('WebFetch', { url: 'u' }, `##keepit1##${long('page')}`)
      .assistant(`##keepit1##${long('echo')}`)
      .work(9)
    expect((await compressScript(script, 300)).keepits).toMatchObject([{ weight: 0.9 }])
  })

  it('treats markers as text when told to ignore them', async () => {
    const result = await compressScript(aSession().user('##keepit1##Cents only, always').work(9), {
      mode: 'budget',
      targetTokens: 900,
      keepitMode: 'ignore',
    })
    expect([result.keepits, result.text.includes('## Keep'), result.text.includes('##keepit1##Cents')]).toEqual([
      [],
      false,
      true,
    ])
  })
})

it.each([
  ['2026-03-12', '2026-03-13', '12 to 13 March 2026'],
  ['2026-02-12', '2026-03-12', '12 February to 12 March 2026'],
  ['2025-12-31', '2026-01-01', '31 December 2025 to 1 January 2026'],
])('writes %s to %s as people do', (first, last, text) => expect(datesText(first, last)).toBe(text))

it('says where a symbol is defined, and what was done after the last answer', async () => {
  const script = aSession()
    .work(40)
    .user('Look at the ledger.')
    .read('src/ledger.ts', `export function exportLedgerRows() {}\n${'// filler\n'.repeat(300)}`)
    .run('npm run ledger:check', 'ok')
  const { text } = await compressScript(script, 4500)
  expect(text).toMatch(/## Defined in\n(.*\n)*ledger\.ts: exportLedgerRows\n/)
  expect(text).toContain('The last steps of [41], in order:\n  Read ledger.ts\n  Ran `npm run ledger:check`')
})

it('does not show a plan as current when a later one followed', async () => {
  const plan = (script, text) => script.user('Plan it.').tool('ExitPlanMode', { plan: text }, 'Approved')
  const { text } = await compressScript(
    plan(
      plan(aSession(), 'Store sessions in Redis because it is quick.'),
      'Store sessions in Postgres instead of Redis.',
    ).work(12),
    2500,
  )
  expect(text).toContain('Plan (a later one followed): Store sessions in Redis')
  expect(text).toContain('Plan [2]: Store sessions in Postgres')
})
