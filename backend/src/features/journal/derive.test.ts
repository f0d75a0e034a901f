import { chosenIn } from '@carryover/shared'
import { describe, expect, it } from 'vitest'
import { aMachine } from '../../testing/machine'
import { aSession } from '../../testing/scripts'

const QUESTION = 'Which cache?'
const LABELS = ['Redis', 'Memcached', 'Files, on disk']
const input = (question = QUESTION) => ({
  questions: [{ question, options: LABELS.map((label) => ({ label, description: '' })) }],
})
const started = () => aSession().user('Add a cache to the price list')
const answered = (answer, script = started(), question = QUESTION) =>
  script.tool('AskUserQuestion', input(question), 'Answered', { details: { answers: { [question]: answer } } })
const refused = () =>
  started()
    .tool('AskUserQuestion', input(), "The user doesn't want to proceed with this tool use.", { failed: true })
    .assistant('What would you like to clarify?')

const journalIn = ({ memory }) => memory.getJournal({ query: { limit: 500 } })
const journalOf = async (script) => journalIn(await aMachine().synced(script))
const pointsOf = async (script) => (await journalOf(script)).choice_points.toReversed()
const told = (point) => [point.question, chosenIn(point, point.selected_choice_id), point.decision_rationale]

describe('an answer', () => {
  it.each([
    ['Redis, Files, on disk', ['choice_1', 'choice_3']],
    ['Memcached, and keep it small', ['choice_2']],
    ['probably 1 and 3 I would say?', ['choice_1', 'choice_3']],
    ['Neither, use cookies. Is that hard?', ['answer']],
    ['whatever is simplest', ['answer']],
    ['hmm, cookies', ['answer']],
  ])('"%s" takes %s', async (answer, ids) => {
    expect(await pointsOf(answered(answer))).toMatchObject([{ status: 'decided', selected_choice_ids: ids }])
  })

  it.each(['What would you take?', 'explain the difference', 'hmm,\n\nerror: no such host', 'どれがおすすめですか'])(
    '"%s" asks back, and decides nothing',
    async (answer) => {
      expect(await pointsOf(answered(answer).assistant('They differ.'))).toMatchObject([
        { status: 'pending', decided_at: null, metadata: { asked_back: answer } },
      ])
    },
  )
})

describe('a question that got no answer', () => {
  it('stays open while the user only asks back', async () => {
    expect(await pointsOf(refused().user('How do they differ?').assistant('In size.'))).toMatchObject([
      { status: 'pending' },
    ])
  })

  it('is decided by an option that the next words name', async () => {
    expect((await pointsOf(refused().user('Memcached'))).map(told)).toEqual([[QUESTION, 'Memcached', null]])
  })

  it('is superseded by the words that the conversation went on with', async () => {
    expect(await pointsOf(refused().user('Why?').assistant('For speed.').user('Fine, build it'))).toMatchObject([
      { status: 'superseded', metadata: { went_on: { words: 'Fine, build it', reference: '7692c3ad:3' } } },
    ])
  })

  it('is superseded when it is asked again', async () => {
    const points = await pointsOf(answered('Redis', refused(), 'So which cache shall it be?'))
    expect(points.map(({ status }) => status)).toEqual(['superseded', 'decided'])
  })
})

describe('plain words', () => {
  const OFFER = '1. Keep `snake_case`\n2. Move to `camelCase`\n3. Allow either\n\n'
  it.each([
    [`${OFFER}What's your call?`, "let's switch to camelCase", "What's your call?", 'Move to `camelCase`'],
    [`${OFFER}Shall I start?`, '3', 'Keep `snake_case`, or Move to `camelCase`, or Allow either?', 'Allow either'],
    [`${OFFER}Which?`, 'skip 2 and do the rest', 'Which?', 'All but: Move to `camelCase`'],
    ['Shall I also drop the old price table?', 'yes', 'Shall I also drop the old price table?', 'Yes'],
    ['Shall I also drop the old price table?', "no don't", 'Shall I also drop the old price table?', 'No'],
  ])('after "%s", "%s" decides', async (offer, words, question, answer) => {
    expect((await pointsOf(started().assistant(offer).user(words))).map(told)).toEqual([[question, answer, null]])
  })

  it('that take something back are a decision, with its reason', async () => {
    const script = started().assistant('It is in.').user('no, remove that again, stale prices are worse')
    expect((await pointsOf(script)).map(told)).toEqual([
      ['Keep what was done for “Add a cache to the price list”?', 'no, remove that again', 'stale prices are worse'],
    ])
  })

  it.each([
    ['Want me to commit?', 'yes'],
    ['Shall I also drop the old price table?', 'no I mean the other one'],
    [`${OFFER}Which?`, 'bump to 2 workers'],
  ])('after "%s", "%s" is not journalled', async (offer, words) => {
    expect(await pointsOf(started().assistant(offer).user(words))).toEqual([])
  })
})

describe('a request', () => {
  const statusOf = async (script) => (await journalOf(script)).intents.at(-1).status

  it("is completed, though a command of the user's own follows the reply", async () => {
    const script = started().assistant('It is in.').user('<bash-input>git status</bash-input>').user('Now the docs')
    expect(await statusOf(script)).toBe('completed')
  })

  it('ends as the work did that "continue" took up again', async () => {
    const broken = () => started().run('npm test', 'ok').user('[Request interrupted by user]')
    expect(await statusOf(broken().user('sorry, continue').assistant('It is in.'))).toBe('completed')
    expect(await statusOf(broken().user('続けて').run('npm test', 'ok'))).toBe('in_progress')
    expect(await statusOf(broken().user('Do the docs instead').assistant('Done.'))).toBe('cancelled')
  })
})

it('gives the same questions and decisions, whichever turn a sync starts to read at', async () => {
  const [script, machine] = [refused(), aMachine()]
  const prompts = ['Why?', 'How?', 'Build it', '2', '1', 'no, undo that', '2', '1', '2', '1', '2', '1', '2']
  for (const prompt of prompts)
    await machine.memory.addFiles([machine.write(script.user(prompt).assistant('1. Go left\n2. Go right\n\nWhich?'))])
  const journal = await journalIn(machine)
  expect(journal.choice_points).toHaveLength(10)
  expect(journal).toEqual(await journalOf(script))
})
