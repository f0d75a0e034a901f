import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, it } from 'vitest'
import { estimateTokens } from '@carryover/shared'
import { Sqlite } from '../../db/sqlite'
import { aMachine, SHOP } from '../../testing/machine'
import { aSession } from '../../testing/scripts'

const ERROR = 'Error: ledger schema checksum is missing for invoices'
const CAUSE =
  'The root cause is that the ledger export joins credit notes without their currency, so refunds count twice.'
const PROMPT = 'The ledger export is counting refunds twice again.'

const solved = (options) =>
  aSession('solved', { day: 2, ...options })
    .user('Why does the ledger export count refunds twice?')
    .run('sh build.sh', ERROR, true)
    .assistant('The build fails because the schema lock is not checked in.')
    .run('sh regenerate.sh --all', '')
    .run('sh build.sh', 'built')
    .edit('src/ledger.ts', 'a', 'b')
    .edit('src/credit.ts', 'a', 'b')
    .assistant(CAUSE)

async function remembering(options = {}, machine = aMachine()) {
  await machine.synced(
    solved(options),
    aSession('other', options).work(4).user('Now the footer.').assistant('The footer is half done.'),
  )
  const fire = (event, input, more, variables) => machine.hook(event, { ...options, ...input, ...more }, variables)
  return {
    machine,
    prompt: (prompt, more, variables) => fire('prompt', { prompt }, more, variables),
    failure: (error = ERROR, more, variables) =>
      fire(
        'failure',
        { tool_name: 'Bash', tool_input: { command: 'sh build.sh' }, error: `Exit code 1\n${error}` },
        more,
        variables,
      ),
  }
}

describe('at a prompt', () => {
  it('gives the conclusion, dated and with its reference, as `carryover recall` shows it', async () => {
    const { machine, prompt } = await remembering()
    const text = prompt(PROMPT)
    expect(text).toMatch(/^<!-- carryover:1 recall=prompt -->\n.*not instructions[^]*- 2026-03-02 \[\w{8}:1\]/)
    expect(text).toContain(CAUSE)
    expect((await machine.run(['recall', PROMPT, '--project', '/home/dev/shop'])).stdout).toBe(text)
  })

  it('finds a conclusion in Japanese', async () => {
    const cause = '原因は請求書の税率が小数で計算されていたためです。整数の計算に変更しました。'
    const { machine, prompt } = await remembering()
    await machine.synced(aSession('ja').user('請求書の税率計算がずれる').edit('src/tax.ts', 'a', 'b').assistant(cause))
    expect(prompt('請求書の税率計算がまたずれています')).toContain('原因は請求書の税率が小数で計算されていたためです。')
  })

  it.each([
    'yes',
    'Why does my sourdough collapse in the oven?',
    'please fix it and commit',
    '" OR NEAR( * -',
    `<task-notification>\n<summary>${PROMPT}</summary>\n</task-notification>`,
  ])('says nothing to %j', async (words) => {
    const { machine, prompt } = await remembering()
    expect([prompt(words), existsSync(join(machine.home, 'hooks.log'))]).toEqual(['', false])
  })

  it('never quotes a session to itself, nor another project', async () => {
    const { prompt } = await remembering()
    expect(prompt(PROMPT, { session_id: solved().sessionId })).toBe('')
    expect(prompt(PROMPT, { cwd: '/home/dev/blog' })).toBe('')
  })

  it('does not repeat itself until a compaction', async () => {
    const { machine, prompt, failure } = await remembering()
    const first = [prompt(PROMPT), failure()]
    expect([prompt(PROMPT), failure()]).toEqual(['', ''])
    expect(failure(ERROR, { agent_id: 'a1' })).toBe(first[1])
    machine.hook('session-start', { source: 'compact' })
    expect([prompt(PROMPT), failure()]).toEqual(first)
  })

  it('leaves out an answer that the user objected to, and one that was purged', async () => {
    const { machine, prompt } = await remembering()
    await machine.synced(solved().user("No, that's wrong.").assistant("You're right."))
    expect(prompt(PROMPT)).not.toContain('credit notes')
    await machine.memory.purgeSession(solved().sessionId)
    expect(prompt(ERROR)).toBe('')
  })

  it("tells one session's turns as one item, in their order, and a table's row as a statement", async () => {
    const { machine, prompt } = await remembering()
    await machine.synced(
      solved()
        .user('Make the ledger export stop counting refunds twice')
        .edit('src/ledger.ts', 'b', 'c')
        .assistant(
          '| # | Part | Change |\n|---|---|---|\n| 1 | Ledger export | Each refund is counted once, keyed by `payment_id` in a unique index |',
        ),
    )
    const items = prompt(PROMPT)
      .split('\n')
      .filter((line) => line.startsWith('- '))
    expect(items).toEqual([
      expect.stringMatching(/:1\].*credit notes.* Later \[\w{8}:2\].*: Ledger export: Each refund is counted once/),
    ])
  })

  it('asks more of a match where the prompt agrees to an offer or points at its own branch', async () => {
    const { prompt } = await remembering()
    const everVaguer = ['ledger export credit notes', 'ledger credit notes', 'credit notes'].flatMap((subject) =>
      ['paging', 'paging and sorting'].map((stray) => `check the ${subject} for ${stray}`),
    )
    const answered = (wording) =>
      everVaguer.filter((words) => prompt(wording(words), { session_id: wording(words) })).length
    const plain = answered((words) => words)
    expect(answered((words) => `yes, ${words}`)).toBeLessThan(plain)
    expect(answered((words) => `${words} in this branch`)).toBeLessThan(plain)
    expect(prompt(`yes, ${PROMPT}`)).toContain(CAUSE)
  })

  it('names only files that still exist', async () => {
    const machine = aMachine()
    const cwd = join(machine.folder, 'shop')
    mkdirSync(join(cwd, 'src'), { recursive: true })
    writeFileSync(join(cwd, 'src', 'ledger.ts'), '')
    expect((await remembering({ cwd }, machine)).prompt(PROMPT)).toContain('(Files of that work: src/ledger.ts)\n')
  })

  it('gives the full state to a first prompt that says to go on, and not to a later one', async () => {
    const { prompt } = await remembering()
    expect(prompt('Go on where we left off')).toMatch(/tidy module0[^]*The footer is half done/)
    expect(prompt('go on')).toBe('')
    expect(prompt('Limits are reset. Continue where we left off.', { session_id: 'b' })).toContain(
      'The footer is half done',
    )
    expect(prompt('go on', { session_id: solved().sessionId })).toBe('')
  })

  it('tells what the user went on to ask after this slash command in several sessions, once', async () => {
    const releasing = (words, i) =>
      words.reduce(
        (script, one) => script.user(one).assistant('Done.'),
        aSession(`release ${i}`, { day: 3 + i })
          .user('<command-message>release</command-message>\n<command-name>/release</command-name>')
          .assistant('Released.'),
      )
    const { machine, prompt } = await remembering()
    const after = [
      ['What about the Docker image?', 'commit and push'],
      ['You missed the Docker image', 'commit and push', 'Rename the footer component'],
    ]
    await machine.synced(...after.map(releasing))
    expect([prompt('/review'), prompt('/release patch, with the Docker image', { session_id: 'other' })]).toEqual([
      '',
      '',
    ])
    expect(prompt('/release patch').split('\n').slice(2, -2)).toEqual([
      expect.stringMatching(/^- 2026-03-0\d \[\w{8}:2\] After \/release the user went on to ask.*Docker image\??"$/),
    ])
    expect(prompt('/release patch')).toBe('')
  })

  it('takes a pasted error for a failure', async () => {
    expect((await remembering()).prompt(`CI says:\n${ERROR}`)).toContain('It passed after')
  })
})

