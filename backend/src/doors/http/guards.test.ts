// The built product from outside: what it lets in, and what it lets out.
import { readdirSync, readFileSync, statSync } from 'node:fs'
import { request } from 'node:http'
import { join, relative } from 'node:path'
import { text } from 'node:stream/consumers'
import { expect, it } from 'vitest'
import { API_BASE } from '@carryover/shared'
import { routes } from '@carryover/shared/routes'
import { sha256 } from '../../system/hash'
import { filesHolding, snapshotOf } from '../../testing/files'
import { aMachine, SHOP } from '../../testing/machine'
import { anMcpClient } from '../../testing/mcp'
import { aModelServer } from '../../testing/models'
import { aFullStore, KEPT } from '../../testing/operations'
import { aSession } from '../../testing/scripts'
import { serve } from '../../testing/server'

const random = (kind, length) =>
  Array.from(
    { length },
    (_, i) => ['abcdefghjk', 'MNPQRSTUVW', '0123456789'][i % 3][parseInt(sha256(kind + i)[0], 16) % 10],
  ).join('')
/** Each secret is made here, and takes the place of its length. */
// prettier-ignore
const PLANTED = [
  'sk-ant-api03-<80>', 'sk-proj-<60>', 'ghp_<36>', 'github_pat_<70>', 'glpat-<20>', 'AIza<35>', 'xoxb-12-<30>', 'sk_live_<24>',
  'https://hooks.slack.com/services/T1/B2/<24>', 'npm_<36>', 'hf_<34>', 'SG.abcdefghijklmnopqrstuv.<43>', 'pypi-AgE<60>',
  'eyJhbGciOiJIUzI1NiJ9.eyJzdWIiOiIxIn0.<43>', '-----BEGIN RSA PRIVATE KEY-----\n<64>\n-----END RSA PRIVATE KEY-----',
  'postgres://app:<14>@db.example.com/shop', 'Authorization: Bearer <30>', 'psql --password <12>', 'DB_PASSWORD=<12>', 'aws_secret_access_key = <40>',
].map((template) => {
  const secret = random(template, Number(/<(\d+)>/.exec(template)[1]))
  return { secret, line: `zeppelin ${template.replace(/<\d+>/, secret)} end` }
})

it('lets none of twenty kinds of secret reach anything that is handed on', async () => {
  const script = aSession().title(PLANTED[2].line)
  for (const { line } of PLANTED) {
    script
      .user(`##keepit1##${line}\n\nAnd ${line}`)
      .assistant({ type: 'thinking', thinking: line, signature: 'a' })
      .run(`echo ${line}`, `Error: ${line}`, true)
      .edit('a.ts', 'a', line)
      .tool('TodoWrite', { todos: [{ content: line, status: 'pending' }] }, 'ok')
      .tool('Task', { description: line }, line)
      .tool(
        'AskUserQuestion',
        { questions: [{ question: line, options: [{ label: line, description: line }] }] },
        'ok',
        { details: { answers: { [line]: line } } },
      )
      .tool('ExitPlanMode', { plan: line }, 'ok')
      .assistant(line)
      .user(line, { isCompactSummary: true })
  }
  const [machine, model, { sessionId }] = [
    await aMachine().synced(script),
    await aModelServer(() => PLANTED[0].line),
    script,
  ]
  const [{ call }, { api }] = [await anMcpClient(machine), await serve(machine)]
  const cli = async (...args) => {
    const result = await machine.run(args, { env: model.env })
    expect(result.code, result.stderr).toBe(0)
    return result.stdout + result.stderr
  }
  const all = PLANTED.map(({ line }) => line).join('\n')
  const outputs = {
    version: await cli('compress', sessionId, '--budget', '9k'),
    clean: await cli('compress', sessionId, '--clean', '--drop-turns', '99', '--format', 'jsonl'),
    modelAnswer: await cli('compress', sessionId, '--budget', '3k', '--engine', 'anthropic'),
    modelRequests: model.requests,
    composition: await cli('compose', sessionId, '--budget', '50k', '--name', PLANTED[3].line),
    shown: await cli('show', sessionId, '--json'),
    sessions: await cli('sessions', '--all'),
    brief: await cli('brief', '--project', 'shop'),
    note: await call('remember_fact', { fact: all }).then(() => call('list_memories', {})),
    decision: await call('record_decision', { question: all, decision: all, rationale: all, alternatives: [all] }),
    recalled: await call('recall_memory', { query: 'zeppelin', limit: 50 }),
    expanded: await call('expand_memory', { reference: sessionId }),
    openWork: await call('list_open_work', {}),
    context: await api.createContext({ body: { session_id: sessionId, agent_type: 'a', context_data: { all } } }),
    search: await api.search({ query: { q: 'zeppelin', limit: 200 } }),
    journal: await api.getJournal(),
    turns: await api.listTurns({ sessionId }),
    keepits: await api.listKeepits({ sessionId }),
    log: await cli('hook', all).then(() => readFileSync(join(machine.home, 'hooks.log'), 'utf8')),
  }
  for (const [name, output] of Object.entries(outputs)) {
    const shown = JSON.stringify(output)
    expect(shown, name).toContain('[redacted: ')
    expect(
      PLANTED.filter(({ secret }) => shown.includes(secret.slice(0, 10))),
      name,
    ).toEqual([])
  }
  // The archive is compressed, so this finds what any other file of the store holds: the index and the database too.
  for (const { secret } of PLANTED) expect(filesHolding(machine.home, secret.slice(0, 10))).toEqual([])
  expect(await machine.raw(script)).toBe(script.jsonl())
})

