// The last step of the server's build: copies what is not bundled, and runs each kind of work once in a scratch home, so that the launcher saves the
// code that V8 compiled for it.
import { spawnSync } from 'node:child_process'
import { cpSync, realpathSync, mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { executable, root } from './workspace.mjs'

/** Calls of each kind that a hand-over reads, with their results. */
const SAMPLE_CALLS = [
  ['Read', { file_path: '/sample/src/a.ts' }, '1\t// Adds them up.\n2\texport function oldName(a, b) {}'],
  [
    'Edit',
    {
      file_path: '/sample/src/a.ts',
      old_string: 'function oldName() {\n}',
      new_string: '// Adds up.\nfunction newName(a, b) {\n}',
    },
    'ok',
  ],
  ['Write', { file_path: '/sample/docs/plan.md', content: '# Plan\n\n- `src/b.ts`' }, 'created'],
  ['Bash', { command: 'TOKEN=$KEY curl -u a:b h; cat .env' }, 'apiKey: readKey(a)\nPASSWORD="x1"\nThe token is unset'],
  ['Grep', { pattern: 'oldName' }, 'src/a.ts:2:function oldName'],
  [
    'Bash',
    { command: 'cd src && A=1 npm test 2>&1 | tail -n 9; echo "at $PWD: $?"' },
    '--- FAIL: TestA (0s)\n a_test.go:1: want 1\n1 failed',
  ],
  ['Bash', { command: '(npm run lint && npm test) > /dev/null || true' }, 'passed\n'.repeat(400)],
  ['Bash', { command: "for f in *.ts; do sed -i 's/a/b/' src/a.ts; done; mv b.ts c.ts && rm d.ts" }, ''],
  [
    'Bash',
    { command: `git add -A && git commit -m "$(cat <<'EOF'\nRename\nEOF\n)" && git push; git status` },
    '[main 1234567] Rename',
  ],
  ['Bash', { command: 'gh issue view 1 && gh pr create' }, 'title: A'],
  ['TodoWrite', { todos: [{ content: 'Rename', status: 'pending' }] }, 'ok'],
]

function sampleTranscript() {
  const turn = (/** @type {number} */ i) => [
    ['user', ['yes, option 1', 'ok', `Never keep oldName${i} in src/part${i}.ts, because it misleads.`][i % 3]],
    ['assistant', [{ type: 'thinking', thinking: 'The problem is the name. But let me look first.' }]],
    ...SAMPLE_CALLS.slice(0, 11 - (i % 8)).flatMap(([name, input, content], k) => [
      [
        'assistant',
        [
          { type: 'text', text: 'Now let me change the name of the function:' },
          { type: 'tool_use', id: `t${i}-${k}`, name, input },
        ],
      ],
      ['user', [{ type: 'tool_result', tool_use_id: `t${i}-${k}`, content }]],
    ]),
    [
      'assistant',
      `## 1. Done\nIt is \`newName${i}\`:\n\n1. **Export** it.\n2. Its callers.\n\n| a | b |\n\n\`\`\`\nc\n\`\`\`\nWhich?`,
    ],
  ]
  const messages = Array.from({ length: 30 }, (_, i) => turn(i)).flat()
  // It ends in the middle of its work.
  return messages
    .slice(0, -1)
    .map(
      ([type, content], i) =>
        `${JSON.stringify({ parentUuid: `u${i - 1}`, uuid: `u${i}`, type, cwd: '/sample', message: { content } })}\n`,
    )
    .join('')
}

/** @param {string} folder */
function copyBeside(folder) {
  cpSync(join(root, 'backend/src/features/agent/contract.d.ts'), join(folder, 'library.d.ts'))
  const sqlite = realpathSync(join(root, 'backend/node_modules/@photostructure/sqlite'))
  for (const name of ['package.json', 'LICENSE', 'dist/index.cjs', 'prebuilds'])
    cpSync(join(sqlite, name), join(folder, 'node_modules/@photostructure/sqlite', name), { recursive: true })
  cpSync(realpathSync(join(sqlite, '../../node-gyp-build')), join(folder, 'node_modules/node-gyp-build'), {
    recursive: true,
    filter: (path) => !path.includes('.bin'),
  })
}

export function finishBuild() {
  const folder = dirname(executable)
  copyBeside(folder)
  writeFileSync(join(folder, 'package.json'), '{ "type": "commonjs" }\n')
  // Code saved for an earlier build would only take up room.
  for (const name of readdirSync(folder)) if (name.endsWith('.v8')) rmSync(join(folder, name))

  const home = mkdtempSync(join(tmpdir(), 'carryover-build-'))
  const transcript = join(home, 'claude', 'projects', '-sample', 'sample.jsonl')
  mkdirSync(dirname(transcript), { recursive: true })
  writeFileSync(transcript, sampleTranscript())
  const env = {
    HOME: home,
    CARRYOVER_HOME: join(home, 'memory'),
    CLAUDE_CONFIG_DIR: join(home, 'claude'),
    CARRYOVER_SAVE_CODE: '1',
  }
  const input = JSON.stringify({
    cwd: '/sample',
    session_id: 'next',
    transcript_path: join(dirname(transcript), 'next.jsonl'),
    prompt: 'Why does oldName2 in part2.ts mislead its callers?',
    tool_input: { command: 'npm test' },
    error: 'Exit code 1\n--- FAIL: TestA (0s)\n a_test.go:1: want 1',
  })
  function run(/** @type {string[]} */ args) {
    const { status, stderr } = spawnSync(process.execPath, [executable, ...args], { env, input, encoding: 'utf8' })
    if (status !== 0) throw new Error(`The built command failed at "${args[0]}":\n${stderr}`)
  }
  try {
    // `sync` has a kind of compiled code to itself, so it and a hook each archive the sample.
    for (const args of [['sync'], ['sync']]) run(args)
    rmSync(env.CARRYOVER_HOME, { recursive: true })
    for (const args of [
      ['hook', 'session-start'],
      ['search', '--all', 'part1'],
      ['log', '--all'],
      ['hook', 'session-start'],
      ['hook', 'prompt'],
      ['hook', 'failure'],
      ['compose', '--all', '--last', '1', '--budget', '4000'],
      ['compress', 'sample', '--budget', '4000'],
      ['compress', transcript, '--budget', '4000'],
    ])
      run(args)
  } finally {
    rmSync(home, { recursive: true, force: true })
  }
}
