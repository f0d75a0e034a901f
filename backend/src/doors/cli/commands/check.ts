import { countOf } from '@carryover/shared'
import type { CheckReport } from '../../../features/integrity/check'
import { withExamples, type CommandGroup } from '../arguments'
import { withProgress } from '../output'
import { addCommand } from '../subcommands'

function lastLine({ sessions, problems, repaired }: CheckReport): string {
  if (problems.length === 0)
    return `${repaired.length > 0 ? 'Repaired. ' : ''}The store is sound: ${countOf(sessions, 'session')} checked.`
  const count = countOf(problems.length, 'problem')
  return problems.some(({ isRepairable }) => isRepairable)
    ? `${count}. To repair, without deleting anything: carryover check --repair`
    : `${count} that a repair cannot mend.`
}

export const checkCommand: CommandGroup = (program, open) => {
  const command = addCommand(program, open, 'check', {
    description: 'verify every archive against its hash, and every manifest against its files',
    options: (own) => own.option('--repair', 'mend what can be; what is in the way is set aside'),
    async run(memory, _, { repair }: { repair?: boolean }) {
      const report = await memory.checkStore({ repairs: repair, ...withProgress() })
      if (report.problems.length > 0) process.exitCode = 1
      return report
    },
    tell: (report) =>
      [
        ...report.repaired.map(({ file, message, outcome }) => `${file}\n  ${message} ${outcome}`),
        ...report.problems.map(({ file, message, advice }) => `${file}\n  ${message}${advice ? ` ${advice}` : ''}`),
        lastLine(report),
      ].join('\n'),
  })
  withExamples(command, 'check', 'check --repair')
}
