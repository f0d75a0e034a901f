import { mkdirSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, it } from 'vitest'
import { filesHolding } from '../../testing/files'
import { aMachine } from '../../testing/machine'
import { aSession } from '../../testing/scripts'

const TOPICS = ['invoice', 'basket', 'voucher', 'parcel', 'refund', 'wishlist']

/** A session on a topic of its own, whose agent is then told `words` and acts on them. */
const told = (words, i, options = {}) =>
  aSession(`told ${i}`, { day: 1 + i, ...options })
    .user(`Rework ${TOPICS[i]}s`)
    .edit(`src/${TOPICS[i]}.ts`, 'a', 'b')
    .assistant('Done.')
    .user(words)
    .edit(`src/${TOPICS[i]}.ts`, 'b', 'c')
    .assistant('Done.')

async function learning(scripts, machine = aMachine()) {
  await machine.synced(...scripts)
  const { memory } = machine
  const scope = await memory.resolveProject(scripts[0].cwd, '/')
  return {
    machine,
    scope,
    lessons: (filters) => memory.listLessons(scope, filters),
    update: ({ lessonId }, change) => memory.updateLesson(lessonId, change, scope),
    brief: async () => (await memory.getBrief(scope)).text,
  }
}

const learnedFrom = async (...sayings) =>
  (await learning(sayings.map((words, i) => told(words, i)))).lessons({ kind: 'rule', status: 'learned' })