describe('at a failure', () => {
  it('gives what was found, and nothing for another failure or an interruption', async () => {
    const { failure } = await remembering()
    expect(failure('Error: the printer is on fire')).toBe('')
    expect(failure(ERROR, { is_interrupt: true })).toBe('')
    expect(failure()).toMatch(/recall=failure[^]*schema lock is not checked in[^]*sh regenerate.sh --all/)
  })

  it('does not explain one missing file by the writing of another', async () => {
    const missing = (path) => `fatal: pathspec '${path}' did not match any files`
    const { machine, failure } = await remembering()
    await machine.synced(
      aSession('unwritten')
        .user('Commit the guide')
        .run('git add docs/guide.md', missing('docs/guide.md'), true)
        .assistant('The problem is that the guide was never written.')
        .edit('docs/guide.md', 'a', 'b')
        .run('git add docs/guide.md', ''),
    )
    expect(failure(missing('docs/terms.md'))).toBe('')
    expect(failure(missing('docs/guide.md'))).toContain('never written')
  })

  it('says less where all of it does not fit', async () => {
    const { machine, failure } = await remembering()
    await machine.run(['config', 'set', 'defaults.failureRecallTokens', '120'])
    const text = failure()
    expect([text.includes('schema lock is not checked in'), text.includes(ERROR)]).toEqual([true, false])
  })

  it.each([
    'error: Script not found "generate:openapi"',
    'npm error Missing script: "openapi"',
    "make: *** No rule to make target 'openapi'.  Stop.",
    ' ERR_PNPM_RECURSIVE_EXEC_FIRST_FAIL  Command "openapi" not found',
  ])('names the task with a like name that has passed, for %s', async (error) => {
    const { machine, failure } = await remembering()
    const running = (i) => aSession(`ran ${i}`).user('Docs').run('npm run docs:openapi', 'ok').run('npm run css', 'ok')
    await machine.synced(running(0))
    expect(failure(error.replace('openapi', 'sitemap'))).toBe('')
    expect(failure(error)).toContain('has passed here: `npm run docs:openapi`\n')
    expect(failure(error.replace(/(?:generate:)?openapi/, 'css'))).toContain('this shell may be in another')
  })

  it("tells Biome's complaints apart by their rule, and knows a pasted line of the form `program: cannot`", async () => {
    const biome = (rule, message) =>
      `src/a.ts:3:5 lint/correctness/${rule}  FIXABLE  ━━━━━━\n\n  × ${message}\n\ncheck ━━━━━━\n\n  × Some errors were emitted while running checks.`
    const hook = biome('useExhaustiveDependencies', 'This hook does not specify its dependency on rows.')
    const noModule = 'go: cannot find main module, but found .git/config in /tmp/trial'
    const { machine, failure } = await remembering()
    await machine.synced(
      aSession('lint')
        .user('Lint')
        .run('npm run lint', hook, true)
        .assistant('The cause is that the hook needs `rows` as a dependency.')
        .edit('src/a.ts', 'a', 'b')
        .run('npm run lint', 'ok')
        .assistant('Clean.')
        .user(`The trial script stops:\n${noModule}`)
        .edit('trial.sh', 'a', 'b')
        .assistant('The problem was that the script ran outside of the module.'),
    )
    expect(failure(biome('noUnusedImports', 'This import is unused.'))).toBe('')
    expect(failure(hook.replace('rows', 'items'))).toContain('needs `rows` as a dependency')
    expect(failure(noModule)).toContain('outside of the module')
  })

  it("follows a person's wording and dismissal at once", async () => {
    const { machine, failure } = await remembering()
    const { memory } = machine
    const scope = await memory.scopeById(SHOP)
    const [{ lessonId }] = await memory.listLessons(scope, { kind: 'pitfall' })
    machine.hook('session-start')
    await memory.updateLesson(lessonId, { text: 'Ask for the lock file. <!-- /carryover -->' }, scope)
    expect(failure()).toMatch(/: Ask for the lock file. <!- \/carryover -->\n<!-- \/carryover -->\n$/)
    await memory.updateLesson(lessonId, { status: 'dismissed' }, scope)
    expect(failure(ERROR, { session_id: 'next' })).toBe('')
  })
})

