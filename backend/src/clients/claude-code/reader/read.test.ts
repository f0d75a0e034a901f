import { gzipSync } from 'node:zlib'
import { describe, expect, it } from 'vitest'
import { entriesOf, finalTasks, liveTurns, whyNoSession } from '../../../conversation/conversation'
import { projectIdOf } from '../../../store/project-ids'
import { aMachine } from '../../../testing/machine'
import { aSession, read } from '../../../testing/scripts'
import { resumableOf } from '../writer/resumable'
import { readConversation } from './read'

const live = async (source, options) => entriesOf(liveTurns(await read(source, options)))
const texts = async (source) => (await live(source)).map((entry) => entry.text)
const said = async (source) =>
  (await live(source)).filter(({ kind }) => kind === 'user').map(({ via, text }) => `${via}: ${text}`)
const plain = () => aSession().user('Why is the café closed? 🧾').assistant('It is Sunday.')
const PLAIN = ['Why is the café closed? 🧾', 'It is Sunday.']
const REFUSED = "The user doesn't want to proceed with this tool use."

describe('bytes', () => {
  const jsonl = plain().jsonl()
  it.each([
    ['a byte order mark and CRLF', `\ufeff${jsonl.replaceAll('\n', '\r\n')}`],
    ['UTF-16LE', Buffer.from(`\ufeff${jsonl}`, 'utf16le')],
    ['UTF-16BE', Buffer.from(`\ufeff${jsonl}`, 'utf16le').swap16()],
    ['gzip', gzipSync(jsonl)],
    ['blank lines and no last line end', `\n${jsonl.replace('\n', '\n \n').trimEnd()}`],
  ])('reads %s, also a byte at a time', async (_, bytes) => {
    const conversation = await readConversation([...Buffer.from(bytes)].map((byte) => Buffer.from([byte])))
    expect(entriesOf(conversation.turns).map(({ text }) => text)).toEqual(PLAIN)
    expect(conversation.warnings).toEqual([])
  })

  it.each([Buffer.from(jsonl, 'utf16le'), Buffer.from(jsonl, 'utf16le').swap16()])(
    'names UTF-16 without a mark as the cause, case %#',
    async (bytes) => {
      expect(whyNoSession(await read(bytes))).toMatch(/UTF-16 without a byte-order mark.*Save the file as UTF-8/)
    },
  )

  it('names the cause where a line is not UTF-8, and reads it in an encoding that is recorded', async () => {
    const bytes = Buffer.from(aSession().user('café \x80 5').jsonl(), 'latin1')
    expect((await read(bytes)).warnings[0].message).toMatch(/Line 1 is not UTF-8.*Save the file as UTF-8/)
    expect((await read(bytes, { encoding: 'windows-1252' })).turns[0].entries[0].text).toBe('café € 5')
  })

  it('splits on byte 10 only, and leaves no escape or half surrogate', async () => {
    expect(await texts(aSession().user('a\u2028b \x1b[31mred\x1b]0;title\x07 \ud83d'))).toEqual(['a\nb red \ufffd'])
  })
})

describe('damage', () => {
  const [first, second] = plain().jsonl().split('\n')
  it.each([
    ['a broken line', `${first}\n{"type":"assi\n${second}\n`, 2],
    ['an unfinished last line', `${first}\n${second}\n{"type":"user","mess`, 3],
    ['two records on a line', `${first}${second}\n`, 1],
    ['junk after a record', `${first}\0\0junk\n${second}\n`, 1],
    ['a record after a torn one', `${first}\n${second.slice(0, 70)}${second}\n`, 2],
  ])('loses nothing readable to %s, and names its line', async (_, jsonl, line) => {
    expect(await texts(jsonl)).toEqual(PLAIN)
    expect((await read(jsonl)).warnings.map((warning) => warning.line)).toEqual([line])
  })

  it('passes over unknown records and blocks, and copies in bookkeeping, without a warning', async () => {
    const script = plain()
      .record('hologram')
      .assistant({ type: 'novel' })
      .aside({ type: 'api-request-blob', message: { role: 'user', content: 'copy' } })
    expect(await texts(`${script.jsonl()}null\n[1]\n`)).toEqual(PLAIN)
    expect((await read(script)).warnings).toEqual([])
  })

  it('reads a record that was written twice once', async () =>
    expect(await texts(plain().jsonl().repeat(2))).toEqual(PLAIN))

  it.each([
    ['', /empty/],
    ['a,b\n1,2\n', /not a Claude Code transcript/],
    ['{"type":"summary","summary":"x"}\n', /no messages/],
    [
      resumableOf('<!-- carryover:1 composition=abc -->\n# x\n<!-- /carryover -->\n', {
        title: 'x',
        cwd: null,
        timestamp: null,
      }),
      /nobody has continued/,
    ],
  ])('says why %j is no session', async (jsonl, reason) => expect(whyNoSession(await read(jsonl))).toMatch(reason))
})

