// npm runs this when it packs the repository, links it, or installs it from git.
import { existsSync, lstatSync, mkdirSync, realpathSync, unlinkSync } from 'node:fs'
import { basename, join } from 'node:path'
import { build, executable, root } from './workspace.mjs'

const {
  npm_config_user_agent: agent = '',
  npm_config_global: isGlobal,
  npm_config_global_prefix: prefix = '',
} = process.env

/**
 * For `npm install --global` from git, npm first installs its temporary clone, which it does globally too. That leaves a
 * link to the clone where the package is about to be unpacked, and the clone is then deleted with all in it.
 */
function unlinkClone() {
  const place = join(prefix, process.platform === 'win32' ? '.' : 'lib', 'node_modules', 'carryover')
  if (!existsSync(place) || !lstatSync(place).isSymbolicLink() || realpathSync(place) !== realpathSync(root)) return
  unlinkSync(place)
  mkdirSync(place)
}

// In such a clone it runs twice.
const isSecondRun = basename(root).startsWith('git-clone') && existsSync(executable)
if (isSecondRun && isGlobal === 'true') unlinkClone()
if (!isSecondRun && !agent.startsWith('pnpm/')) build()
