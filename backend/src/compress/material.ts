import { estimateTokens, shortId, type Filters, type FilterSaving, type KeepitMode } from '@carryover/shared'
import {
  entriesOf,
  filterEntries,
  liveTurns,
  type Conversation,
  type Entry,
  type Turn,
} from '../transcript/conversation'
import { cleanTurns } from './clean'
import { headingText, sizeText, titleOf } from './frame'
import { turnsText } from './full-text'
import { commandsSection, filesSection, namesSection } from './inventory'
import { distinctKeepits, liftKeepits, repeatsKeepit, type Kept } from './keep'
import { weighNames } from './names'
import type { Section } from './outline'
import { standingSection } from './standing'
import { openingMessages, storySection } from './story'

/** A session as compression takes it. Secrets are already masked. */
export interface Subject {
  sessionId: string
  conversation: Conversation
  keepits: Kept[]
}

export interface MaterialOptions {
  keepitMode: KeepitMode
  skipFirstMessages: number
  /** For mode `clean`. */
  filters?: Filters
  /** What another part of the same composition says. */
  saidElsewhere?: { entries: (entry: Entry) => boolean; keepits: (keepit: Kept) => boolean }
}

export interface Outline {
  sections: Section[]
  story: Section
  names: Section
  nameValues: Map<string, number>
}

/** Handed-over text is a copy of other sessions, so only the fact of it is told. */
const withoutHandedText = (turns: Turn[]): Turn[] =>
  turns.map((turn) => ({
    ...turn,
    entries: turn.entries.map((entry) =>
      entry.kind === 'handover' ? { ...entry, text: entry.source.replace('=', ' ') } : entry,
    ),
  }))

/** The uncut conversation, whose size is `originalTokens`. */
export const originalText = (conversation: Conversation): string =>
  turnsText(withoutHandedText(liveTurns(conversation)))

/** All that does not depend on the budget, worked out once and only when it is needed. */
export class Material {
  readonly originalTokens: number
  readonly unfilteredTurns: Turn[]
  readonly turns: Turn[]
  /** Those to place: one of each text. */
  readonly keepits: Kept[]
  /** Those to account for, copies included. */
  readonly allKeepits: Kept[]
  readonly savings: FilterSaving[]
  readonly wholeStory: string
  readonly wholeMessages: Set<Entry>
  private readonly title: string
  private builtOutline?: Outline

  constructor(
    readonly subject: Subject,
    { keepitMode, skipFirstMessages, saidElsewhere, filters }: MaterialOptions,
  ) {
    const { conversation, sessionId } = subject
    const keepits = keepitMode === 'ignore' ? [] : subject.keepits
    const own = filterEntries(withoutHandedText(liveTurns(conversation)), (entry) => !saidElsewhere?.entries(entry))
    this.originalTokens = estimateTokens(originalText(conversation))
    const lifted = keepitMode === 'ignore' ? own : liftKeepits(own, keepits)
    this.wholeMessages = openingMessages(entriesOf(lifted), skipFirstMessages)
    const cleaned = filters && cleanTurns(lifted, { sessionId, filters, openingMessages: this.wholeMessages })
    this.unfilteredTurns = lifted
    this.turns = cleaned?.turns ?? lifted
    this.savings = cleaned?.savings ?? []
    this.allKeepits = keepits.filter((keepit) => !saidElsewhere?.keepits(keepit))
    this.keepits = distinctKeepits(this.allKeepits)
    this.wholeStory = turnsText(this.turns)
    const title = titleOf(conversation)
    this.title = repeatsKeepit(title, keepits) ? `Session ${shortId(sessionId)}` : title
  }

  heading(outputTokens?: number): string {
    const { sessionId, conversation } = this.subject
    return headingText(sessionId, this.title, conversation, sizeText(this.originalTokens, outputTokens))
  }

  get outline(): Outline {
    if (this.builtOutline) return this.builtOutline
    const { turns, wholeMessages: whole } = this
    const { conversation } = this.subject
    const { cwd } = conversation
    const [standing, shownElsewhere] = standingSection(turns, conversation, whole)
    const story = storySection(turns, { cwd, whole, shownElsewhere })
    const nameValues = weighNames(entriesOf(turns), `${cwd} ${this.heading()}`)
    const names = namesSection(nameValues)
    const sections = [standing, filesSection(turns, cwd), commandsSection(turns, cwd), story, names]
    return (this.builtOutline = { sections, story, names, nameValues })
  }
}
