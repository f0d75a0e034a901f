// Paths as a project's people write them, and which of them are not the project's.

const TEMPORARY = /^(?:\/private)?\/(?:tmp|var\/(?:tmp|folders)|dev)(?:\/|$)|\/AppData\/Local\/Temp\/|^\$\{?TMP/i
/** Where programs keep their own working files in a home folder: an agent's plans, say. */
const PROGRAMS_OWN = /^(?:~|\$HOME)\/\.(?:cache\/|[\w-]+\/(?:plans|projects|todos|tasks|tmp)\/)/
const GENERATED = /(?:^|\/)(?:node_modules|\.venv|__pycache__|\.pytest_cache|site-packages|_build|\.next)(?:\/|$)/
const BUILD_OUTPUT =
  /^(?:dist|build|target|out|coverage|tmp|deps|vendor)(?:\/|$)|\.(?:log|bak|tmp|orig|pyc|pid|db|sqlite3?)(?:-wal|-shm)?$/

/** A path as the project's people write it: from the project's folder, with forward slashes. */
export function relativePath(path: string, cwd: string | null): string {
  const [full, root] = [path.replaceAll('\\', '/'), `${cwd?.replaceAll('\\', '/').replace(/\/$/, '')}/`]
  return cwd && full.startsWith(root) ? full.slice(root.length) : full.replace(/^\/(Users|home)\/[^/]+\//, '~/')
}

export const baseName = (path: string): string =>
  path.slice(Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1)

export const isAbsolute = (path: string): boolean => /^(?:[/~$]|[A-Za-z]:[\\/])/.test(path)

/** Where `path` leads from `folder`, which may itself be relative. */
export function joinPaths(folder: string, path: string): string {
  const whole = isAbsolute(path) || folder === '' ? path : `${folder}/${path}`
  const parts: string[] = []
  for (const part of whole.split('/')) {
    if (part === '..' && parts.length > 0 && parts.at(-1) !== '..') parts.pop()
    else if (part !== '.' && part !== '') parts.push(part)
  }
  return `${whole.startsWith('/') ? '/' : ''}${parts.join('/')}`
}

/** These take a path from `relativePath`. */
export const isScratch = (path: string): boolean => TEMPORARY.test(path) || PROGRAMS_OWN.test(path)

export const isGenerated = (path: string): boolean => GENERATED.test(path) || BUILD_OUTPUT.test(path)

export const isProjectsOwn = (path: string): boolean =>
  !isAbsolute(path) && !path.startsWith('../') && !isGenerated(path)

export const isDocument = (path: string): boolean => /\.(?:mdx?|markdown|txt|rst|adoc|org)$/i.test(path)

export const isPlan = (path: string): boolean =>
  isDocument(path) && /(?:^|[/._-])(?:plans?|specs?|todo)[/._-]/i.test(path)