it('takes no id in any route as a way out of the store', async () => {
  const machine = await aFullStore()
  machine.put('outside/manifest.json', 'not yours')
  const { url } = await serve(machine)
  const before = snapshotOf(join(machine.folder, 'outside'))
  // Not fetch, which would resolve the dots itself.
  const send = (method, path) =>
    new Promise((resolve) =>
      request(url, { method, path }, async (response) => resolve([response.statusCode, await text(response)])).end(),
    )
  const valid = { projectId: SHOP, sessionId: KEPT, versionId: 'v001' }
  for (const id of [
    '..',
    '..%2F..%2Foutside',
    '..%5C..%5Coutside',
    encodeURIComponent(join(machine.folder, 'outside')),
    'a%00b',
  ]) {
    for (const { method, path } of Object.values(routes)) {
      for (const [, target] of path.matchAll(/:(\w+)/g)) {
        const [status] = await send(
          method,
          API_BASE + path.replace(/:(\w+)/g, (_, name) => (name === target ? id : (valid[name] ?? 'x'))),
        )
        expect([400, 404], `${method} ${path} ${id}`).toContain(status)
      }
    }
    expect((await send('GET', `/assets/${id}/${id}/server/cli.js`))[0]).toBeGreaterThanOrEqual(400)
  }
  expect(snapshotOf(join(machine.folder, 'outside'))).toEqual(before)
})

it('makes a plain folder and download name of any composition name', async () => {
  const machine = await aFullStore()
  const { api, send } = await serve(machine)
  for (const name of ['../../outside', 'a"; filename="b.exe\r\nSet-Cookie: c', '請求書', 'CON']) {
    const made = await api.createComposition({
      projectId: SHOP,
      body: { name, totalTokenBudget: 900, components: [{ sessionId: KEPT }] },
    })
    expect(relative(join(machine.home, 'projects', SHOP), made.outputFile)).toMatch(
      /^composed\/[a-z0-9-]+\/context\.md$/,
    )
    expect((await send('downloadComposition', made)).headers.get('content-disposition')).toMatch(
      /^attachment; filename="?[a-z0-9-]+\.md"?$/,
    )
  }
})

it('passes no escape to a terminal, and closes all that it writes to other users', async () => {
  const noisy = 'a\x1b]0;owned\x07\x1b[2J\x9b31m\rzeppelin'
  const script = aSession('one', { cwd: `/home/${noisy}`, gitBranch: noisy })
    .title(noisy)
    .user(`##keepit1##${noisy}`)
    .run(noisy, noisy, true)
    .edit(noisy, noisy, 'b')
    .assistant(noisy)
    .user(`Go on with ${noisy}`)
  const machine = await aMachine().synced(script)
  await machine.run(['remember', '--all', noisy])
  const all = [
    ['compress', '7692'],
    ['compose', '7692', '--name', noisy],
    ['show', '7692'],
    ['search', '--all', 'zeppelin'],
    ['show', `${noisy}.jsonl`],
    ['versions', noisy],
    ['compose', `--${noisy}`],
    ['projects'],
    ...['sessions', 'keepits', 'notes', 'journal', 'compositions'].flatMap((name) => [
      [name, '--all'],
      [name, '--all', '--json'],
    ]),
  ]
  for (const args of all) {
    const { stdout, stderr } = await machine.run(args)
    expect(stdout + stderr, args.join(' ')).toMatch(/^(?=[^]*zeppelin)[\n\t\P{Cc}]+$/u)
  }
  for (const args of [['install'], ['hook', 'wrong'], ['backup', 'memory/all.zip'], ['remove', '7692']])
    await machine.run(args)
  const open = ['', ...readdirSync(machine.home, { recursive: true })].filter(
    (name) => statSync(join(machine.home, name)).mode & 0o077,
  )
  expect(open).toEqual([])
})
