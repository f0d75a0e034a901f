import { mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, it } from 'vitest'
import { aMachine, SHOP } from '../../testing/machine'
import { aSession, section } from '../../testing/scripts'
import { serve } from '../../testing/server'

const working = (name, options) =>
  aSession(name, options)
    .user(`Work on the ${name}`)
    .edit(`src/${name}.ts`, 'a', 'b')
    .assistant(`The ${name} is half done.`)

it("tells this branch's last session, follows a change of branch, and gives parallel work a line", () => {
  const machine = aMachine()
  const cwd = join(machine.folder, 'shop')
  mkdirSync(join(cwd, '.git'), { recursive: true })
  machine.write(working('basket', { cwd, gitBranch: 'basket', day: 11 }))
  machine.write(working('footer', { cwd, gitBranch: 'footer', day: 11 }))
  machine.write(working('banner', { cwd, gitBranch: 'banner', day: 10 }))
  machine.write(
    aSession('script', { cwd, gitBranch: 'basket', day: 13 })
      .user('Sum up', { promptSource: 'sdk' })
      .assistant('Summed.'),
  )
  for (const [own, other] of [
    ['basket', 'footer'],
    ['footer', 'basket'],
  ]) {
    writeFileSync(join(cwd, '.git', 'HEAD'), `ref: refs/heads/${own}\n`)
    const brief = machine.hook('session-start', { cwd })
    expect(brief).toContain(`The ${own} is half done.`)
    expect(section(brief, 'Other recent work').split('\n\n')[0]).toMatch(
      new RegExp(`^- \\w{8} Work on the ${other} \\(.*, ${other}, 1 turn\\)\\. Changed: src/${other}\\.ts$`),
    )
  }
})

it('counts the open work that it leaves out, and shortens a long note', async () => {
  const machine = aMachine()
  const script = aSession().user('Plan the move')
  for (let i = 0; i < 9; i++) script.tool('TaskCreate', { subject: `Move table ${i}` }, `Task #${i} created`)
  await machine.synced(script.assistant('Planned.'))
  const { noteId } = await machine.memory.addNote({
    text: `Releases are cut by hand. ${'Then comes a step. '.repeat(400)}`,
  })
  await machine.memory.addNote({ text: 'Deploy on Tuesdays' })
  const brief = machine.hook('session-start')
  expect(section(brief, 'Open work')).toMatch(
    /^- \(pending\) Move table 0 .*\n(?:- .*\n){4}4 more open items did not fit/,
  )
  expect(brief).toContain('- Deploy on Tuesdays\n')
  expect(brief).toMatch(new RegExp(`- Releases are cut by hand.*… \\(in full: "carryover notes show ${noteId}"\\)`))
})

it('only counts a task list that the session left behind, and tells no bare go-ahead', async () => {
  const script = aSession()
    .user('Plan the move')
    .tool('TaskCreate', { subject: 'Move the tables' }, 'Task #1 created')
    .tool('ExitPlanMode', { plan: '# Move all tables' }, 'User has approved your plan.')
    .assistant('Planned.')
  const late = { timestamp: '2026-03-12T20:00:00.000Z' }
  for (const words of ['Now the footer', 'And the header']) script.user(words, late).assistant('It is done.', late)
  const machine = await aMachine().synced(script)
  const brief = machine.hook('session-start')
  expect([section(brief, 'Open work'), /^Left out: .*/m.exec(brief)[0]]).toEqual([
    '',
    'Left out: 1 open item ("carryover journal").',
  ])
  expect([brief.includes('Approved'), (await machine.run(['journal', '--all'])).stdout.includes('Approved')]).toEqual([
    false,
    true,
  ])
})

