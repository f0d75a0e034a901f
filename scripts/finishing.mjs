// The last step of the server's build: copies what is not bundled, and runs each kind of work once in a scratch home, so that the launcher saves the
// code that V8 compiled for it.
import { spawnSync } from 'node:child_process'
import { cpSync, realpathSync, mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { executable, root } from './workspace.mjs'

function sampleTranscript() {
  const turn = (/** @type {number} */ i) => [
    ['user', `Rename oldName${i} in src/part${i}.ts, because it misleads.`],
    [
      'assistant',
      [
        {
          type: 'tool_use',
          id: `t${i}`,
          name: i % 2 ? 'Edit' : 'Bash',
          input: { file_path: 'a.ts', command: 'npm test' },
        },
      ],
    ],
    ['user', [{ type: 'tool_result', tool_use_id: `t${i}`, content: 'passed\n'.repeat(400) }]],
    ['assistant', `It is now \`newName${i}\`. What changed:\n\n- The export.\n- Its ${i} callers.`],
  ]
  const messages = Array.from({ length: 30 }, (_, i) => turn(i)).flat()
  return messages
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
  try {
    for (const args of [
      ['sync'],
      ['sync'],
      ['search', '--all', 'part1'],
      ['hook', 'session-start'],
      ['compress', transcript, '--budget', '800'],
    ]) {
      const { status, stderr } = spawnSync(process.execPath, [executable, ...args], { env, encoding: 'utf8' })
      if (status !== 0) throw new Error(`The built command failed at "${args[0]}":\n${stderr}`)
    }
  } finally {
    rmSync(home, { recursive: true, force: true })
  }
}
