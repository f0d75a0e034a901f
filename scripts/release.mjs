// Builds of earlier releases, made from the repository's history. Run as a script, it prints their folders.
import { execFileSync, spawnSync } from 'node:child_process'
import { cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync, realpathSync, renameSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { root } from './workspace.mjs'

/** The commit of each release, oldest first. */
export const RELEASES = /** @type {const} */ (['bd7591404e226604b6220edafb1d239c1e963be2'])

const CACHE = join(root, 'node_modules', '.cache', 'releases')

/** @param {string} folder A checkout that is built, or a package. */
export const executableIn = (folder) =>
  join(folder, JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8')).bin.carryover)

/**
 * Copies what an installed package needs to run.
 * @param {string} from
 * @param {string} to
 */
export function copyPackage(from, to) {
  for (const name of ['package.json', 'dist'])
    cpSync(join(from, name), join(to, name), { recursive: true, dereference: true })
}

/**
 * @param {string} commit
 * @param {string} folder
 */
function buildCommit(commit, folder) {
  if (spawnSync('git', ['cat-file', '-e', `${commit}^{commit}`], { cwd: root }).status !== 0)
    throw new Error(
      `Git finds no commit ${commit} here, so that release cannot be built. Use a full clone, or run "git fetch --unshallow".`,
    )
  console.error(`Building the release ${commit.slice(0, 7)}…`)
  execFileSync('git', ['archive', '--output', join(folder, 'source.tar'), commit], { cwd: root })
  execFileSync('tar', ['-xf', 'source.tar'], { cwd: folder })
  execFileSync(process.execPath, ['scripts/build.mjs'], { cwd: folder, stdio: ['ignore', 2, 2] })
}

/**
 * The folder of a release's package, which is built on first use.
 * @param {string} commit
 */
export function releaseFolder(commit) {
  // A build holds code that only its own version of Node can use, and without which it starts more slowly.
  const folder = join(CACHE, `${commit}-node-${process.version}`)
  if (existsSync(folder)) return folder
  mkdirSync(CACHE, { recursive: true })
  // The source lies outside the checkout, where it cannot resolve today's packages.
  const source = mkdtempSync(join(tmpdir(), 'carryover-release-'))
  const partial = mkdtempSync(join(CACHE, 'partial-'))
  try {
    buildCommit(commit, source)
    copyPackage(source, partial)
    renameSync(partial, folder)
  } catch (error) {
    // Another process may have finished the same build first.
    if (!existsSync(folder)) throw error
  } finally {
    for (const path of [source, partial]) rmSync(path, { recursive: true, force: true })
  }
  return folder
}

if (process.argv[1] && realpathSync(process.argv[1]) === fileURLToPath(import.meta.url))
  for (const commit of RELEASES) console.log(releaseFolder(commit))