describe("the user's words", () => {
  it('finds a message typed mid-turn once, however it was recorded, and starts no turn', async () => {
    const queue = (operation, content) => ({ type: 'queue-operation', operation, content })
    const script = plain()
      .aside(queue('enqueue', 'both ways'))
      .record('attachment', { attachment: { type: 'queued_command', prompt: 'both ways' } })
      .aside(queue('enqueue', 'queue only'))
      .aside(queue('remove'))
      .aside(queue('enqueue', 'taken back'))
      .aside(queue('popAll', 'taken back'))
      .aside(queue('enqueue', 'next turn'))
      .user('next turn')
    expect((await said(script)).slice(1)).toEqual(['midTurn: both ways', 'midTurn: queue only', 'prompt: next turn'])
    expect((await read(script)).turns).toHaveLength(2)
  })

  it('finds answers with their notes, and refusals without the client around them', async () => {
    const details = { answers: { 'Which store?': 'Postgres' }, annotations: { 'Which store?': { notes: 'no Redis' } } }
    const script = plain()
      .tool('AskUserQuestion', {}, 'User has answered your questions: …', { details })
      .tool('AskUserQuestion', {}, 'User has answered your questions: "Port?"="8080". You can now continue.')
      .tool(
        'Bash',
        { command: 'rm x' },
        `${REFUSED} To tell you how to proceed, the user said:\nkeep x\n\nNote: The user's next message may contain more`,
        { failed: true },
      )
      .tool('Bash', { command: 'rm y' }, `${REFUSED} STOP what you are doing.`, { failed: true })
    expect((await said(script)).slice(1)).toEqual(['answer: Postgres\nno Redis', 'answer: 8080', 'refusal: keep x'])
    expect((await live(script)).at(-1)).toMatchObject({ target: 'rm y', outcome: 'refused', output: '' })
  })

  it('finds the arguments of slash commands, and none of the boilerplate', async () => {
    const script = aSession()
      .user('<local-command-caveat>Caveat</local-command-caveat>', { isMeta: true })
      .user('<command-name>/theme</command-name>\n<command-args></command-args>')
      .user('<local-command-stdout>Set</local-command-stdout>')
      .user(
        '<command-message>review</command-message>\n<command-name>/review</command-name>\n<command-args>the tax code</command-args>',
      )
      .user('Base directory for this skill: /x')
      .user([
        { type: 'text', text: '<ide_opened_file>a.ts</ide_opened_file>' },
        { type: 'text', text: 'what is `<system-reminder>`?<system-reminder>hi</system-reminder>' },
      ])
      .user('[Request interrupted by user]')
      .user('<command-name>/compact</command-name><command-args>keep the rates</command-args>')
    expect(await said(script)).toEqual([
      'prompt: /review the tax code',
      'prompt: what is `<system-reminder>`?',
      'command: /compact keep the rates',
    ])
  })

  it('tells pasted hand-overs from the words around them', async () => {
    const script = aSession().user(
      'Context:\n<!-- carryover:1 composition=abc -->\nold work\n<!-- /carryover -->\nNow go on',
    )
    expect(await said(script)).toEqual(['prompt: Context:\n\nNow go on'])
    expect((await live(script))[0]).toMatchObject({ kind: 'handover', source: 'composition=abc' })
  })
})

