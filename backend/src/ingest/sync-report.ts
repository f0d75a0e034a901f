import { sum, type SyncReport } from '@carryover/shared'
import { explain } from '../system/errors'
import type { Outcome } from './archive-session'
import type { Target } from './source-files'

export const emptyReport = (searched: string[]): SyncReport => ({
  searched,
  added: [],
  updated: [],
  unchanged: 0,
  skipped: [],
  failed: [],
  warnings: [],
})

export function addFailure(report: SyncReport, file: string, error: unknown): void {
  const { code, message } = explain(error)
  report.failed.push({ file, code, message })
}

export function addOutcome(report: SyncReport, { sessionId, path }: Target, outcome: Outcome): void {
  const file = path ?? sessionId
  if (outcome.status === 'removed') return
  if (outcome.status === 'skipped') return void report.skipped.push({ file, reason: outcome.reason })
  if (outcome.status === 'unchanged') report.unchanged++
  else if (!report.added.includes(sessionId)) report[outcome.status].push(sessionId)
  report.warnings.push(...outcome.warnings.map((message) => ({ file, message })))
}

export function joinReports(searched: string[], reports: SyncReport[]): SyncReport {
  const byFile = (a: { file: string }, b: { file: string }): number => (a.file < b.file ? -1 : Number(a.file > b.file))
  const added = new Set(reports.flatMap((report) => report.added))
  return {
    searched,
    added: [...added].sort(),
    updated: [...new Set(reports.flatMap(({ updated }) => updated))].filter((id) => !added.has(id)).sort(),
    unchanged: sum(reports.map(({ unchanged }) => unchanged)),
    skipped: reports.flatMap(({ skipped }) => skipped).sort(byFile),
    failed: reports.flatMap(({ failed }) => failed).sort(byFile),
    warnings: reports.flatMap(({ warnings }) => warnings).sort(byFile),
  }
}
