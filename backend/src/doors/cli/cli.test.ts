import { execFileSync, spawnSync } from 'node:child_process'
import { existsSync, mkdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { estimateTokens } from '@carryover/shared'
import { describe, expect, it } from 'vitest'
import { aMachine, CLI } from '../../testing/machine'
import { aSession } from '../../testing/scripts'

const script = aSession().title('Tidy up').work(20)
const id = script.sessionId.slice(0, 8)

describe('usage', () => {
  it('shows an example in the help of every command', async () => {
    const { run } = aMachine()
    const commands = [
      ...(await run(['--help'])).stdout
        .split('Commands:')[1]
        .split('Examples:')[0]
        .matchAll(/^ {2}([a-z]+)/gm),
    ].map(([, name]) => name)
    expect(commands).toEqual(
      expect.arrayContaining(['serve', 'sync', 'add', 'sessions', 'show', 'compress', 'compose']),
    )
    for (const name of commands.filter((name) => name !== 'help'))
      expect((await run([name, '--help'])).stdout).toContain(`Examples:\n  carryover ${name}`)
    expect((await run(['--version'])).stdout).toMatch(/^\d+\.\d+\.\d+\n$/)
  })

  it.each([
    [['synk'], /no command "synk"/],
    [['compress'], /missing required argument/],
    [['compress', 'x', '--budget', 'lots'], /8000, 8k or 8,000/],
    [['compress', 'x', '--budget', '1k', '--ratio', '5'], /cannot be used with/],
    [['compose', 'a.jsonl'], /carryover add/],
    [['show', 'x:1', '--raw'], /whole file/],
  ])('exits 2 for %j', async (args, message) => {
    expect(await aMachine().run(args)).toEqual({ code: 2, stdout: '', stderr: expect.stringMatching(message) })
  })

  it('takes finding nothing as a message, and says where it looked', async () => {
    const { run, claudeDir } = aMachine()
    for (const args of [['sync'], ['sessions', '--all']]) {
      const { code, stdout, stderr } = await run(args)
      expect([code, stdout + stderr]).toEqual([0, expect.stringContaining(claudeDir)])
    }
  })

  it.each([
    ['{"redactSecrets": "no"}', /config.json: redactSecrets/],
    ['{"redactSecret": false}', /redactSecret: No such field/],
    ['{,}', /not valid JSON/],
  ])('names what is wrong with the config %s', async (content, message) => {
    const machine = aMachine()
    machine.put('memory/config.json', content)
    expect(await machine.run(['sync'])).toMatchObject({ code: 1, stderr: expect.stringMatching(message) })
  })
})

describe('compress', () => {
  it('needs no store for a file, and warns on standard error', async () => {
    const machine = aMachine()
    const { code, stdout, stderr } = await machine.run([
      'compress',
      machine.put('a.jsonl', `oops\n${script.jsonl()}`),
      '--budget',
      '1,000',
    ])
    expect([code, stderr, existsSync(machine.home)]).toEqual([
      0,
      'warning: Line 1 is not valid JSON and was passed over.\n',
      false,
    ])
    expect(estimateTokens(stdout)).toBeLessThanOrEqual(1000)
  })

  it.each([
    ['', /empty/],
    ['a,b\n', /not a Claude Code transcript/],
  ])('refuses the file %j in plain words', async (content, message) => {
    const machine = aMachine()
    expect(await machine.run(['compress', machine.put('a.jsonl', content)])).toEqual({
      code: 1,
      stdout: '',
      stderr: expect.stringMatching(message),
    })
  })

  it('registers a session on first use, and keeps each version', async () => {
    const machine = aMachine()
    machine.write(script)
    expect((await machine.run(['compress', id, '--budget', '1k'])).stdout).toContain(`version=${id}/v001`)
    expect(await machine.json('compress', id, '--out', 'v.md')).toMatchObject({
      versionId: 'v002',
      file: expect.stringMatching(/^v002_tiered-standard_\dk$/),
    })
    expect(readFileSync(join(machine.folder, 'v.md'), 'utf8')).toContain('# Tidy up')
  })

  it('replaces its own earlier output, but never a transcript or an archive', async () => {
    const machine = await aMachine().synced(script)
    for (const path of [machine.write(script), machine.archiveOf(script)]) {
      const before = readFileSync(path)
      for (const args of [['compress', id], ['compose', id], ['backup']])
        expect(await machine.run([...args, '--out', path])).toMatchObject({
          code: 2,
          stderr: expect.stringContaining('not overwritten'),
        })
      expect(readFileSync(path)).toEqual(before)
    }
    for (const size of [['--clean'], ['--budget', '1k'], ['--clean']])
      expect((await machine.run(['compress', id, ...size, '--format', 'jsonl', '--out', 'v.jsonl'])).code).toBe(0)
  })
})

describe('show', () => {
  it('expands a reference, and names the turns that there are', async () => {
    const { run } = await aMachine().synced(script)
    const { stdout } = await run(['show', `${id}:2-3`])
    expect([stdout.match(/^\[\d+\]/gm), stdout.includes('30\texport const scale2')]).toEqual([['[2]', '[3]'], true])
    expect(await run(['show', `${id}:99`])).toMatchObject({ code: 1, stderr: expect.stringContaining('1 to 20') })
  })

  it('masks, but for --raw and where the config says not to', async () => {
    const leaky = aSession().user('DB_PASSWORD=swordfish')
    const { run, put, entryPath } = await aMachine().synced(leaky)
    expect((await run(['show', id])).stdout + readFileSync(entryPath(leaky))).not.toContain('swordfish')
    expect((await run(['show', id, '--raw'])).stdout).toBe(leaky.jsonl())
    put('memory/config.json', '{"redactSecrets": false}')
    expect((await run(['show', id])).stdout).toContain('swordfish')
  })

  it('lists the candidates for an ambiguous prefix', async () => {
    const { run } = await aMachine().synced(
      aSession('a', { sessionId: 'abc1' }).work(1),
      aSession('b', { sessionId: 'abc2' }).work(1),
    )
    expect(await run(['show', 'abc'])).toMatchObject({ code: 1, stderr: expect.stringContaining('abc1, abc2') })
  })

  it('ends quietly when its reader has seen enough', async () => {
    const { env } = await aMachine().synced(aSession().work(400))
    const { status, stderr } = spawnSync(
      'bash',
      ['-c', `set -o pipefail; "$0" "$1" show ${id} --raw | head -1`, process.execPath, CLI],
      { env, encoding: 'utf8' },
    )
    expect([status, stderr]).toEqual([0, ''])
  })
})

describe('compose', () => {
  it("takes the last sessions of the repository's worktrees and subfolders, and resumes them here", async () => {
    const machine = aMachine()
    const [shop, tree, sub] = ['shop', 'tree', 'shop/api'].map((name) => join(machine.folder, name))
    mkdirSync(sub, { recursive: true })
    const git = (...args) =>
      execFileSync('git', ['-c', 'user.name=a', '-c', 'user.email=a@example.com', ...args], {
        cwd: shop,
        env: machine.env,
        stdio: 'ignore',
      })
    for (const args of [['init'], ['commit', '--allow-empty', '-m', 'a'], ['worktree', 'add', tree]]) git(...args)
    for (const [day, cwd] of [shop, shop, tree, sub, '/elsewhere'].entries())
      machine.write(
        aSession(`s${day}`, { day: day + 1, cwd })
          .title(`Day ${day}`)
          .work(9),
      )

    const { stdout } = await machine.run(['compose', '--last', '3', '--budget', '3k'], { cwd: shop })
    expect(stdout.match(/^# Day \d/gm)).toEqual(['# Day 1', '# Day 2', '# Day 3'])
    const resumed = await machine.run(['compose', '--last', '1', '--resume'], { cwd: shop })
    const [, sessionId] = /^claude --resume ([\w-]{36})\n$/.exec(resumed.stdout)
    expect(
      readFileSync(join(machine.claudeDir, 'projects', shop.replace(/\W|_/g, '-'), `${sessionId}.jsonl`), 'utf8'),
    ).toContain('# Day 3')
  })

  it('takes a share and a version after an id', async () => {
    const other = aSession('b').work(20)
    const machine = await aMachine().synced(script, other)
    await machine.run(['compress', id, '--budget', '900'])
    const { components } = await machine.json('compose', `${id}/v001`, `${other.sessionId}=2k`)
    expect(components).toMatchObject([{ versionId: 'v001' }, { tokenAllocation: 2000 }])
  })

  it('says what to do outside any project', async () => {
    const { run } = await aMachine().synced(script)
    expect(await run(['compose'])).toMatchObject({ code: 1, stderr: expect.stringContaining('--project or --all') })
    expect((await run(['compose', '--project', '/home/dev/shop'])).stdout).toContain('# Tidy up')
  })
})
