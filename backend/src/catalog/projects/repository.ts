// Which git repository a folder belongs to, read from its files so that git need not be installed.
import { readFile, realpath, stat } from 'node:fs/promises'
import { basename, dirname, isAbsolute, join, resolve } from 'node:path'
import type { Repository } from '@carryover/shared'
import { hasCode } from '../../system/codes'

/** The same for every way of writing one remote, and without any credentials in it. */
export const normalizeRemote = (url: string): string =>
  url
    .trim()
    .replace(/^[a-z+]+:\/\//i, '')
    .replace(/^[^/]*@/, '')
    .replace(/^([^/:]+):(?:\d+\/)?/, '$1/')
    .replace(/(\.git)?\/?$/, '')

/** A folder from a transcript may be gone or closed to us. It then has no repository. */
async function ifReadable<Value>(work: Promise<Value>): Promise<Value | undefined> {
  try {
    return await work
  } catch (error) {
    if (hasCode(error, 'ENOENT', 'ENOTDIR', 'EISDIR', 'EACCES', 'EPERM', 'ENAMETOOLONG', 'ELOOP')) return undefined
    throw error
  }
}

/** The main checkout's .git folder. A worktree has a file that leads there. */
async function gitFolderOf(folder: string): Promise<string | undefined> {
  const marker = join(folder, '.git')
  const info = await ifReadable(stat(marker))
  if (!info?.isFile()) return info?.isDirectory() ? marker : undefined
  const named = /^gitdir: (.+)/.exec((await ifReadable(readFile(marker, 'utf8'))) ?? '')?.[1]
  if (!named) return undefined
  const own = resolve(folder, named.trim())
  return resolve(own, (await ifReadable(readFile(join(own, 'commondir'), 'utf8')))?.trim() ?? '.')
}

export async function repositoryOf(cwd: string | null): Promise<Repository | null> {
  let folder = cwd && isAbsolute(cwd) ? await ifReadable(realpath(cwd)) : undefined
  for (; folder; folder = dirname(folder) === folder ? undefined : dirname(folder)) {
    const git = await gitFolderOf(folder)
    if (!git) continue
    const config = (await ifReadable(readFile(join(git, 'config'), 'utf8'))) ?? ''
    const url = (/\[remote "origin"\][^[]*?\burl *= *(.+)/.exec(config) ??
      /\[remote "[^[]*?\burl *= *(.+)/.exec(config))?.[1]
    return { root: basename(git) === '.git' ? dirname(git) : git, remote: url ? normalizeRemote(url) : null }
  }
  return null
}

export const isSameRepository = (a: Repository | null, b: Repository | null): boolean =>
  a !== null && b !== null && (a.root === b.root || (a.remote !== null && a.remote === b.remote))
