import { describe, expect, it } from 'vitest'
import { choiceIn } from './choices'

const NUMBERED = `The export is slow. Three ways on:

1. **Add an index** — quick, but it grows.
2. **Stream the rows** (recommended) — more work.
3. Cache the last export. It may be stale.

Which do you prefer?`

const chosenBy = (words: string, offer = NUMBERED) => choiceIn(words, offer)?.chosen

describe('a choice by label', () => {
  it('comes with the question and every option, in plain words', () => {
    expect(choiceIn('yes, do option 2', NUMBERED)).toEqual({
      question: 'Which do you prefer?',
      options: [
        { label: '1', text: 'Add an index' },
        { label: '2', text: 'Stream the rows' },
        { label: '3', text: 'Cache the last export' },
      ],
      chosen: ['2'],
      declined: [],
      isAssent: true,
    })
  })

  it.each([
    ['2', '2'],
    ['1+2', '1 2'],
    ['fix 1 and 3', '1 3'],
    ['Lets go for 1-3, with benchmarks', '1 2 3'],
    ['go with the second', '2'],
    ['the last one please', '3'],
    ["let's do 3 for now, can you file an issue?", '3'],
    ['1. and mind the locks', '1'],
    ['#2', '2'],
    ['２でお願いします', '2'],
    ['1と3をやって', '1 3'],
    ['2番目にしよう', '2'],
    ['Opción 3', '3'],
    ['do them all', '1 2 3'],
    ["let's use the index", '1'],
    ['yes', '2'],
  ])('reads "%s"', (words, labels) => {
    expect(chosenBy(words)).toEqual(labels.split(' '))
  })

  it.each([
    ['skip 1, 3', [], ['1', '3']],
    ['skip 2 and do the rest', ['1', '3'], ['2']],
    ['all but 3', ['1', '2'], ['3']],
    ['ignore 1, do 2 and 3 too', ['2', '3'], ['1']],
    ['2, not 1', ['2'], ['1']],
    ['3はスキップ', [], ['3']],
  ])('tells what "%s" leaves out', (words, chosen, declined) => {
    expect(choiceIn(words, NUMBERED)).toMatchObject({ chosen, declined })
  })

  it.each([
    'bump to 2 workers',
    'use 2 workers',
    'set retries to 3',
    'use 2.1',
    'how much work is 2?',
    'option 2?',
    "Option 1 doesn't work, since the table is partitioned",
    'explain option 3',
    'if it is quick, do 1',
    'do 7',
    'do a review first',
    '1. lint fails\n2. update from main',
    '2にしないで',
    '2つのテストを追加して',
    'fix the rest',
    'both',
    '',
  ])('finds none in "%s"', (words) => {
    expect(choiceIn(words, NUMBERED)).toBeUndefined()
  })
})

describe('the options', () => {
  it.each([
    ['headings', '### Option A: Keep it\nCheap.\n### Option B: Move it\nClean.'],
    ['bold lines', '**Option A**\nKeep it.\n\n**Option B**\nMove it. Clean.'],
    ['letters', '**A) Keep it** — cheap\n**B) Move it** — clean'],
    ['rows', '| Option | Cost |\n|---|---|\n| **A. Keep it** | low |\n| **B. Move it** | high |'],
    ['rows with a cell for the label', '| # | Id | What |\n|---|---|---|\n| A | 17 | Keep it |\n| B | 18 | Move it |'],
    ['columns', '| | **A: Keep it** | **B: Move it** |\n|---|---|---|\n| Cost | low | high |'],
    ['one sentence', 'We can (a) Keep it, or (b) Move it.'],
  ])('may be %s', (_, offer) => {
    expect(choiceIn('B', offer)).toMatchObject({
      options: [
        { label: 'A', text: 'Keep it' },
        { label: 'B', text: 'Move it' },
      ],
      chosen: ['B'],
    })
  })

  it.each([
    ['a report comes first', 'Done:\n1. Wrote tests\n2. Ran them\n\nNext:\n1. Keep it\n2. Move it\n\nWhich?'],
    ['each has steps', '## Option 1: Keep it\n1. Wait\n2. Watch\n## Option 2: Move it\n1. Copy\n2. Delete'],
    ['reasons follow', 'Which one?\n1. Keep it\n2. Move it\n\nWhat matters:\n1. Cost\n2. Risk'],
    ['code follows', '1. Keep it\n2. Move it\n```\n1. one\n2. two\n```'],
    ['some are named again', '1. Keep it\n2. Move it\n3. Drop it\n\nRisky:\n- **#2** may break\n- **#3** loses data'],
  ])('are told from other lists when %s', (_, offer) => {
    expect(choiceIn('2', offer)?.options[1]).toEqual({ label: '2', text: 'Move it' })
  })

  it('are not chosen by answering one of several questions', () => {
    expect(choiceIn('2. yes', 'Two things?\n1. Shall I push?\n2. Shall I tag?')).toBeUndefined()
  })
})

describe('an assent', () => {
  it.each([
    ['yes', 'It passes. Want me to commit? It is one file.', 'Want me to commit?'],
    ['do it', 'It leaks. I recommend closing the pool first.', 'I recommend closing the pool first.'],
    ['はい', '取得できました。コミットしますか？', 'コミットしますか？'],
    ['yep, and add a test', 'Shall I fix it?', 'Shall I fix it?'],
    ['ok', "Does this look right? Anything you'd add?", 'Does this look right?'],
  ])('"%s" comes with what it agrees to', (words, offer, question) => {
    expect(choiceIn(words, offer)).toEqual({ question, options: [], chosen: [], declined: [], isAssent: true })
  })

  it('takes the option that the question names, unless it names two', () => {
    const list = '1. Keep it\n2. Move it\n\n'
    expect(chosenBy('yes', `${list}Want me to do (2)?`)).toEqual(['2'])
    expect(chosenBy('yes', `${list}Option 1, or option 2?`)).toEqual([])
  })

  it.each([
    ['yes', 'All done.'],
    ['yes', 'What should it be called?'],
    ['yes but not today', 'Shall I push?'],
    ['ok, now add a login page', 'Shall I push?'],
    ['yesterday it worked', 'Shall I push?'],
    ['no', 'Shall I push?'],
    ["yes, let's do 2", 'Want me to do (1)?'],
  ])('is not found in "%s" after "%s"', (words, offer) => {
    expect(choiceIn(words, offer)).toBeUndefined()
  })
})

it('is quick on long and repetitive text', () => {
  const start = performance.now()
  for (const piece of ['ok ', 'yes, ', '1, ', '**', '(1) ', 'please do ', 'それでお願い', ' ', '1. a\n', '| 1 '])
    for (const words of [`${piece.repeat(5000)}x`, '1']) choiceIn(words, piece.repeat(5000))
  expect(performance.now() - start).toBeLessThan(3000)
})
