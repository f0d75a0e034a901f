// Which folders are one project, and which are not.
import { execFileSync } from 'node:child_process'
import { mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, it } from 'vitest'
import { projectIdOf } from '../../store/project-ids'
import { aMachine } from '../../testing/machine'
import { aSession } from '../../testing/scripts'
import { isSameRemote, normalizeRemote, spellingsOf } from './remotes'

function aHome() {
  const machine = aMachine()
  const git = (cwd, ...args) =>
    execFileSync('git', ['-c', 'user.name=dev', '-c', 'user.email=dev@example.com', ...args], {
      cwd,
      env: machine.env,
      stdio: 'pipe',
    })
  function folder(name) {
    mkdirSync(join(machine.folder, name), { recursive: true })
    return join(machine.folder, name)
  }
  function repository(name, remote) {
    const path = folder(name)
    git(path, 'init')
    git(path, 'commit', '--allow-empty', '-m', 'Start')
    if (remote) git(path, 'remote', 'add', 'origin', remote)
    return path
  }
  function worktree(main, name) {
    git(main, 'worktree', 'add', '--detach', join(machine.folder, name))
    return join(machine.folder, name)
  }
  const pin = (cwd, word) => machine.write(aSession(word, { cwd }).user(`##keepit1.00##${word}`).assistant('Noted.'))
  const pinsAt = (cwd) => {
    const brief = machine.hook('session-start', {
      cwd,
      transcript_path: join(machine.claudeDir, 'projects', projectIdOf(cwd), 'new.jsonl'),
    })
    return (brief.match(/(?<=\(pinned\) )\w+/g) ?? []).sort()
  }
  async function pinsOfPair(one, other) {
    pin(one, 'one')
    pin(other, 'other')
    await machine.memory.sync()
    return [pinsAt(one), pinsAt(other)]
  }
  return { machine, git, folder, repository, worktree, pin, pinsAt, pinsOfPair }
}

const APART = [['one'], ['other']]
const JOINED = [
  ['one', 'other'],
  ['one', 'other'],
]

it.each([
  ['acme-api', 'acme/api'],
  ['商店', '博客'],
])('keeps %s apart from %s, which Claude Code files under the same name', async (...names) => {
  const { machine, folder, pinsOfPair } = aHome()
  const [one, other] = names.map(folder)
  expect(await pinsOfPair(one, other)).toEqual(APART)
  await machine.run(['remember', 'Only here'], { cwd: other })
  for (const [cwd, word] of [
    [one, 'one'],
    [other, 'other'],
  ]) {
    const json = async (...args) => JSON.parse((await machine.run([...args, '--json'], { cwd })).stdout)
    const { sessionId } = aSession(word)
    expect(await json('sessions')).toMatchObject([{ sessionId }])
    expect((await json('search', 'noted')).hits).toMatchObject([{ sessionId }])
    expect(await json('notes')).toHaveLength(cwd === other ? 1 : 0)
    await machine.run(['compose', '--last', '1', '--resume'], { cwd })
  }
  expect(readdirSync(join(machine.claudeDir, 'projects'))).toEqual([projectIdOf(one)])
  expect(readdirSync(join(machine.claudeDir, 'projects', projectIdOf(one)))).toHaveLength(4)
})

it('keeps such folders apart before anything is archived, and while one has no sessions', async () => {
  const { machine, folder, pin, pinsAt } = aHome()
  const [one, other] = ['acme-api', 'acme/api'].map(folder)
  pin(one, 'one')
  expect((await machine.run(['sessions', '--json'], { cwd: other })).stdout.trim()).toBe('[]')
  expect(pinsAt(other)).toEqual([])
  machine.hook('stop', { cwd: other, transcript_path: pin(other, 'other') })
  expect([pinsAt(one), pinsAt(other)]).toEqual(APART)
})

it('joins nothing by a repository of dotfiles, or by one that ignores the folders', async () => {
  for (const name of ['.', 'code']) {
    const { machine, folder, repository, pinsOfPair } = aHome()
    repository(name)
    if (name === 'code') machine.put('code/.gitignore', '*\n')
    expect(await pinsOfPair(folder(`${name}/a`), folder(`${name}/b`)), name).toEqual(APART)
  }
})