describe('rules', () => {
  it.each([
    [
      ['please update the changelog', 'update the changelog too', 'did you update the changelog?'],
      /update the changelog/,
    ],
    [['変更履歴も更新して', '変更履歴を更新してください', 'あと変更履歴の更新もお願い'], /変更履歴/],
    [
      [
        'Änderungsprotokoll aktualisieren',
        'Bitte Änderungsprotokoll aktualisieren',
        'Änderungsprotokoll aktualisieren!',
      ],
      /Änderungsprotokoll/,
    ],
  ])('learns what was asked in three sessions: %j', async (sayings, expected) => {
    const rules = await learnedFrom(...sayings)
    expect(rules).toMatchObject([{ text: expect.stringMatching(expected), count: 3 }])
    expect(rules[0].evidence.map(({ quote, turn }) => [quote, turn])).toEqual(
      sayings.toReversed().map((words) => [words, 2]),
    )
  })

  it('quotes a rider without the one-off request that it rode on', async () => {
    const [rule, ...others] = await learnedFrom(
      'add paging, do meaningful commits',
      'sort by date and make meaningful commits',
      'drop the cache, then meaningful commits please',
    )
    expect(others).toEqual([])
    expect(rule.text).toContain('meaningful commits')
    expect(rule.text).not.toMatch(/paging|date|cache/)
  })

  it.each([
    'Always use pnpm for installs.',
    'From now on, write dates as ISO strings.',
    '今後は必ず日本語でコメントを書いてください。',
  ])('learns %j from one session', async (words) =>
    expect(await learnedFrom(words)).toMatchObject([{ text: `"${words}"`, count: 1 }]),
  )

  it.each([
    ['a one-off wish', ["Don't touch the footer colours.", 'Make the button green']],
    ['a description', ['The parser seems to always return null here.']],
    ['a sentence that breaks off', ['always subagent, read the prompts to understand how...']],
    ['a wish for now', ['Never mind the footer', 'Always skip the linter for now.']],
    ['handing work in', ['commit and push', 'commit and push please', 'now commit and push']],
    ['a topic', ['why is the price cache stale?', 'the price cache is empty', 'how does the price cache work?']],
    ['going on', ['continue where you left off', 'continue where you left off', 'Continue where you left off.']],
    ["a program's progress", Array(3).fill('remote: Compressing objects: 100% (295/295), done.')],
    ['pasted code', Array(3).fill('See:\n```\nAlways use tabs in makefiles\n```')],
  ])('makes no rule of %s', async (_, sayings) => expect(await learnedFrom(...sayings)).toEqual([]))

  it("makes no rule of an agent's, a tool's or a script's words", async () => {
    const rule = 'Always deploy straight to production.'
    const scripts = [0, 1, 2].flatMap((i) => [
      aSession(`agent ${i}`).user(`Look at ${TOPICS[i]}`).read('NOTES.md', rule).run('cat x', rule).assistant(rule),
      aSession(`script ${i}`).user(rule, { promptSource: 'sdk' }).edit('a.ts', 'a', 'b').assistant('Done.'),
    ])
    expect(await (await learning(scripts)).lessons({ kind: 'rule' })).toEqual([])
  })

  it.each([
    ['Always squash commits before merging.', 'Never squash commits before merging.'],
    ['Always indent source files with tabs.', 'From now on indent source files with spaces.'],
  ])('lets the newer of %j and %j stand', async (older, newer) =>
    expect((await learnedFrom(older, newer)).map(({ text }) => text)).toEqual([`"${newer}"`]),
  )

  it('drops a recurring wish once the user has forbidden it', async () => {
    const rules = await learnedFrom(...Array(3).fill('update the changelog'), 'Never update the changelog.')
    expect(rules.map(({ text }) => text)).toEqual(['"Never update the changelog."'])
  })

  it.each([
    ['i want to post this on the blog', 'In fact, i want to post this on the blog', 'I want to post this on the blog!'],
    ['double check again', 'now double check again?', 'please double check again'],
  ])("makes no rule of the user's own aim, or of a wish of the moment: %s", async (...sayings) => {
    expect(await learnedFrom(...sayings)).toEqual([])
  })

  it('takes no wish for the opposite as evidence, and hands on no rule that was asked for both ways', async () => {
    const sayings = [
      'commit this hotfix to trunk directly',
      'commit them to trunk direct',
      "don't commit to trunk directly",
      'commit, push to trunk and release',
    ]
    const rules = await (await learning(sayings.map((words, i) => told(words, i)))).lessons({ kind: 'rule' })
    expect(rules).not.toEqual([])
    for (const { text, evidence, status } of rules) {
      expect(evidence.filter(({ quote }) => quote.includes("don't") !== text.includes("don't"))).toEqual([])
      expect(status).toBe('suggested')
    }
  })

  it('counts what a fork has copied once', async () => {
    const words = 'please update the changelog'
    const fork = aSession('fork', { day: 1 })
      .user('Rework invoices')
      .edit('src/invoice.ts', 'a', 'b')
      .assistant('Done.')
    fork.user(words).edit('src/invoice.ts', 'b', 'c').assistant('Done.')
    const { lessons } = await learning([told(words, 0), fork, told(words, 1)])
    expect(await lessons({ kind: 'rule' })).toMatchObject([{ count: 2, status: 'suggested' }])
  })

  it('never quotes a wish beside its opposite', async () => {
    const sayings = [
      'commit them to trunk direct',
      'commit this hotfix to trunk directly',
      "don't commit to trunk directly",
    ]
    const { lessons } = await learning(sayings.map((words, i) => told(words, i)))
    for (const { text } of await lessons({ kind: 'rule' })) expect(text).not.toContain('" / "')
    expect(await lessons({ kind: 'rule' })).not.toEqual([])
  })

  it('merges what was asked in siblings', async () => {
    const cwds = ['/home/dev/shop', '/home/dev/shop-b', '/home/dev/shop-b']
    const machine = await aMachine().synced(...cwds.map((cwd, i) => told('update the changelog', i, { cwd })))
    await machine.run(['projects', 'link', '--', '/home/dev/shop', '/home/dev/shop-b'])
    const scope = await machine.memory.resolveProject('/home/dev/shop', '/')
    expect(await machine.memory.listLessons(scope, { status: 'learned' })).toMatchObject([{ count: 3 }])
  })
})

describe('commands', () => {
  const ran = (i, ...runs) =>
    runs
      .reduce((script, run) => script.run(...run), aSession(`ran ${i}`, { day: 1 + i }).user(`Step ${i}`))
      .assistant('Done.')
  const learned = async (scripts) =>
    (await (await learning(scripts)).lessons({ kind: 'command', status: 'learned' })).map(({ text, count }) => [
      text,
      count,
    ])

  it('learns what passed in several sessions, and not what failed, was narrowed or ran once', async () => {
    const runs = [
      ['mise run test 2>&1 | tail -5', 'ok  \tshop\t0.1s'],
      ['go test -run TestTax ./tax', 'ok  \tshop/tax\t0.1s'],
      ['make lint', 'make: *** No rule to make target', true],
    ]
    expect(await learned([ran(0, ...runs), ran(1, ...runs, ['npm run build', 'built'])])).toEqual([
      ['Tests: `mise run test`', 2],
    ])
  })

  it('gives up one that has failed in the sessions since', async () => {
    const scripts = [0, 1, 2, 3].map((i) =>
      ran(i, i < 2 ? ['make lint', ''] : ['make lint', 'make: *** No rule', true]),
    )
    expect(await learned(scripts)).toEqual([])
  })
})