it("only counts what is open on another branch, and quotes no output style's frame", () => {
  const machine = aMachine()
  const cwd = join(machine.folder, 'shop')
  mkdirSync(join(cwd, '.git'), { recursive: true })
  writeFileSync(join(cwd, '.git', 'HEAD'), 'ref: refs/heads/basket\n')
  machine.write(
    working('basket', { cwd, gitBranch: 'basket', day: 11 }).assistant('`★ Insight ──────────`\nTotals round once.'),
  )
  machine.write(
    working('footer', { cwd, gitBranch: 'footer' })
      .tool('TaskCreate', { subject: 'Link the imprint' }, 'Task #1 created')
      .assistant('Listed.'),
  )
  const brief = machine.hook('session-start', { cwd })
  expect([section(brief, 'Open work'), /^Left out: .*/m.exec(brief)[0]]).toEqual([
    '',
    'Left out: 1 open item ("carryover journal").',
  ])
  expect(brief).toContain('Answer: Totals round once.')
})

it('gives the page the same text as the hook, while a session waits to be archived', async () => {
  const machine = await aMachine().synced(working('basket', { day: 11 }))
  const { api } = await serve(machine)
  machine.write(working('footer'))
  const { text } = await api.getBrief({ query: { projectId: SHOP } })
  expect(text).toContain('The footer is half done.')
  expect(machine.hook('session-start')).toBe(text)
})

it('says that an older installation lacks recall, until it is installed again', async () => {
  const machine = await aMachine().synced(working('basket'))
  await machine.run(['install'])
  const path = join(machine.folder, 'claude', 'settings.json')
  const { SessionStart, Stop } = JSON.parse(readFileSync(path, 'utf8')).hooks
  writeFileSync(path, JSON.stringify({ hooks: { SessionStart, Stop } }))
  expect(machine.hook('session-start')).toContain('Recall at prompts and failed commands is not installed')
  await machine.run(['install'])
  expect(machine.hook('session-start')).not.toContain('not installed')
})

const leftFailing = (options) =>
  aSession('basket', { day: 11, gitBranch: 'basket', ...options })
    .user('Work on the basket')
    .edit('src/basket.ts', 'a', 'b')
    .run('npm test', 'FAIL src/basket.test.ts > rounds once\nTests  1 failed | 2 passed (3)', true)
    .assistant(`The basket is half done. ${'It has another part that is told at some length. '.repeat(20)}`)

