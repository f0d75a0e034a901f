import {
  appendFileSync,
  copyFileSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  truncateSync,
  utimesSync,
  writeFileSync,
} from 'node:fs'
import { dirname, join } from 'node:path'
import { gunzipSync, gzipSync } from 'node:zlib'
import { describe, expect, it } from 'vitest'
import { aMachine, SHOP } from '../testing/machine'
import { aSession } from '../testing/scripts'

const zcat = (path) => gunzipSync(readFileSync(path)).toString()

describe('the archive', () => {
  it('outlives its source, byte for byte, an unfinished line included', async () => {
    const machine = aMachine()
    const script = aSession().work(3)
    appendFileSync(machine.write(script), '{"type":"us')
    await machine.memory.sync()
    rmSync(machine.claudeDir, { recursive: true })
    expect(await machine.memory.sync()).toMatchObject({ unchanged: 1, failed: [] })
    expect(await machine.raw(script)).toBe(`${script.jsonl()}{"type":"us`)
    expect(zcat(machine.archiveOf(script))).toBe(await machine.raw(script))
    expect(await machine.memory.listSessions()).toMatchObject([{ registered: true, onDisk: false, turnCount: 3 }])
  })

  it('appends what is new, and leaves the rest of its bytes alone', async () => {
    const script = aSession().work(30)
    const machine = await aMachine().synced(script)
    const before = readFileSync(machine.archiveOf(script))
    machine.write(script.work(1, 'late'))
    expect((await machine.memory.sync()).updated).toEqual([script.sessionId])
    expect(readFileSync(machine.archiveOf(script)).subarray(0, before.length)).toEqual(before)
    expect(zcat(machine.archiveOf(script))).toBe(script.jsonl())
  })

  it('changes nothing for a source that was touched, cut short or emptied', async () => {
    const script = aSession().work(30)
    const machine = await aMachine().synced(script)
    for (const size of [Buffer.byteLength(script.jsonl()), 40_000, 0]) {
      truncateSync(machine.write(script), size)
      expect(await machine.memory.sync()).toMatchObject({ updated: [], unchanged: 1 })
    }
    expect(await machine.raw(script)).toBe(script.jsonl())
  })

  it.each([
    ['shorter', () => aSession().user('other').jsonl()],
    ['longer', () => aSession().work(40, 'other').jsonl()],
    ['the same at both ends', (jsonl) => jsonl.replace('module15', 'MODULE15')],
  ])('keeps the old generation of a source that was rewritten %s', async (_, rewrite) => {
    const script = aSession().work(30)
    const machine = await aMachine().synced(script)
    writeFileSync(machine.write(script), rewrite(script.jsonl()))
    expect((await machine.memory.sync()).warnings[0].message).toContain('--generation 1')
    expect([await machine.raw(script, 1), await machine.raw(script)]).toEqual([script.jsonl(), rewrite(script.jsonl())])
  })

  it('after a crash, adopts a sound member that the manifest lacks and sets a torn one aside', async () => {
    const script = aSession().work(2)
    const machine = await aMachine().synced(script)
    const known = script.jsonl().length
    const torn = gzipSync('half of this '.repeat(9)).subarray(0, -6)
    appendFileSync(
      machine.archiveOf(script),
      Buffer.concat([gzipSync(script.work(1, 'late').jsonl().slice(known)), torn]),
    )
    rmSync(machine.claudeDir, { recursive: true })
    const { warnings } = await machine.memory.sync()
    expect(readFileSync(/set aside as (.+)\./.exec(warnings[0].message)[1])).toEqual(torn)
    expect(zcat(machine.archiveOf(script))).toBe(script.jsonl())
    expect((await machine.memory.listSessions())[0].turnCount).toBe(3)
  })

  it('is found again without its manifest, and copied again if it is itself lost', async () => {
    const [first, second] = [aSession('a').work(1), aSession('b').work(1)]
    const machine = await aMachine().synced(first, second)
    for (const path of [
      machine.write(first),
      machine.archiveOf(second),
      machine.manifestPath,
      dirname(machine.entryPath(first)),
    ])
      rmSync(path, { recursive: true })
    expect((await machine.memory.sync()).added).toHaveLength(2)
    rmSync(machine.archiveOf(second))
    await machine.memory.sync()
    expect([await machine.raw(first), await machine.raw(second)]).toEqual([first.jsonl(), second.jsonl()])
  })

  it('holds side files and loose subagents, and their past when they are rewritten', async () => {
    const machine = aMachine()
    const script = aSession().work(1)
    const side = `claude/projects/${SHOP}/${script.sessionId}/tool-results/a.txt`
    machine.put(side, 'first')
    machine.put(`claude/projects/${SHOP}/agent-1.jsonl`, aSession().user('sub', { isSidechain: true }).jsonl())
    await machine.synced(script)
    for (const content of ['first, grown', 'fir', 'second']) {
      machine.put(side, content)
      await machine.memory.sync()
    }
    const copy = (name) => readFileSync(join(dirname(machine.archiveOf(script)), script.sessionId, name), 'utf8')
    expect([copy('tool-results/a.txt'), copy('tool-results/a.txt.g1')]).toEqual(['second', 'first, grown'])
    expect(copy('subagents/agent-1.jsonl')).toContain('"sub"')
    expect(await machine.memory.listSessions()).toHaveLength(1)
  })

  it('is closed to other users', async () => {
    const { home, memory } = await aMachine().synced(aSession().work(1))
    await memory.createVersion(aSession().sessionId, { mode: 'uniform' })
    const modes = ['', ...readdirSync(home, { recursive: true })]
      .map((name) => statSync(join(home, name)))
      .map((info) => `${info.isFile()} ${(info.mode & 0o777).toString(8)}`)
    expect(new Set(modes)).toEqual(new Set(['false 700', 'true 600']))
  })
})

