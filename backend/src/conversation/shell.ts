// A command line as the programs that it runs, in their order.
import { parse, type Command, type PipelineNode, type Redirection, type Statement } from 'unbash'
import type { Call } from './conversation'
import { baseName, joinPaths } from './paths'

export interface Step {
  /** The program's name, past any `sudo`, `timeout` or `npx`. */
  program: string
  /** Without their quotes. */
  args: string[]
  /** As typed, without redirections. */
  text: string
  /** Where an earlier `cd` of the same line has led. Empty without one. */
  folder: string
  /** The files that its output is sent to. */
  writes: string[]
  /** The commands that its output is piped through. */
  filters: string[]
  /** Whether the line would have failed, had this step failed. */
  decidesExit: boolean
  /** It runs only if the step before succeeded. */
  needsPrevious: boolean
}

type Setting = Pick<Step, 'filters' | 'decidesExit' | 'needsPrevious' | 'writes'>

/** A longer line is a script or a file's body, and its start says what it does. */
export const MAX_LENGTH = 20_000
const WRAPPER =
  /^(?:sudo|time|nohup|env|command|exec|npx|bunx|uvx|g?timeout|xvfb-run|rtk(?: proxy)?|(?:uv|poetry|pipenv|pdm) run|(?:bundle|pnpm|mise|yarn) (?:exec|dlx|x)|python[\d.]* -m)$/

function withoutWrappers(words: string[]): string[] {
  for (const length of [2, 1]) {
    if (words.length <= length || !WRAPPER.test([baseName(words[0] ?? ''), ...words.slice(1, length)].join(' ')))
      continue
    const rest = words.slice(length)
    return withoutWrappers(
      rest.slice(
        Math.max(
          0,
          rest.findIndex((word) => !/^(?:-|\d+[smh]?$|\w+=)/.test(word)),
        ),
      ),
    )
  }
  return words
}

const writtenBy = (redirects: readonly Redirection[]): string[] =>
  redirects.flatMap((redirect) =>
    redirect.type === 'Redirect' && /^&?>[>|]?$/.test(redirect.operator) && redirect.target
      ? [redirect.target.value]
      : [],
  )

class Walk {
  readonly steps: Step[] = []
  private folder = ''

  constructor(private readonly line: string) {}

  statements(statements: readonly Statement[], outer: Setting): void {
    const stopsAtFailure = /^\s*set -\w*e/m.test(this.line)
    statements.forEach(({ command, background }, i) => {
      const decidesExit = outer.decidesExit && !background && (stopsAtFailure || i === statements.length - 1)
      const needsPrevious = i === 0 && outer.needsPrevious
      if (command.type !== 'AndOr') return this.node(command, { ...outer, decidesExit, needsPrevious })
      command.commands.forEach((part, k) =>
        this.node(part, {
          ...outer,
          decidesExit: decidesExit && !command.operators.slice(k).includes('||'),
          needsPrevious: k === 0 ? needsPrevious : command.operators[k - 1] === '&&',
        }),
      )
    })
  }

  private node(node: PipelineNode, setting: Setting): void {
    if (node.type === 'Command') this.command(node, setting)
    else if (node.type === 'Redirected') this.node(node.command, { ...setting, writes: writtenBy(node.redirects) })
    else if (node.type === 'Pipeline') {
      const programs = node.commands.map(({ pos, end }) => this.line.slice(pos, end))
      node.commands.forEach((part, i) => {
        const filters = programs.slice(i + 1)
        const decidesExit = setting.decidesExit && (filters.length === 0 || this.line.includes('pipefail'))
        this.node(part, { ...setting, filters: [...filters, ...setting.filters], decidesExit })
      })
    } else if (node.type === 'BraceGroup') this.statements(node.body.commands, setting)
    else if (node.type === 'Subshell' || node.type === 'For' || node.type === 'While') {
      const { folder } = this
      this.statements(node.body.commands, { ...setting, decidesExit: setting.decidesExit && node.type === 'Subshell' })
      this.folder = folder
    }
  }

  private command({ name, args, prefix, redirects }: Command, setting: Setting): void {
    if (!name) return
    const typed = [...prefix.filter((part) => part.type === 'Assignment'), name, ...args]
    const [program = '', ...rest] = withoutWrappers(
      [name, ...args].map((word) => (word.type === 'Word' ? word.value : word.text)),
    )
    if (program === 'cd') this.folder = joinPaths(this.folder, rest[0] ?? '~')
    else {
      this.steps.push({
        ...setting,
        program: baseName(program),
        args: rest,
        text: typed.map(({ text }) => text).join(' '),
        folder: this.folder,
        writes: [...setting.writes, ...writtenBy(redirects)],
      })
    }
  }
}

const known = new WeakMap<Call, Step[]>()

export function stepsOf(call: Call): Step[] {
  let steps = known.get(call)
  if (!steps) {
    const line = call.target.slice(0, MAX_LENGTH)
    const walk = new Walk(line)
    walk.statements(parse(line).commands, { filters: [], writes: [], decidesExit: true, needsPrevious: false })
    known.set(call, (steps = walk.steps))
  }
  return steps
}

/** The arguments that are no flags. */
export const operandsOf = (args: string[]): string[] => args.filter((arg) => arg !== '' && !arg.startsWith('-'))

/** Whether one of these one-letter flags is given, alone or among others. */
export const hasFlag = (args: string[], letters: string): boolean =>
  args.some((arg) => /^-[A-Za-z]+$/.test(arg) && [...letters].some((letter) => arg.includes(letter)))

/** Whether a call ran. What a person ran in their own shell has an output and no outcome. */
export const hasRun = (call: Call): boolean =>
  call.outcome === undefined ? call.madeBy === 'user' || call.lacksExitCode === true : call.outcome !== 'refused'

const SURE = /^(?:mkdir|rm|mv|cp|touch|cat|echo|printf|sed|chmod|source|export|set|git)$/

/** Whether a step did its work, for programs that say nothing when they do. */
export function tookEffect(call: Call, step: Step): boolean {
  const steps = stepsOf(call)
  const complaint = step.program === 'git' ? 'fatal: ' : `${step.program}: `
  if (call.outcome === 'ok' && step.decidesExit) return true
  if (call.output.startsWith(complaint) || call.output.includes(`\n${complaint}`)) return false
  if (call.outcome !== 'failed') return true
  const index = steps.indexOf(step)
  const start = steps.findLastIndex(({ needsPrevious }, i) => i <= index && !needsPrevious)
  return index < steps.length - 1 && steps.slice(Math.max(0, start), index).every(({ program }) => SURE.test(program))
}
