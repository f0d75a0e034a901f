// What became of each file that a session touched, by edits and by shell commands.
import { isWholeWrite, type Call } from './conversation'
import { baseName, isAbsolute, isGenerated, isScratch, joinPaths, relativePath } from './paths'
import { hasFlag, operandsOf, type Step } from './shell'

/** When a call was made: its turn, and its place among all of the session's calls. */
export interface Moment {
  turn: number
  order: number
}

export interface FileChange {
  /** From the project's folder. */
  path: string
  /** `restored` is back as it was before the session changed it. */
  status: 'created' | 'changed' | 'renamed' | 'deleted' | 'restored'
  /** Its earlier path. */
  from?: string
  /** When it was first and last touched. */
  first: Moment
  last: Moment
  /** The calls that edited it and still stand. */
  edits: (Moment & { call: Call })[]
  /** Where its latest change is. */
  held: 'worktree' | 'staged' | 'stashed' | 'committed'
  /** When a commit last took it. */
  committed?: Moment
  /** The session made it. */
  isNew: boolean
}

const globPattern = (glob: string): RegExp =>
  new RegExp(
    `^${glob
      .replace(/[.+^${}()|[\]\\]/g, '\\$&')
      .replace(/\*+/g, '.*')
      .replaceAll('?', '.')}(?:/|$)`,
  )

const MANIFESTS: [command: RegExp, file: string][] = [
  [/^(?:npm|pnpm|yarn|bun) (?:add|i|install|remove|uninstall) \S/, 'package.json'],
  [/^(?:uv|poetry|pdm) (?:add|remove) \S/, 'pyproject.toml'],
  [/^cargo (?:add|remove) \S/, 'Cargo.toml'],
  [/^go get \S/, 'go.mod'],
]

/** The file in which a step records a dependency that it adds or removes. */
export function manifestOf({ program, args }: Step): string | undefined {
  if (args.some((arg) => /^(?:-g|--global|--no-save|--prefix|--filter|-w|--workspace)\b/.test(arg))) return undefined
  const line = [program, ...operandsOf(args)].join(' ')
  return MANIFESTS.find(([command]) => command.test(line))?.[1]
}

export class FileChanges {
  private readonly changes = new Map<string, FileChange>()
  /** The files that were read, in the order of their last reading. */
  readonly read = new Map<string, Moment>()

  constructor(private readonly cwd: string | null) {}

  get all(): FileChange[] {
    return [...this.changes.values()]
  }

  /** The known files that a path, a folder or a pattern on a command line stands for. */
  matching(operand: string, folder: string): FileChange[] {
    const path = this.resolve(operand, folder)
    if (path === '') return this.all
    const exact = this.changes.get(path)
    if (exact && !exact.from) return [exact]
    const pattern = /[*?]/.test(path) ? globPattern(path) : undefined
    const isMeant = (known = ''): boolean => pattern?.test(known) ?? (known === path || known.startsWith(`${path}/`))
    return this.all.filter((file) => isMeant(file.path) || isMeant(file.from))
  }

  noteRead({ target }: Call, at: Moment): void {
    const path = relativePath(target, this.cwd)
    this.read.delete(path)
    this.read.set(path, at)
  }

  noteEdit(call: Call, at: Moment): void {
    const path = relativePath(call.target, this.cwd)
    if (call.deletes) return void this.touch(path, 'deleted', at)
    const edited = call.movesTo ? relativePath(call.movesTo, this.cwd) : path
    if (edited !== path) this.move(path, edited, at)
    const isUnknown = !this.read.has(edited) && !this.changes.has(edited)
    const isNew =
      isUnknown && (call.creates ?? (isWholeWrite(call) && !/\b(?:updated|overwr)/i.test(call.output.slice(0, 400))))
    this.touch(edited, isNew ? 'created' : 'changed', at)?.edits.push({ ...at, call })
  }