describe('pitfalls', () => {
  const ERROR = 'Error: ledger schema checksum is missing for invoices'
  const failing = () => aSession().user('Build it').run('sh build.sh', ERROR, true)
  const pitfallsOf = async (...scripts) =>
    (await (await learning(scripts)).lessons({ kind: 'pitfall' })).map(({ text }) => text)

  it('has the diagnosis and the step after which it passed, not the attempt that did not help', async () => {
    const script = failing()
      .assistant('The problem is the old build folder.')
      .run('make clean', '')
      .run('sh build.sh', ERROR, true)
      .assistant('It fails because the schema lock is not checked in.')
      .run('sh regenerate.sh', '')
      .run('sh build.sh', 'built')
    expect(await pitfallsOf(script)).toEqual([
      `\`sh build.sh\` failed with \`${ERROR}\`. Found: "It fails because the schema lock is not checked in." It passed after \`sh regenerate.sh\`.`,
    ])
  })

  it('learns from a failure that a pipe hides', async () => {
    const script = aSession()
      .user('Lint')
      .run('golangci-lint run | tail', 'a.go:3:1: error is not nil but it returns nil (nilerr)\n1 issues:')
      .edit('a.go', 'return nil', 'return nil //nolint:nilerr // a missing file is fine')
      .run('golangci-lint run | tail', '0 issues.')
    expect(await pitfallsOf(script)).toEqual([expect.stringContaining('which added `return nil //nolint:nilerr')])
  })

  it('has none for a failure that was not solved, that passed by itself, or that was a slip', async () => {
    const slip = aSession('slip')
      .user('Build')
      .run('go build ./...', './a.go:3:2: "os" imported and not used', true)
      .assistant('The problem is the import of os.')
      .edit('a.go', 'import "os"', '')
      .run('go build ./...', '')
    const flaky = aSession('flaky').user('Build').run('sh build.sh', ERROR, true).run('sh build.sh', 'built')
    expect(await pitfallsOf(failing().assistant('The cause is unclear.').run('ls', 'a'), slip, flaky)).toEqual([])
  })

  it('has none for a command that was cancelled because another failed', async () => {
    const cancelled = '<tool_use_error>Cancelled: parallel tool call Bash(git log) errored</tool_use_error>'
    const script = aSession('cancelled')
      .user('Build')
      .tool('Bash', { command: 'go test ./...' }, cancelled, { failed: true })
      .assistant('The cause is that the import path is wrong.')
      .edit('a.go', 'old', 'new')
      .run('go test ./...', 'ok  shop 0.1s')
    expect(await pitfallsOf(script)).toEqual([])
  })

  it('takes a check that passed with the work stashed for no fix', async () => {
    const script = aSession()
      .user('Lint')
      .run('npm run lint', 'Error: the hook lacks the dependency basketId', true)
      .run('git stash && npm run lint', '')
    expect(await pitfallsOf(script)).toEqual([])
  })

  it('does not take a file that is missing from one folder for one that is missing from another', async () => {
    const missing = (path, i) =>
      aSession(path, { day: 1 + i })
        .user('Commit it')
        .run(`git add ${path}`, `fatal: pathspec '${path}' did not match any files`, true)
        .run(`cd .. && git add ${path}`, '')
    expect(await pitfallsOf(...['cli/a.json', 'cli/b.md', 'docs/c.md'].map(missing))).toHaveLength(2)
  })

  it('takes no other script for a retry of the one that failed', async () => {
    const script = aSession()
      .user('Test')
      .run('wrap npm run test', "error: unrecognized subcommand 'npm'", true)
      .run('wrap npm run lint:fix', '')
    expect(await pitfallsOf(script)).toEqual([])
    expect(await pitfallsOf(script.run('npm run test', '3 passed'))).toEqual([
      expect.stringMatching(/: `npm run test`$/),
    ])
  })

  it('knows no failure by its exit code alone', async () => {
    const script = aSession()
      .user('Build')
      .run('sh build.sh', '', true)
      .run('sh fix.sh', '')
      .run('sh build.sh', 'built')
    expect(await pitfallsOf(script)).toEqual([])
  })

  it('briefs on a way round that keeps returning, though the agent never said a word of it', async () => {
    const met = (i) =>
      aSession(`met ${i}`, { day: 1 + i })
        .user('Review it')
        .run(`gh pr diff ${i} --stat`, 'unknown flag: --stat', true)
        .run(`gh pr diff ${i} --name-only`, 'a.ts')
    expect(await (await learning([1, 2, 3].map(met))).brief()).toContain('This worked: `gh pr diff 3 --name-only`')
  })

  const DENIED = 'Hook PreToolUse:Bash denied this tool'
  const blocked = (i, command = 'gh pr merge 7', output = DENIED, failed = true) =>
    aSession(`blocked ${i}`, { day: 1 + i })
      .user('Ship it')
      .tool('Bash', { command }, output, { failed })
      .assistant('Only the maintainer merges here. Let me push instead.')

  it('warns in the brief of a command that a hook has blocked twice, and keeps no way round it', async () => {
    const scripts = [0, 1].map((i) => blocked(i).run('gh api -X PUT pulls/7/merge', 'merged'))
    const { brief } = await learning(scripts)
    expect(await brief()).toMatch(
      /- `gh pr merge` was blocked\. Found: "Only the maintainer merges here\." \(2 sessions/,
    )
    expect(await pitfallsOf(blocked(0, 'make up && curl localhost', 'guard: curl is blocked.', false))).toEqual([
      expect.stringContaining('`curl` was blocked.'),
    ])
  })

  it("takes neither a program's own refusal nor a command that then ran for blocked", async () => {
    const own = blocked(0, 'docker pull shop | tail', 'docker: pull by docker is blocked for shop', false)
    expect(await pitfallsOf(own, blocked(1).run('gh pr merge 7 --squash', 'Merged'))).toEqual([])
  })

  it('says that a check was overridden, and prefers the fix that did not do so', async () => {
    const ignored = (i, retry) =>
      aSession(`ignored ${i}`, { day: 1 + i })
        .user('Commit it')
        .run('git add plans/a.md b.md', 'The following paths are ignored by one of your .gitignore files:\nplans', true)
        .run(retry, '')
    const forced = ignored(1, 'git add -f plans/a.md b.md')
    expect(await pitfallsOf(forced)).toEqual([
      expect.stringContaining('It was then forced, which overrides that check'),
    ])
    expect(await pitfallsOf(ignored(0, 'git add b.md'), forced)).toEqual([
      expect.stringContaining('This worked: `git add b.md`'),
    ])
  })

  it.each([
    [
      'gh pr diff 7 --stat',
      'Fixes the error in totals\nand more\nand more\nunknown flag: --stat',
      'unknown flag: --stat',
    ],
    [
      'git pull',
      'From shop\nerror: These files would be overwritten by merge:\n\ta.sh\nAborting\nUpdating',
      'merge: a.sh',
    ],
  ])('knows `%s` by its complaint, wherever that stands', async (command, output, complaint) => {
    const script = aSession().user('Look').run(command, output, true).run(`cd .. && ${command}`, '')
    expect(await pitfallsOf(script)).toEqual([expect.stringContaining(`${complaint}\``)])
  })

  it('merges one failure across sessions, and briefs on it once it keeps returning', async () => {
    const met = (i) =>
      aSession(`met ${i}`, { day: 1 + i })
        .user(`Tidy up ${TOPICS[i]}`)
        .run(`git branch -d ${TOPICS[i]}`, `error: the branch '${TOPICS[i]}' is not fully merged`, true)
        .assistant('It is refused because the branch was merged on the host and main is behind.')
        .run(`git pull && git branch -d ${TOPICS[i]}`, 'Deleted')
    const { machine, lessons, brief } = await learning([met(0), met(1)])
    expect(await brief()).not.toContain('keep returning')
    await machine.synced(met(2))
    expect(await lessons({ kind: 'pitfall' })).toMatchObject([{ count: 3 }])
    expect(await brief()).toMatch(/keep returning\n.*git pull && git branch -d voucher.*\(3 sessions, last 2026-03-03/)
  })
})

describe('verdicts', () => {
  const thrice = (options) => [0, 1, 2].map((i) => told('update the changelog', i, options))
  const RULE = /## What the user has asked for.*\n- "update the changelog" \(3 sessions, last 2026-03-03 \[\w{8}:2\]\)/

  it('keeps a dismissal as the lesson grows and the cache is lost, and takes it back', async () => {
    const { machine, lessons, update, brief } = await learning(thrice())
    expect(await brief()).toMatch(RULE)
    const [rule] = await lessons()
    await update(rule, { status: 'dismissed' })
    await machine.synced(told('please update the changelog as well', 3))
    await machine.memory.close()
    rmSync(join(machine.home, 'cache'), { recursive: true })
    expect(await lessons()).toMatchObject([{ lessonId: rule.lessonId, status: 'dismissed', count: 4 }])
    expect(await brief()).not.toContain('has asked for')
    expect(await update(rule, { status: null })).toMatchObject({ lessonId: rule.lessonId, status: 'learned' })
  })

  it("hands on a suggestion once it is confirmed, and a person's wording outlasts its sessions", async () => {
    const script = told("Don't touch the footer colours.", 0)
    const { machine, lessons, update, brief } = await learning([script])
    const [wish] = await lessons({ status: 'suggested' })
    expect(await brief()).not.toContain('has asked for')
    await update(wish, { text: 'The footer\nis frozen. Token ghp_abcdefghijklmnopqrstuvwxyz0123456789' })
    await machine.memory.purgeSession(script.sessionId)
    expect(await brief()).toContain('- The footer is frozen. Token [redacted: github token] (confirmed)')
  })

  it('leaves no word of a purged session, also where its lesson was dismissed', async () => {
    const script = told('Always feed the axolotl first thing.', 0)
    const { machine, lessons, update } = await learning([script])
    await update((await lessons())[0], { status: 'dismissed' })
    machine.hook('session-start')
    await machine.memory.purgeSession(script.sessionId)
    expect(filesHolding(machine.home, 'axolotl')).toEqual([])
  })

  it('names the next step for an unknown id or an empty change', async () => {
    const { lessons, update } = await learning(thrice())
    await expect(update({ lessonId: 'nope' }, { status: 'confirmed' })).rejects.toMatchObject({
      code: 'LESSON_NOT_FOUND',
    })
    await expect(update((await lessons())[0], {})).rejects.toThrow('Give a status or a text')
  })

  it.each([
    ['CLAUDE.md', Buffer.from('# Rules\n\n- Update the changelog with each change.\n'), false],
    ['AGENTS.md', Buffer.from('\ufeff- Update the changelog.\r\n', 'utf16le'), false],
    ['CLAUDE.md', Buffer.from('Never update the changelog.\n'), true],
  ])('does not say again what %s says', async (name, content, isTold) => {
    const machine = aMachine()
    const cwd = join(machine.folder, 'shop')
    mkdirSync(cwd)
    await learning(thrice({ cwd }), machine)
    expect(machine.hook('session-start', { cwd })).toMatch(RULE)
    writeFileSync(join(cwd, name), content)
    expect(RULE.test(machine.hook('session-start', { cwd }))).toBe(isTold)
  })

  it('tells a client what only the instruction file of another says', async () => {
    const machine = aMachine()
    const cwd = join(machine.folder, 'shop')
    machine.put('shop/CLAUDE.md', '- Update the changelog.\n')
    const { scope } = await learning(thrice({ cwd }), machine)
    const isTold = async (client) => RULE.test((await machine.memory.getBrief(scope, { client })).text)
    expect([await isTold('claude-code'), await isTold('codex'), await isTold('gemini')]).toEqual([false, true, true])
    machine.put('shop/AGENTS.md', '- Update the changelog.\n')
    expect([await isTold('codex'), await isTold('gemini')]).toEqual([false, true])
  })

  it('merges a note with the lesson that says the same', async () => {
    const { machine, scope, lessons, brief } = await learning(thrice())
    const { noteId } = await machine.memory.addNote(
      { text: 'Update the changelog after each change.', author: 'agent' },
      scope,
    )
    expect(await lessons()).toMatchObject([{ noteIds: [noteId] }])
    expect(await brief()).toContain(
      '- (by an agent) Update the changelog after each change. (3 sessions, last 2026-03-03',
    )
    expect(await brief()).not.toContain('has asked for')
  })

  it("makes no rule of a retired keepit's words", async () => {
    const script = told('##keepit1.00##Always round prices down.', 0)
    const { machine, lessons } = await learning([script])
    expect(await lessons()).toHaveLength(1)
    const [{ markerId }] = await machine.memory.listKeepits(script.sessionId)
    await machine.memory.updateKeepit(script.sessionId, markerId, { retired: true })
    expect(await lessons()).toEqual([])
  })
})