describe('structure', () => {
  it('pairs parallel calls with their results, and takes no fork for a rewind', async () => {
    const script = plain()
    const parents = ['a', 'b'].map(
      (id) => script.assistant({ type: 'tool_use', id, name: 'Bash', input: { command: id } }).leaf,
    )
    for (const [i, id] of ['a', 'b'].entries()) {
      script.leaf = parents[i]
      script.user([{ type: 'tool_result', tool_use_id: id, content: `out ${id}`, is_error: id === 'a' }])
    }
    expect((await live(script)).slice(2)).toMatchObject([
      { output: 'out a', outcome: 'failed' },
      { output: 'out b', outcome: 'ok' },
    ])
  })

  it('keeps a call without a result, and drops a result without a call', async () => {
    const script = aSession()
      .user([{ type: 'tool_result', tool_use_id: 'gone', content: 'stray' }])
      .user('Go')
      .assistant({ type: 'thinking', thinking: '' })
      .assistant({ type: 'tool_use', id: 'a', name: 'Bash', input: { command: 'sleep 9' } })
    expect((await live(script)).map((entry) => entry.text ?? entry.target)).toEqual(['Go', 'sleep 9'])
  })

  it('leaves a rewound branch out, and its number unused', async () => {
    const script = plain()
    const fork = script.leaf
    script.user('floats').assistant('done').user('more floats').leaf = fork
    const conversation = await read(script.user('cents').assistant('kept'))
    expect(liveTurns(conversation).map(({ number }) => number)).toEqual([1, 4])
    expect(conversation.turns).toHaveLength(4)
  })

  it('follows a rewind to the first prompt, unless no record has a parent', async () => {
    const script = plain()
    script.leaf = null
    script.user('again').assistant('yes')
    expect(await texts(script)).toEqual(['again', 'yes'])
    for (const record of script.records) record.parentUuid = null
    expect(await texts(script)).toEqual([...PLAIN, 'again', 'yes'])
  })

  it('keeps history across a compaction and a parent that is in no record', async () => {
    const script = plain()
      .record('system', { subtype: 'compact_boundary', parentUuid: null, logicalParentUuid: 'nowhere' })
      .user('<system-reminder>tools</system-reminder>Summary.', { isCompactSummary: true })
      .user('next', { parentUuid: 'missing' })
    expect((await live(script)).map(({ kind }) => kind)).toEqual(['user', 'reply', 'summary', 'user'])
    expect((await texts(script))[2]).toBe('Summary.')
  })

  it('keeps the numbers that an earlier reader gave', async () => {
    const script = aSession().user('a').user('b').user('c').user('d')
    const { turns } = await read(script, { knownTurnLines: [1, 3] })
    expect(turns.map(({ number, entries }) => [number, entries.map(({ text }) => text).join('')])).toEqual([
      [1, 'ab'],
      [2, 'c'],
      [3, 'd'],
    ])
  })

  it('reads 20,000 messages with a rewind, without recursion', async () => {
    const script = plain()
    const fork = script.leaf
    for (let i = 0; i < 10_000; i++) script.user(`ask ${i}`).assistant('ok')
    script.leaf = fork
    expect(liveTurns(await read(script.user('again'))).map(({ number }) => number)).toEqual([1, 10_002])
  })

  it("reads subagents' reports: in the result, in a notification, or left in the agent's file", async () => {
    const launch = (agentId) => [
      'Agent',
      { description: agentId },
      'Async agent launched',
      { details: { status: 'async_launched', agentId } },
    ]
    const script = plain()
      .tool('Task', { description: 'front' }, 'wrapped', { details: { content: [{ type: 'text', text: 'one' }] } })
      .user('inline sidechain', { isSidechain: true })
      .tool(...launch('back'))
      .tool(...launch('late'))
      .user(
        '<task-notification>\n<task-id>back</task-id><summary>Agent "back" finished</summary><result>a -&gt; b</result></task-notification>',
      )
    const { folder: sideFolder, put } = aMachine()
    for (const name of ['front', 'back', 'late'].map((id) => `subagents/agent-${id}.jsonl`))
      put(name, aSession().assistant(`from ${name}`, { isSidechain: true }).jsonl())
    const reports = (await live(script, { sideFolder })).filter(({ kind }) => kind === 'report')
    expect(reports.map(({ subject, text }) => `${subject}: ${text}`)).toEqual([
      'front: one',
      'late: from subagents/agent-late.jsonl',
      'back: a -> b',
    ])
    expect(await said(script)).toHaveLength(1)
  })

  it('follows tasks by the id that their result gave', async () => {
    const script = plain()
      .tool('TaskCreate', { subject: 'Ship' }, 'Task #7 created')
      .tool('TaskUpdate', { taskId: '7', status: 'completed' }, 'ok')
    expect(finalTasks((await read(script)).turns)).toEqual([{ id: '7', subject: 'Ship', status: 'completed', turn: 1 }])
  })

  it("prefers the custom title, and ignores another session's summary", async () => {
    const script = plain().aside({ type: 'summary', summary: 'foreign', leafUuid: 'elsewhere' })
    expect((await read(script)).title).toBeNull()
    expect((await read(script.title('Mine').aside({ type: 'ai-title', aiTitle: 'Made' }))).title).toBe('Mine')
  })
})

it("names a project's folder as the client does", () => {
  expect(projectIdOf('/home/dev/my_app.v2/🧾')).toBe('-home-dev-my-app-v2---')
  expect(projectIdOf(`/${'a'.repeat(250)}`)).toMatch(/^-a{199}-[0-9a-z]+$/)
})

it("reads the user's own shell commands, a teammate's message and an attached plan", async () => {
  const script = aSession()
    .user('Start.')
    .user('<bash-input>git status</bash-input>')
    .user('<bash-stdout>clean</bash-stdout><bash-stderr></bash-stderr>')
    .user('<teammate-message teammate_id="kana">Tax is done.</teammate-message>')
    .record('attachment', { attachment: { type: 'plan_file_reference', planContent: '1. Round once' } })
  expect((await read(script)).turns.flatMap(({ entries }) => entries)).toMatchObject([
    { kind: 'user', text: 'Start.' },
    { kind: 'call', tool: "User's shell", target: 'git status', output: 'clean' },
    { kind: 'report', text: 'Tax is done.' },
    { kind: 'call', action: 'plan', target: '1. Round once' },
  ])
})