  noteStep(step: Step, at: Moment): void {
    const { program, args, folder } = step
    const writes = [...step.writes, manifestOf(step) ?? []].flat()
    const operands = operandsOf(args)
    // What a variable stood for is not known.
    const isKnown = (operand: string): boolean => !/[$`{]/.test(folder + operand)
    const write = (operand: string): void => {
      const path = this.resolve(operand, folder)
      if (/[*?]/.test(path)) for (const file of this.matching(operand, folder)) this.touch(file.path, 'changed', at)
      else if (/\w\.\w+$|^\.\w|file$/.test(baseName(path)) && !isGenerated(path)) this.touch(path, 'changed', at)
    }
    writes.filter(isKnown).forEach(write)
    if (program === 'rm' || program === 'unlink')
      for (const operand of operands.filter(isKnown)) this.remove(operand, folder, at)
    else if (program === 'tee' || program === 'touch') operands.filter(isKnown).forEach(write)
    else if ((program === 'mv' || program === 'cp') && operands.every((one) => isKnown(one) && !one.includes('*'))) {
      for (const [from, to] of this.destinations(operands, folder)) {
        if (program === 'mv') this.move(from, to, at)
        else if (!isGenerated(to) && !hasFlag(args, 'rRa')) this.touch(to, 'changed', at)
      }
    } else if (/^(?:g?sed|perl)$/.test(program) && args.some((arg) => /^(?:-[a-zE0]{0,3}i|--in-place)/.test(arg))) {
      operands
        .slice(1)
        .filter((operand) => isKnown(operand) && /^[\w./@*~-]+$/.test(operand) && !/^s\W/.test(operand))
        .forEach(write)
    }
  }

  /** Puts a file back as the last commit has it. */
  restore(file: FileChange, at: Moment): void {
    if (
      file.held === 'committed' ||
      file.held === 'stashed' ||
      (file.isNew && !file.committed && file.status !== 'deleted')
    )
      return
    file.edits = file.edits.filter(({ order }) => order < (file.committed?.order ?? 0))
    Object.assign(file, {
      held: 'committed',
      last: at,
      status: !file.committed ? 'restored' : file.isNew ? 'created' : 'changed',
    })
  }

  /** A shell may have stayed in a folder that an earlier line went to, so a known file with that ending is taken. */
  private resolve(operand: string, folder: string): string {
    const full = joinPaths(joinPaths(this.cwd ?? '', folder), operand)
    const path = full === this.cwd ? '' : relativePath(full, this.cwd)
    if (folder !== '' || isAbsolute(operand) || this.changes.has(path) || this.read.has(path)) return path
    const [only, other] = [...this.changes.keys()].filter((known) => known.endsWith(`/${path}`))
    return only && !other && !isAbsolute(only) && path.includes('.') ? only : path
  }

  private destinations(operands: string[], folder: string): [from: string, to: string][] {
    const last = operands.at(-1) ?? ''
    const to = this.resolve(last, folder)
    return operands.slice(0, -1).map((operand) => {
      const from = this.resolve(operand, folder)
      const intoFolder =
        operands.length > 2 || /\/$|^\.+$/.test(last) || (baseName(from).includes('.') && !baseName(to).includes('.'))
      return [from, intoFolder ? joinPaths(to, baseName(from)) : to]
    })
  }

  private touch(path: string, status: FileChange['status'], at: Moment): FileChange | undefined {
    if (path === '' || isScratch(path)) return undefined
    const file = this.changes.get(path) ?? {
      path,
      status,
      first: at,
      last: at,
      edits: [],
      held: 'worktree',
      isNew: status === 'created',
    }
    const isBack = file.status === 'deleted' || file.status === 'restored'
    if (status === 'deleted' || status === 'renamed') file.status = status
    else if (isBack) file.status = file.isNew ? 'created' : 'changed'
    this.changes.set(path, Object.assign(file, { last: at, held: 'worktree' }))
    return file
  }

  private remove(operand: string, folder: string, at: Moment): void {
    const path = this.resolve(operand, folder)
    const known = path === '' ? [] : this.matching(operand, folder).filter((file) => file.from !== path)
    for (const file of known) this.touch(file.path, 'deleted', at)
    if (known.length === 0 && !isGenerated(path) && !isAbsolute(path) && !/^\.git\/|[*?]/.test(path))
      this.touch(path, 'deleted', at)
  }

  private move(from: string, to: string, at: Moment): void {
    if (isScratch(from) || isGenerated(from)) return void (isGenerated(to) || this.touch(to, 'changed', at))
    if (isScratch(to) || isGenerated(to)) return this.remove(from, '', at)
    const inside = this.all.filter(({ path }) => path.startsWith(`${from}/`)).map(({ path }) => path)
    for (const path of [from, ...inside]) {
      const [before, target] = [this.changes.get(path), to + path.slice(from.length)]
      this.changes.delete(path)
      if (before) this.changes.set(target, { ...before, path: target })
      const origin = before?.from ?? path
      const file = this.touch(target, 'renamed', at)
      if (file) Object.assign(file, origin === target ? { status: 'changed', from: undefined } : { from: origin })
    }
  }
}
