// The part of a brief that was learned: rules, commands, pitfalls and the files that sessions open most.
import { join } from 'node:path'
import { countOf, localDay, type Lesson, type LessonKind } from '@carryover/shared'
import { isLasting, isRule } from '../../conversation/cues'
import { infoOf } from '../../system/files'
import { groupBy } from '../lessons/finding'
import type { Knowledge, Known } from '../lessons/knowledge'
import { distinctTerms, likeness, shareIn } from '../lessons/terms'
import { groupedPaths } from '../recall/file-lines'
import type { Layout } from './layout'

/** With the most that each takes of the budget. */
const LISTS: Record<LessonKind, { heading: string; share: number; mostLines: number }> = {
  rule: { heading: 'What the user has asked for repeatedly or as a rule, in their words', share: 0.36, mostLines: 10 },
  command: { heading: 'Commands that have passed', share: 0.14, mostLines: 6 },
  pitfall: { heading: 'Failures that keep returning', share: 0.22, mostLines: 3 },
}

const [MOST_ALIKE, RARE_COMMAND] = [3, 0.25]
const [ALIKE_RULES, SAID_ALREADY, SAME_SENTENCES] = [0.45, 0.6, 0.4]
/** Of the rules that were only asked for often, and never stated as such. */
const MOST_HABITS = 4

export function supportOf({ count, lastSeenAt, evidence: [latest], status }: Lesson): string {
  const seen = latest && `${countOf(count, 'session')}, last ${localDay(lastSeenAt)} [${latest.reference}]`
  return `(${[status === 'confirmed' && 'confirmed', seen].filter(Boolean).join('; ')})`
}

const isConfirmed = ({ lesson }: Known): boolean => lesson.status === 'confirmed'

const purposeOf = ({ text, lessonId }: Lesson): string => /^\w+: (?=`)/.exec(text)?.[0] ?? lessonId

/** The program and its task, as a pitfall's text opens with them. */
const failedIn = ({ text, lessonId }: Lesson): string =>
  /^`(?:[^`]* && )?((?:[\w:-]+ ?){1,3})/.exec(text)?.[1]?.trim() ?? lessonId

/** It is in much the words of weightier ones, or was mostly asked for in the same sentences as they were. */
function repeats({ lesson, keys }: Known, before: Known[]): boolean {
  const [own, others] = [distinctTerms(lesson.text), before.map((one) => distinctTerms(one.lesson.text))]
  return (
    others.some((terms) => likeness(terms, own) >= ALIKE_RULES) ||
    shareIn(own, others.flat()) >= SAID_ALREADY ||
    shareIn(
      keys,
      before.flatMap((one) => one.keys),
    ) >= SAME_SENTENCES
  )
}

/** A rule that repeats others, a second way for one command to fail, or a kind of command that is seldom run. */
function addsLittle(known: Known, told: Known[], all: Lesson[]): boolean {
  const { lesson } = known
  if (isConfirmed(known)) return false
  if (lesson.kind === 'pitfall') return told.some((other) => failedIn(other.lesson) === failedIn(lesson))
  const isHabit = (one: Known): boolean =>
    !isConfirmed(one) && !isRule(one.lesson.text.slice(1)) && !isLasting(one.lesson.text.slice(1))
  if (lesson.kind === 'rule')
    return repeats(known, told) || (isHabit(known) && told.filter(isHabit).length >= MOST_HABITS)
  const most = (some: Lesson[]): number => Math.max(...some.map(({ count }) => count))
  return most(all.filter((other) => purposeOf(other) === purposeOf(lesson))) < RARE_COMMAND * most(all)
}

/** The commands for one purpose share a line. */
function commandLines(lessons: Lesson[]): string[] {
  return [...groupBy(lessons, (lesson) => [purposeOf(lesson)])].map(([purpose, alike]) => {
    const told = alike
      .filter(({ status }, i) => i < MOST_ALIKE || status === 'confirmed')
      .map((lesson, i) => {
        const support = lesson.status === 'confirmed' ? supportOf(lesson) : `(${countOf(lesson.count, 'session')})`
        return `${lesson.text.slice(i === 0 ? 0 : purpose.length)} ${support}`
      })
    const more = alike.length - told.length
    return `- ${told.join(', ')}${more > 0 ? `, and ${more} more` : ''}`
  })
}

/** Confirmed ones come first. What a pin, a note that is told or an instruction file says is not said twice. */
export function layLessons(layout: Layout, lessons: Known[], kind: LessonKind, noteIds: string[]): string {
  const { share, ...list } = LISTS[kind]
  const told = lessons
    .filter(
      (known) =>
        known.lesson.kind === kind && (isConfirmed(known) || (known.lesson.status === 'learned' && known.rank > 0)),
    )
    .filter(
      ({ lesson, isPinned }) => !isPinned && !lesson.statedIn && !lesson.noteIds.some((id) => noteIds.includes(id)),
    )
    .sort((a, b) => Number(isConfirmed(b)) - Number(isConfirmed(a)))
  const all = told.map(({ lesson }) => lesson)
  const worthy = told
    .reduce((kept: Known[], known) => (addsLittle(known, kept, all) ? kept : [...kept, known]), [])
    .map(({ lesson }) => lesson)
  const lines =
    kind === 'command' ? commandLines(worthy) : worthy.map((lesson) => `- ${lesson.text} ${supportOf(lesson)}`)
  const total = lines.length + told.length - worthy.length
  return layout.lay({ ...list, lines, total, noun: kind, command: 'lessons', most: { share } }).text
}

export function layFiles(layout: Layout, { files, folders: [folder] }: Knowledge): string {
  // Of a folder that is not on this machine, nothing is known to be gone.
  const present = files.filter((path) => !folder || !infoOf(folder) || infoOf(join(folder, path)))
  return present.length > 0 ? layout.takeIfRoom(`\n\n## Files that sessions open most\n${groupedPaths(present)}`) : ''
}
