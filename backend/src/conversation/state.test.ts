import { describe, expect, it } from 'vitest'
import { aSession, read } from '../testing/scripts'
import { liveTurns } from './conversation'
import { closingReply, stateOf } from './state'

const begun = () => aSession().user('Round the tax once')
async function stateAfter(script) {
  const conversation = await read(script)
  return stateOf(liveTurns(conversation), conversation)
}
const filesAfter = async (script, field = 'status') =>
  Object.fromEntries((await stateAfter(script)).files.map((file) => [file.path, file[field]]))
const COMMITTED = '[fix/tax 9c41e7a] Round tax once\n 1 file changed'

describe('files', () => {
  it.each([
    ['git rm src/tax.ts', { 'src/tax.ts': 'deleted' }],
    ['cd src && rm -f tax.ts', { 'src/tax.ts': 'deleted' }],
    ['rm -rf src/ node_modules dist /tmp/x', { 'src/tax.ts': 'deleted' }],
    ['rm src/*.ts', { 'src/tax.ts': 'deleted' }],
    ['git mv src/tax.ts src/vat.ts', { 'src/vat.ts': 'renamed' }],
    ['mv src/tax.ts lib/', { 'lib/tax.ts': 'renamed' }],
    ['git checkout -- src/tax.ts', { 'src/tax.ts': 'restored' }],
    ["sed -i '' 's/a.b/c/' src/cart.ts", { 'src/tax.ts': 'changed', 'src/cart.ts': 'changed' }],
    [
      "cat > 'docs/my notes.md' <<'EOF'\nrm src/tax.ts\nEOF",
      { 'src/tax.ts': 'changed', 'docs/my notes.md': 'changed' },
    ],
    ['cargo add serde', { 'src/tax.ts': 'changed', 'Cargo.toml': 'changed' }],
    ['echo "rm src/tax.ts" > /tmp/plan.txt; make > build.log 2>&1; cp a.ts "$OUT/b.ts"', { 'src/tax.ts': 'changed' }],
  ])('follows `%s`', async (command, expected) =>
    expect(await filesAfter(begun().edit('src/tax.ts', 'a', 'b').run(command, ''))).toEqual(expected),
  )

  it('takes nothing from a command that failed, or that a failure kept from running', async () => {
    const script = begun()
      .edit('src/tax.ts', 'a', 'b')
      .run('rm src/tax.ts; echo done', 'rm: src/tax.ts: Permission denied\ndone')
      .run('npm run build && rm src/tax.ts && echo done', 'Error: no build', true)
      .run('rm src/old.ts && npm run build', 'Error: no build', true)
    expect(await filesAfter(script)).toEqual({ 'src/tax.ts': 'changed', 'src/old.ts': 'deleted' })
  })

  it('leaves out scratch files, and tells a new file from one that was rewritten', async () => {
    const script = begun().write('src/new.ts', 'a').read('src/old.ts', 'a').write('src/old.ts', 'b')
    for (const file_path of ['/tmp/try.ts', '/home/dev/.claude/plans/a.md'])
      script.tool('Write', { file_path, content: 'a' }, 'ok')
    expect(await filesAfter(script)).toEqual({ 'src/new.ts': 'created', 'src/old.ts': 'changed' })
  })

  it("counts a subagent's edits and commits", async () => {
    const conversation = await read(begun().tool('Task', { description: 'Do it' }, 'Done.'))
    const [own] = liveTurns(await read(begun().edit('src/tax.ts', 'a', 'b').run('git commit -am x', COMMITTED)))
    conversation.turns[0].entries[1].delegated = own.entries.slice(1)
    const { files, commits } = stateOf(conversation.turns, conversation)
    expect([files, commits]).toMatchObject([[{ path: 'src/tax.ts', held: 'committed' }], [{ hash: '9c41e7a' }]])
  })
})