describe('sync', () => {
  it('skips what is no session, and goes on past what fails', async () => {
    const machine = aMachine()
    machine.put(`claude/projects/${SHOP}/empty.jsonl`, '')
    machine.put(`claude/projects/${SHOP}/titles.jsonl`, '{"type":"summary","summary":"x"}\n')
    machine.put(`claude/projects/${SHOP}/bad.jsonl.gz`, gzipSync('x'.repeat(99)).subarray(0, 14))
    machine.write(aSession().work(1))
    const { added, skipped, failed } = await machine.memory.sync()
    expect([added.length, skipped.map(({ reason }) => reason), failed.map(({ code }) => code)]).toEqual([
      1,
      ['it is empty', 'it holds no messages'],
      ['NOT_A_TRANSCRIPT'],
    ])
  })

  it('takes one id in two folders as one session, and settles', async () => {
    const machine = aMachine()
    const script = aSession().work(1)
    utimesSync(machine.write(script, '-z-old'), 1, 1)
    machine.write(script.work(1, 'late'))
    await machine.memory.sync()
    expect(await machine.memory.sync()).toMatchObject({ added: [], updated: [] })
    expect(await machine.memory.listSessions()).toMatchObject([{ turnCount: 2 }])
  })

  it('leaves excluded projects alone, by id or folder', async () => {
    const machine = aMachine()
    machine.put('memory/config.json', JSON.stringify({ excludedProjects: ['/home/dev/secret', '-home-dev-other'] }))
    await machine.synced(
      aSession('a').work(1),
      aSession('b', { cwd: '/home/dev/secret' }).work(1),
      aSession('c', { cwd: '/home/dev/other' }).work(1),
    )
    expect(readdirSync(join(machine.home, 'projects'))).toEqual([SHOP])
  })

  it('keeps keepit ids as the session grows', async () => {
    const script = aSession().user('##keepit1##a\n\n##keepit1##a')
    const machine = await aMachine().synced(script)
    const ids = () =>
      JSON.parse(readFileSync(machine.entryPath(script))).session.keepitMarkers.map(({ markerId }) => markerId)
    const before = ids()
    await machine.synced(script.user('##keepit.5##b'))
    expect([ids().slice(0, 2), new Set(ids()).size]).toEqual([before, 3])
  })

  it('adds a gzipped transcript from anywhere, under the project that its records name', async () => {
    const machine = aMachine()
    const script = aSession().work(1)
    expect(
      (await machine.memory.addFiles([machine.put('my backups/月曜.jsonl.gz', gzipSync(script.jsonl()))])).added,
    ).toEqual([script.sessionId])
    expect(zcat(machine.archiveOf(script))).toBe(script.jsonl())
  })

  it('is not fooled by an id that objects have already', async () => {
    const { memory } = await aMachine().synced(
      aSession('a').work(1),
      aSession('b', { sessionId: 'constructor' }).work(1),
    )
    expect((await memory.showSession('constructor')).turns).toHaveLength(1)
    await expect(memory.showSession('toString')).rejects.toMatchObject({ code: 'SESSION_NOT_FOUND' })
  })
})

describe('the manifest', () => {
  it('loses nothing to three processes at once', async () => {
    const machine = aMachine()
    const scripts = Array.from({ length: 24 }, (_, i) => aSession(`s${i}`).work(2))
    const paths = scripts.map((script) => machine.write(script))
    const runs = await Promise.all([
      machine.run(['sync']),
      machine.run(['add', ...paths.toReversed()]),
      machine.run(['sync']),
    ])
    expect(runs.map(({ code }) => code)).toEqual([0, 0, 0])
    expect((await machine.memory.listSessions()).filter(({ registered }) => registered)).toHaveLength(24)
    for (const script of scripts) expect(zcat(machine.archiveOf(script))).toBe(script.jsonl())
  })

  it.each([
    ['{"version": "2.0', 'MANIFEST_CORRUPTION'],
    ['{"version": "2.0.0"}', 'MANIFEST_CORRUPTION'],
    ['{"version": "3.1.0"}', 'FORMAT_TOO_NEW'],
  ])('is never overwritten when it holds %j, and stops no other project', async (content, code) => {
    const script = aSession().work(1)
    const machine = await aMachine().synced(script)
    await machine.memory.updateProjectSettings(SHOP, { keepitDecayEnabled: true })
    machine.write(script.work(1))
    writeFileSync(machine.manifestPath, content)
    machine.write(aSession('b', { cwd: '/home/dev/other' }).work(1))
    expect(await machine.memory.sync()).toMatchObject({ added: [aSession('b').sessionId], failed: [{ code }] })
    expect(readFileSync(machine.manifestPath, 'utf8')).toBe(content)

    copyFileSync(machine.manifestPath.replace('.json', '.previous.json'), machine.manifestPath)
    expect(await machine.memory.sync()).toMatchObject({ updated: [script.sessionId], failed: [] })
  })

  it("is not blocked by a dead owner's lock", async () => {
    const machine = await aMachine().synced(aSession().work(1))
    let held
    const { Store } = await import('../store/store')
    await new Store(machine.home).lock(
      `project ${SHOP}`,
      async () => ([held] = readdirSync(join(machine.home, 'locks'))),
    )
    const lock = join(machine.home, 'locks', held)
    mkdirSync(lock)
    utimesSync(lock, 1, 1)
    await machine.synced(aSession('b').work(1))
    expect([
      (await machine.memory.listSessions()).filter(({ registered }) => registered).length,
      existsSync(lock),
    ]).toEqual([2, false])
  })
})
