// A journal that a release derived is derived again by today's rules, around what people entered.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { releaseFolder, RELEASES } from '../../scripts/release.mjs'
import { root } from '../../scripts/workspace.mjs'
import { Machine } from './machine.mjs'
import { Transcript } from './transcript.mjs'

const options = ['Redis', 'Postgres'].map((label) => ({ label, description: '' }))
const answersOf = ({ decisions }) =>
  Object.fromEntries(
    decisions.map(({ question, choices, selected_choice_id }) => [
      question,
      choices.find(({ id }) => id === selected_choice_id).description,
    ]),
  )

for (const commit of RELEASES)
  test(`the journal of ${commit.slice(0, 7)} is corrected from the archive, and a person's decision stays`, async () => {
    const release = new Machine(releaseFolder(commit))
    const today = release.running(root)
    const session = new Transcript(release, '/home/dev/shop', 1).user('Plan the jobs.')
    for (const question of ['Which queue?', 'Which cache?'])
      session.call('AskUserQuestion', { questions: [{ question, options }] }, 'Answered.', {
        answers: { [question]: 'What would you take?' },
      })
    session.reply('1. Run nightly\n2. Run hourly\n\nWhich schedule?').turn('2', 'It runs hourly.').save()
    await release.json('sync')
    const old = await release.json('journal', 'list', '--all')
    assert.deepEqual(answersOf(old), { 'Which queue?': 'What would you take?', 'Which cache?': 'What would you take?' })
    const cache = old.decisions.find(({ question }) => question === 'Which cache?')
    await release.json('journal', 'decide', cache.choice_point_id, 'choice_1', 'We run it already')
    session.delete()

    await today.json('sync')
    const now = await today.json('journal', 'list', '--all')
    assert.deepEqual(answersOf(now), { 'Which cache?': 'Redis', 'Which schedule?': 'Run hourly' })
    assert.equal(now.decisions[0].decision_rationale, 'We run it already')
    assert.deepEqual(
      now.closed.map(({ question, status }) => [question, status]),
      [['Which queue?', 'superseded']],
    )
  })
