import { spawnSync } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, it } from 'vitest'
import { aMachine, CLI } from '../../testing/machine'
import { aSession, occurrences } from '../../testing/scripts'

const first = () =>
  aSession()
    .user('##keepit1.00##Prices are cents')
    .user('##keepit0.50##Prefer tabs')
    .work(60)
    .user('Now the refunds.')
    .assistant('Refunds are half done.')

function hook(machine, event, input = {}, env = {}) {
  const text =
    typeof input === 'string'
      ? input
      : JSON.stringify({ cwd: '/home/dev/shop', session_id: 'new', source: 'startup', ...input })
  const { status, stdout } = spawnSync(process.execPath, [CLI, 'hook', event], {
    env: { ...machine.env, ...env },
    input: text,
    encoding: 'utf8',
  })
  expect(status).toBe(0)
  return stdout && JSON.parse(stdout).hookSpecificOutput.additionalContext
}

it('briefs a new session on one that no hook saw end, as `carryover brief` shows it', async () => {
  const machine = aMachine()
  machine.write(first())
  await machine.memory.addNote({ text: 'Deploy on Tuesdays', author: 'agent' })
  const brief = hook(machine, 'session-start')
  expect(brief).toMatch(
    /recall_memory[^]*\(pinned\) Prices are cents \[\w{8}:1\][^]*\(by an agent\) Deploy on Tuesdays[^]*Refunds are half done[^]*## Recent sessions/,
  )
  expect([brief.length <= 10_000, occurrences(brief, '(pinned) Prices are cents')]).toEqual([true, 1])
  expect((await machine.run(['brief', '--project', '/home/dev/shop'])).stdout).toBe(brief)
})

it('never serves a ready brief that a note, a setting or a session has outdated', async () => {
  const [machine, script] = [aMachine(), first()]
  machine.write(script)
  hook(machine, 'session-end')
  await machine.memory.addNote({ text: 'A new note' })
  expect(hook(machine, 'session-start')).toContain('A new note')
  machine.write(script.user('And then?').assistant('All done now.'))
  expect(hook(machine, 'session-start')).toContain('All done now.')
  machine.write(aSession('cleared', { day: 14 }).user('Start over.').assistant('Started over.'))
  expect(hook(machine, 'session-start', { source: 'clear' })).toContain('Started over.')
  await machine.memory.updateConfig({ keepitDecay: { pinnedWeight: 0.5 } })
  expect(hook(machine, 'session-start')).toContain('(pinned) Prefer tabs')
})

it('gives a compacted session its own state back, and a resumed one nothing', () => {
  const machine = aMachine()
  for (const script of [first(), aSession('later', { day: 20 }).user('Something else.')]) machine.write(script)
  const own = { session_id: first().sessionId }
  expect(hook(machine, 'session-start', { ...own, source: 'compact' })).toMatch(
    /before it was compacted[^]*Prefer tabs[^]*Refunds are half done/,
  )
  for (const source of ['resume', 'fork']) expect(hook(machine, 'session-start', { ...own, source })).toBe('')
})

it('says how many pins did not fit', () => {
  const machine = aMachine()
  machine.write(
    aSession().user(
      Array.from({ length: 200 }, (_, i) => `##keepit1.00##Rule ${i} ${'is long '.repeat(10)}`).join('\n'),
    ),
  )
  const brief = hook(machine, 'session-start')
  expect(brief.length).toBeLessThanOrEqual(10_000)
  expect(brief).toContain(`${200 - occurrences(brief, '(pinned)')} more pins did not fit`)
})

it.each(['stop', 'pre-compact', 'session-end'])(
  'archives every project on a %s that names no transcript, unless it is a model call of its own',
  async (event) => {
    const machine = aMachine()
    for (const script of [first(), aSession('blog', { cwd: '/home/dev/blog' }).work(1)]) machine.write(script)
    const registered = async () => (await machine.memory.listSessions()).map((session) => session.registered)
    hook(machine, event, {}, { CARRYOVER_MODEL_CALL: '1' })
    expect(await registered()).toEqual([false, false])
    expect(hook(machine, event)).toBe('')
    expect(await registered()).toEqual([true, true])
  },
)

it('exits 0 on any failure, and logs it', () => {
  const machine = aMachine()
  hook(machine, 'session-start', 'not json')
  hook(machine, 'no-such-event')
  machine.put('memory/config.json', '{')
  hook(machine, 'stop')
  expect(readFileSync(join(machine.home, 'hooks.log'), 'utf8')).toMatch(
    /not a JSON object.*\n.*no such event.*\n.*config\.json/,
  )
  hook(machine, 'stop', {}, { CARRYOVER_HOME: '/dev/null/nowhere' })
})
