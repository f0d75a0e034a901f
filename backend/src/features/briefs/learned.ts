// The part of a brief that was learned: rules, commands, pitfalls and the files that sessions open most.
import { join } from 'node:path'
import { countOf, localDay, type Lesson, type LessonKind } from '@carryover/shared'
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

const [MOST_ALIKE, ALIKE_RULES, SAID_ALREADY, RARE_COMMAND] = [3, 0.45, 0.6, 0.25]

export function supportOf({ count, lastSeenAt, evidence: [latest], status }: Lesson): string {
  const seen = latest && `${countOf(count, 'session')}, last ${localDay(lastSeenAt)} [${latest.reference}]`
  return `(${[status === 'confirmed' && 'confirmed', seen].filter(Boolean).join('; ')})`
}

const isConfirmed = ({ lesson }: Known): boolean => lesson.status === 'confirmed'

const purposeOf = ({ text, lessonId }: Lesson): string => /^\w+: (?=`)/.exec(text)?.[0] ?? lessonId

/** The program and its task, as a pitfall's text opens with them. */
const failedIn = ({ text, lessonId }: Lesson): string => /^`(?:[\w:-]+ ?){1,3}/.exec(text)?.[0].trim() ?? lessonId

/** A rule in much the words of weightier ones, a second way for one command to fail, or a kind of command that is run far less often than the commonest. */
function addsLittle(lesson: Lesson, index: number, all: Lesson[]): boolean {
  if (lesson.status === 'confirmed') return false
  if (lesson.kind === 'pitfall') return all.slice(0, index).some((other) => failedIn(other) === failedIn(lesson))
  if (lesson.kind === 'rule') {
    const [own, before] = [distinctTerms(lesson.text), all.slice(0, index).map(({ text }) => distinctTerms(text))]
    return before.some((terms) => likeness(terms, own) >= ALIKE_RULES) || shareIn(own, before.flat()) >= SAID_ALREADY
  }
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
    .map(({ lesson }) => lesson)
  const worthy = told.filter((lesson, i) => !addsLittle(lesson, i, told))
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