it("takes no comment in git's config for a remote", async () => {
  const { repository, pinsOfPair } = aHome()
  const pair = ['a', 'b'].map((name) => repository(name, `https://git.example/dev/${name}.git`))
  for (const config of pair.map((path) => join(path, '.git/config')))
    writeFileSync(
      config,
      readFileSync(config, 'utf8').replace('\turl =', '\t# url = https://git.example/starter.git\n\turl ='),
    )
  expect(await pinsOfPair(...pair)).toEqual(APART)
})

it.each([
  ['git@github.com:Acme/Shop.git', 'https://github.com/acme/shop/', true],
  ['ssh://git@ssh.github.com:443/acme/shop.git', 'https://token@www.github.com/acme/shop', true],
  ['git@ssh.dev.azure.com:v3/acme/retail/till', 'https://acme@dev.azure.com/acme/retail/_git/till', true],
  ['https://acme.visualstudio.com/DefaultCollection/_git/till', 'git@ssh.dev.azure.com:v3/acme/till/till', true],
  ['ssh://git@bitbucket.example:7999/retail/stock.git', 'https://bitbucket.example/scm/retail/stock.git', true],
  ['https://github.com/scm/shop', 'https://github.com/shop', false],
  ['https://github.com/acme/shop', 'https://gitlab.com/acme/shop', false],
  ['https://dev.azure.com/acme/retail/_git/till', 'https://dev.azure.com/acme/stock/_git/till', false],
])('says whether %s and %s are one remote: %s', (a, b, isSame) => {
  const [one, other] = [a, b].map(normalizeRemote)
  expect([isSameRemote(one, other), spellingsOf(other).includes(one.toLowerCase())]).toEqual([isSame, isSame])
})

it('joins clones of one remote that is written two ways, also when it is added later', async () => {
  const { machine, git, repository, pinsAt, pinsOfPair, pin } = aHome()
  const [one, other] = [repository('a', 'git@github.com:Acme/Shop.git'), repository('b')]
  expect(await pinsOfPair(one, other)).toEqual(APART)
  git(other, 'remote', 'add', 'upstream', 'https://github.com/acme/shop')
  pin(other, 'other')
  await machine.memory.sync()
  expect([pinsAt(one), pinsAt(other)]).toEqual(JOINED)
})

it('joins a worktree or subfolder that was removed before the first sync', async () => {
  const { machine, folder, repository, worktree, pin, pinsAt } = aHome()
  const shop = repository('shop')
  machine.put('shop/.gitignore', '.claude/\n')
  const gone = { tax: worktree(shop, 'shop/.claude/worktrees/tax'), api: folder('shop/packages/api') }
  for (const [word, cwd] of Object.entries(gone)) {
    pin(cwd, word)
    rmSync(cwd, { recursive: true })
  }
  await machine.memory.sync()
  expect(pinsAt(shop)).toEqual(['api', 'tax'])
})

it("briefs a checkout on its worktree's session, where Claude Code has a folder for it with no session", async () => {
  const { machine, repository, worktree, pin, pinsAt } = aHome()
  const shop = repository('shop')
  const cwd = worktree(shop, 'shop-tax')
  machine.put(`claude/projects/${projectIdOf(shop)}/memory/MEMORY.md`, '')
  machine.hook('stop', { cwd, transcript_path: pin(cwd, 'tax') })
  rmSync(cwd, { recursive: true })
  await machine.memory.sync()
  expect(pinsAt(shop)).toEqual(['tax'])
})

it('links a moved repository before any session has started there', async () => {
  const { machine, repository, pin, pinsAt } = aHome()
  const [old, cwd] = [repository('old'), join(machine.folder, 'new')]
  pin(old, 'old')
  await machine.memory.sync()
  renameSync(old, cwd)
  expect(await machine.run(['projects', 'link', old], { cwd })).toMatchObject({ code: 0 })
  expect(pinsAt(cwd)).toEqual(['old'])
})
