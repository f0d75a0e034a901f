// Paths that mean the same on someone else's machine, and say nothing of this one.
import type { Rewrite } from './rewriting'

/** JSON and string literals double a backslash. */
const SLASH = String.raw`(?:/|\\{1,4})`
const NAME = String.raw`[^\s/\\"'\x60<>|:;,()[\]{}*?$=&]+`
/** Not in the middle of another path or of an address, but perhaps after a flag, an escape or a shell's `:-`. */
const START = String.raw`(?:file://(?:localhost)?/?(?=[A-Za-z]:|/)|(?<![\w.~/}\])%<-])|(?<=\s-[A-Za-z]|\\[ntr]|:-))`
const END = String.raw`(?![\w-]|\.\w)`
/** As Windows, Git Bash, WSL and Cygwin write it. */
const DRIVE = String.raw`(?:(?:\\\\\?\\)?[A-Za-z]:|(?:/mnt|/cygdrive)?/[a-z])`
const WSL = String.raw`(?:\\{2,4}wsl(?:\$|\.localhost)${SLASH}${NAME})`
/** A name on Windows may have spaces, where more of the path follows. */
const WINDOWS_HOME = `${DRIVE}${SLASH}(?:[Uu]sers|Documents and Settings)${SLASH}(?:${NAME}(?: ${NAME}){1,2}(?=${SLASH}[A-Z.])|${NAME}(?: [A-Z][a-z]+(?=${SLASH}))?)`
const USER = `${NAME}(?<![.!])`
const HOMES = [
  `${WINDOWS_HOME}(?<![.!])`,
  `${WSL}${SLASH}home${SLASH}${USER}`,
  `(?:/var|/usr|/export|/System/Volumes/Data)?/(?:home|Users)/${USER}`,
  '(?:/var)?/root',
  '~(?=[/\\\\][\\w.])',
]
const TEMPORARIES = [
  `${WINDOWS_HOME}${SLASH}AppData${SLASH}Local${SLASH}Temp`,
  `${DRIVE}${SLASH}(?:(?:Windows|WINDOWS)${SLASH})?(?:[Tt]emp|TEMP|tmp)`,
  `(?:/private)?/var/folders(?:/[\\w+-]+/[\\w+-]+(?:/[TC0]${END})?)?`,
  '(?:/private)?(?:/var)?/tmp',
]
const LEFT_OVER = new RegExp(`\\$(?:HOME|TMPDIR)(?:${SLASH}${NAME})+`, 'g')
/** A folder that a client names after a whole path, or after a session. */
const TELLING_NAME =
  /(?<=[/\\])(?:(?:[A-Za-z]-)?-(?:Users|home|root|tmp|private|var)(?:-[^/\\]*)?|[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12})(?=[/\\.]|$)/g

const anyOf = (roots: string[]): RegExp => new RegExp(`${START}(?:${roots.join('|')})${END}`, 'g')
const [HOME, TEMPORARY] = [anyOf(HOMES), anyOf(TEMPORARIES)]

/** A folder in each of the ways that it may be written. Undefined for a root, which holds everything. */
function patternOf(folder: string): string | undefined {
  const drive = /^([A-Za-z]):/.exec(folder)?.[1]
  const names = folder
    .replace(/^[A-Za-z]:|^\/private(?=\/(?:tmp|var)\/)/, '')
    .split(/[\\/]/)
    .filter(Boolean)
  if (names.length === 0) return undefined
  const letter = `[${drive?.toLowerCase()}${drive?.toUpperCase()}]`
  const root = drive
    ? `(?:${letter}:|(?:/mnt|/cygdrive)?/${letter})`
    : folder.startsWith('\\\\')
      ? '\\\\+'
      : '(?:/private)?'
  const escaped = names.map((name) => name.replace(/[^\w\s]/g, '\\$&').replaceAll(' ', '(?:\\\\? |%20)'))
  return `${root}${SLASH}${escaped.join(SLASH)}`
}

/** Whether the folder is a home or the temporary folder itself, so that its name is not a project's. */
export const isPersonalFolder = (folder: string): boolean =>
  /^\$(?:HOME|TMPDIR)[\\/]?$/.test(portablePaths(null)(folder))

/** Paths in `cwd` become relative, and others start from `$HOME` or `$TMPDIR`. `userHome` may be in an unusual place. */
export function portablePaths(cwd: string | null, userHome?: string): Rewrite {
  const [whole, home] = [cwd, userHome].map((folder) => (folder ? patternOf(folder) : undefined))
  const [, cwdHome, belowHome] = (cwd && new RegExp(`^(${HOMES.join('|')})(${SLASH}.+)?$`).exec(cwd)) || []
  const project = belowHome && patternOf(belowHome) ? `(?:${whole}|(?:~|\\$HOME)${patternOf(belowHome)})` : whole
  // The user's own is known even in the middle of an address.
  const knownHome = cwdHome && cwdHome !== '/root' && new RegExp(`${patternOf(cwdHome)}${END}`, 'g')
  const inProject = project && new RegExp(`${START}${project}(?:(${SLASH})(?=[^\\s/\\\\"'\`)])|${END})`, 'g')
  const ownHome = home && anyOf([home])
  return (text) => {
    if (!/[/\\]/.test(text)) return text
    let rest = inProject ? text.replace(inProject, (_, slash?: string) => (slash ? '' : '.')) : text
    rest = rest.replace(TEMPORARY, '$$TMPDIR').replace(HOME, '$$HOME')
    for (const pattern of [ownHome, knownHome]) if (pattern) rest = rest.replace(pattern, '$$HOME')
    return rest.replace(LEFT_OVER, (path) => path.replace(TELLING_NAME, '…'))
  }
}