describe('git', () => {
  const edited = () => begun().edit('src/tax.ts', 'a', 'b').edit('src/cart.ts', 'a', 'b').write('src/new.ts', 'a')

  it.each([
    ['git add src/tax.ts && git commit -m x', ['committed', 'worktree', 'worktree']],
    ['git commit -am x', ['committed', 'committed', 'worktree']],
    ['git add -A && git commit -m x', ['committed', 'committed', 'committed']],
    ['git -C /tmp/trial commit -am x', ['worktree', 'worktree', 'worktree']],
    ['git stash', ['stashed', 'stashed', 'worktree']],
  ])('knows where the changes are after `%s`', async (command, held) =>
    expect(Object.values(await filesAfter(edited().run(command, COMMITTED), 'held'))).toEqual(held),
  )

  it('believes a status that no longer lists a file', async () => {
    const script = edited().run('git status', 'On branch main\nChanges not staged:\n\tmodified: src/cart.ts')
    expect(Object.values(await filesAfter(script, 'held'))).toEqual(['committed', 'worktree', 'committed'])
  })

  it('has no commit that a hook stopped, and no push that was rejected', async () => {
    const script = edited()
      .run('git commit -am x', COMMITTED)
      .run('git push 2>&1 | tail', ' ! [rejected] fix/tax -> fix/tax (fetch first)')
      .run('git commit -am y 2>&1 | tail', 'husky - pre-commit script failed (code 1)')
      .run('git commit -am z', 'husky - pre-commit script failed (code 2)')
    expect((await stateAfter(script)).commits).toMatchObject([{ hash: '9c41e7a', isPushed: false }])
  })

  it('follows a push, an amendment, a reset and a pull request', async () => {
    const script = edited()
      .run('git commit -qam "$(cat <<\'EOF\'\nFirst\n\nBecause.\n\nSigned-off-by: A\nEOF\n)" && git push', '')
      .run('gh pr create --fill', 'https://example.com/a/b/pull/96')
      .run('git commit -am x', COMMITTED)
      .run('git commit --amend --no-edit', '[fix/tax 1234abc] Round tax once')
      .user('Take that back, and merge')
      .run('git reset --soft HEAD~1 && gh pr merge 96', '')
    expect(await stateAfter(script)).toMatchObject({
      commits: [{ subject: 'First', body: 'Because.', isPushed: true }, { fate: 'amended' }, { fate: 'undone' }],
      pullRequests: [{ url: 'https://example.com/a/b/pull/96', status: 'merged' }],
      undoings: [{ what: 'commit 1234abc', madeIn: 1, undoneIn: 2 }],
    })
  })

  it.each([
    ['gh release create v1.2', 'gh release delete v1.2 --yes', 'release v1.2'],
    ['git tag v1.2', 'git tag -d v1.2', 'tag v1.2'],
    ['pnpm add dayjs', 'pnpm remove dayjs', 'pnpm package dayjs'],
  ])('pairs `%s` with its undoing', async (make, unmake, what) =>
    expect((await stateAfter(begun().run(make, '').user('Undo it').run(unmake, ''))).undoings).toEqual([
      { what, how: 'deleted', madeIn: 1, undoneIn: 2 },
    ]),
  )
})

describe('checks', () => {
  const FAILS = '--- FAIL: TestRounds (0.00s)\nFAIL'
  const checksAfter = async (script) =>
    (await stateAfter(script)).checks.map(({ steps, verdict, changedSince }) => [
      steps[0].text,
      verdict,
      changedSince.length,
    ])

  it('gives the latest verdict of each kind, and what changed after it', async () => {
    const script = begun()
      .run('go test ./...', FAILS, true)
      .run('go vet ./...', '')
      .edit('tax.go', 'a', 'b')
      .run('go test ./...', 'ok  \tshop\t1s')
      .edit('README.md', 'a', 'b')
    expect(await checksAfter(script)).toEqual([
      ['go vet ./...', 'passed', 1],
      ['go test ./...', 'passed', 0],
    ])
  })

  it('lets a narrow run clear only a failure that it would have met', async () => {
    const after = (name) =>
      checksAfter(begun().run('go test ./...', FAILS, true).run(`go test -run ${name}`, 'ok  \tshop\t1s'))
    expect((await after('TestOther')).map(([, verdict]) => verdict)).toEqual(['failed', 'passed'])
    expect((await after('TestRounds')).map(([, verdict]) => verdict)).toEqual(['passed'])
  })

  it('has no verdict on a run that goes on in the background', async () => {
    const script = begun().run('npm test', 'Command running in background with ID: b1.')
    expect(await checksAfter(script)).toEqual([['npm test', 'unknown', 0]])
  })

  it('finds the result of a run in the background', async () => {
    const script = begun()
      .run('go test ./...', 'Command running in background with ID: b17.')
      .tool('TaskOutput', { task_id: 'b17' }, `<status>completed</status>\n${FAILS}`)
    expect(await checksAfter(script)).toEqual([['go test ./...', 'failed', 0]])
  })

  it('calls a failure unsolved until the program succeeds', async () => {
    const failed = () => begun().run('terraform aply', 'Error: no such command', true)
    expect((await stateAfter(failed())).unsolved.call.target).toBe('terraform aply')
    expect((await stateAfter(failed().run('terraform apply', 'ok'))).unsolved).toBeUndefined()
  })

  it('calls no command unsolved that was cancelled with another of its batch', async () => {
    const cancelled = begun().tool(
      'Bash',
      { command: 'terraform plan' },
      '<tool_use_error>Sibling tool call errored</tool_use_error>',
      { failed: true },
    )
    expect((await stateAfter(cancelled)).unsolved).toBeUndefined()
  })
})

it('follows tickets from reading to closing, each with its own text', async () => {
  const script = begun()
    .run(
      'bd show s-1; bd show s-2',
      '○ s-1 · Round once   [● P1 · OPEN]\nOwner: A\n\nIn tax.\n○ s-2 · Refunds   [● P1 · OPEN]\n\nLater.',
    )
    .run('bd close s-1 --reason "see s-2" && bd update s-2 --status in_progress', '')
  expect(
    (await stateAfter(script)).tickets.map(({ id, status, text }) => [id, status, text.replace(/\s+/g, ' ')]),
  ).toEqual([
    ['s-1', 'closed', 'Round once In tax.'],
    ['s-2', 'started', 'Refunds Later.'],
  ])
})

it.each([
  ['It is fixed.', true],
  ['It is fixed. Let me know if you want more.', true],
  ["I'll wait for your review.", true],
  ['Now the tests:', false],
  ['That compiles. Need to add the import.', false],
])('knows whether %j answers a request', async (text, isAnswer) =>
  expect(closingReply((await read(begun().assistant(text))).turns[0]) !== undefined).toBe(isAnswer),
)
