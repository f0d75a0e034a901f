import type { Conversation } from '../../../conversation/conversation'
import { stringOf, type Json } from '../../../system/json'
import { lineOf } from '../../../system/text'

type Facts = Omit<Conversation, 'turns' | 'turnLines' | 'isSelfContained' | 'warnings' | 'emptyReason'>

/** Gathers what the records say about the session as a whole. */
export class FactFinder {
  private sessionId = ''
  private cwd = ''
  private gitBranch = ''
  private clientVersion = ''
  private customTitle = ''
  private generatedTitle = ''
  private earliest = Infinity
  private latest = -Infinity
  private readonly pullRequests = new Set<string>()
  private readonly summaries: { leaf: string; title: string }[] = []

  add(record: Json): void {
    if (record.type === 'custom-title') this.customTitle = lineOf(record.customTitle)
    else if (record.type === 'ai-title') this.generatedTitle = lineOf(record.aiTitle)
    else if (record.type === 'pr-link') this.pullRequests.add(lineOf(record.prUrl))
    else if (record.type === 'summary') {
      this.summaries.push({ leaf: stringOf(record.leafUuid), title: lineOf(record.summary) })
    } else if (record.type === 'user' || record.type === 'assistant') {
      this.sessionId = stringOf(record.sessionId) || this.sessionId
      this.cwd ||= stringOf(record.cwd)
      this.gitBranch = stringOf(record.gitBranch) || this.gitBranch
      this.clientVersion = stringOf(record.version) || this.clientVersion
      const time = Date.parse(stringOf(record.timestamp))
      if (time < this.earliest) this.earliest = time
      if (time > this.latest) this.latest = time
    }
  }

  /** Older clients put other sessions' titles in a file too, so a `summary` counts only if its leaf is here. */
  finish(holds: (uuid: string) => boolean): Facts {
    const summary = this.summaries.findLast(({ leaf }) => holds(leaf))
    const timestamp = (time: number): string | null => (Number.isFinite(time) ? new Date(time).toISOString() : null)
    return {
      sessionId: this.sessionId || null,
      title: this.customTitle || this.generatedTitle || summary?.title || null,
      isTitleCustom: this.customTitle !== '',
      cwd: lineOf(this.cwd) || null,
      gitBranch: lineOf(this.gitBranch) || null,
      clientVersion: lineOf(this.clientVersion) || null,
      firstTimestamp: timestamp(this.earliest),
      lastTimestamp: timestamp(this.latest),
      pullRequests: [...this.pullRequests].filter(Boolean),
    }
  }
}