it('tells the last session in two lines, and how its files stood only while nothing has moved them on', () => {
  const machine = aMachine()
  const cwd = join(machine.folder, 'shop')
  mkdirSync(join(cwd, '.git'), { recursive: true })
  function toldOn(branch) {
    writeFileSync(join(cwd, '.git', 'HEAD'), `ref: refs/heads/${branch}\n`)
    return /## The last session[^]*(?=\n<!--)/.exec(machine.hook('session-start', { cwd }))[0].split('\n')
  }
  machine.write(leftFailing({ cwd }))
  const exchange = expect.stringMatching(
    /^- Last request \[\w{8}:1\]: "Work on the basket" Answer: The basket is half done\. .*\. …$/,
  )
  expect(toldOn('basket')).toEqual([
    expect.stringMatching(/^## The last session: Work on the basket \(\w{8}, 2026-03-11, basket, 1 turn\)$/),
    exchange,
    expect.stringMatching(/^- `npm test` failed.*rounds once.*Not committed.*basket\.ts$/),
  ])
  expect(toldOn('fresh')).toEqual([expect.stringContaining('on another branch'), exchange])
  machine.write(working('footer', { cwd, gitBranch: 'footer', day: 12 }))
  expect(toldOn('basket')).toEqual([expect.stringContaining('session on this branch: Work on the basket'), exchange])
})

it('gives the commands for one purpose a line, and counts a kind that is seldom run', async () => {
  const running = (i) => {
    const script = working(`part${i}`, { day: 1 + i })
      .user('Check it')
      .run('npm test', '3 passed')
    return (i < 2 ? script.run('npm run test:e2e', '3 passed').run('npm run build', 'built') : script).assistant(
      'Fine.',
    )
  }
  const machine = await aMachine().synced(...Array.from({ length: 9 }, (_, i) => running(i)))
  expect(section(machine.hook('session-start'), 'Commands that have passed').split('\n\n').slice(0, 2).join('\n')).toBe(
    '- Tests: `npm test` (9 sessions), `npm run test:e2e` (2 sessions)\nLeft out: 1 command ("carryover lessons").',
  )
})

it('tells the work behind a closing "commit and push", and that request itself where it is unfinished', () => {
  const committing = () =>
    working('basket').user('commit and push').run('git commit -am "Add basket"', '[main 1234567] Add basket')
  function toldOf(script) {
    const machine = aMachine()
    machine.write(script)
    return /## The last session[^]*(?=\n<!--)/.exec(machine.hook('session-start'))[0].split('\n').slice(1)
  }
  expect(toldOf(committing().assistant('Committed.'))).toEqual([
    expect.stringMatching(
      /^- Last change before its closing commit \[\w{8}:1\]: "Work on the basket" Answer: The basket is half done\.$/,
    ),
    expect.stringContaining('Not pushed: 1234567'),
  ])
  expect(toldOf(committing().run('git push', 'main -> main').assistant('Pushed.'))).toEqual([
    expect.stringMatching(/half done\. \(Last commit \[2\]: 1234567 Add basket \(on main, pushed\)\)$/),
  ])
  expect(toldOf(committing())[0]).toMatch(/^- Last request \[\w{8}:2\], not finished: "commit and push"/)
})

it('tells a bare "yes" with the request before it', () => {
  const machine = aMachine()
  machine.write(working('basket').user('yes').assistant('The rest is done too.'))
  expect(machine.hook('session-start')).toContain('"yes" (after "Work on the basket") Answer: The rest is done too.')
})

it("keeps a glob's stars, and names a worktree's files as the project's", () => {
  const machine = aMachine()
  machine.write(
    aSession('beside', { gitBranch: 'footer' })
      .user('Move the footer')
      .edit('.claude/worktrees/a/src/footer.ts', 'a', 'b')
      .assistant('Moved.'),
  )
  const late = { timestamp: '2026-03-12T20:00:00.000Z' }
  machine.write(working('basket').assistant('**Only** `src/**/*.test.ts` and lib/**/a.ts are run now.', late))
  const brief = machine.hook('session-start')
  expect(brief).toContain('Only `src/**/*.test.ts` and lib/**/a.ts are run now.')
  expect(brief).toContain('Changed: src/footer.ts\n')
})

it('only counts a session beside the last one that changed nothing', () => {
  const machine = aMachine()
  const cwd = join(machine.folder, 'shop')
  mkdirSync(join(cwd, '.git'), { recursive: true })
  writeFileSync(join(cwd, '.git', 'HEAD'), 'ref: refs/heads/basket\n')
  machine.write(working('basket', { cwd, gitBranch: 'basket' }))
  machine.write(
    aSession('talk', { cwd, gitBranch: 'footer' })
      .user('What is in the footer?')
      .assistant('Links.')
      .user('Which ones?')
      .assistant('Two.'),
  )
  const brief = machine.hook('session-start', { cwd })
  expect([brief.includes('in the footer'), brief.includes('Left out: 1 parallel session')]).toEqual([false, true])
})

it('gives four habits at most, and every rule that was stated as lasting', async () => {
  const habits = [
    'bump the changelog entry',
    'regenerate the lockfile hashes',
    'squash fixup commits first',
    'notify staging channel owners',
    'rebuild translated string tables',
    'refresh golden screenshot baselines',
  ]
  const asking = (i) =>
    habits.reduce(
      (script, habit) => script.user(habit).edit('src/a.ts', 'a', 'b').assistant('Done.'),
      working(`part${i}`, { day: 1 + i }),
    )
  const stating = working('rule', { day: 1 })
    .user('Never round prices before the tax.')
    .edit('src/a.ts', 'a', 'b')
    .assistant('Done.')
  const brief = (await aMachine().synced(stating, ...[0, 1, 2, 3, 4].map(asking))).hook('session-start')
  expect(habits.filter((habit) => brief.includes(`- "${habit}"`))).toHaveLength(4)
  expect(brief).toMatch(/- "Never round prices before the tax\."[^]*Left out: 2 rules/)
})