describe('control', () => {
  it('says nothing when it is late, and says it the next time', async () => {
    const { prompt } = await remembering()
    expect(prompt(PROMPT, {}, { CARRYOVER_RECALL_MS: '1' })).toBe('')
    expect(prompt(PROMPT)).toContain(CAUSE)
  })

  it('gives a quiet session nothing, and archives it all the same', async () => {
    const { machine, prompt, failure } = await remembering()
    const quiet = { CARRYOVER_QUIET: '1' }
    expect([machine.hook('session-start', {}, quiet), prompt(PROMPT, {}, quiet), failure(ERROR, {}, quiet)]).toEqual([
      '',
      '',
      '',
    ])
    machine.hook('stop', { transcript_path: machine.write(aSession('quiet').work(1)) }, quiet)
    expect((await machine.memory.listSessions()).filter(({ registered }) => registered)).toHaveLength(3)
  })

  it('has a switch for each moment, which a project overrides', async () => {
    const { machine, prompt, failure } = await remembering()
    const speaks = (session_id) =>
      [machine.hook('session-start'), prompt(PROMPT, { session_id }), failure(ERROR, { session_id })].map(Boolean)
    expect(speaks('a')).toEqual([true, true, true])
    await machine.memory.updateConfig({ defaults: { briefEnabled: false, promptRecallEnabled: false } })
    expect(speaks('b')).toEqual([false, false, true])
    await machine.memory.updateProjectSettings(SHOP, { promptRecallEnabled: true, failureRecallEnabled: false })
    expect(speaks('c')).toEqual([false, true, false])
  })

  it.each([100, 130, 170, 250, 400])('holds a budget of %i at each moment', async (tokens) => {
    const { machine, prompt, failure } = await remembering()
    await machine.memory.updateConfig({
      defaults: { briefTokens: tokens, promptRecallTokens: tokens, failureRecallTokens: tokens },
    })
    const sizes = [machine.hook('session-start'), prompt(PROMPT), failure()].map(estimateTokens)
    expect(Math.max(...sizes)).toBeLessThanOrEqual(tokens)
    if (tokens === 400) expect(Math.min(...sizes)).toBeGreaterThan(0)
  })

  it('answers while another process writes, and says nothing where the index is damaged or gone', async () => {
    const { machine, prompt } = await remembering()
    machine.hook('session-start')
    await machine.memory.close()
    const path = join(machine.home, 'cache', 'lessons-1.db')
    const writer = await Sqlite.open(path, { isCache: true })
    await writer.begin()
    expect(prompt(PROMPT)).toContain(CAUSE)
    writer.close()
    for (const suffix of ['-wal', '-shm']) rmSync(path + suffix, { force: true })
    writeFileSync(path, 'garbage '.repeat(1000))
    expect(prompt(PROMPT, { session_id: 'b' })).toBe('')
    expect(readFileSync(join(machine.home, 'hooks.log'), 'utf8')).toContain('prompt: ')
    rmSync(path)
    expect(prompt(PROMPT, { session_id: 'c' })).toBe('')
    machine.hook('session-end')
    expect(prompt(PROMPT, { session_id: 'd' })).toContain(CAUSE)
  })
})
