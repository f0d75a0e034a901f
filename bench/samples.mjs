// What is measured on: generated sessions, or those of a Claude Code folder.
import { readdirSync, readFileSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { Writer } from './generating.mjs'

export const MB = 1_000_000

/** @param {string} claudeDir */
export const transcriptsIn = (claudeDir) =>
  readdirSync(join(claudeDir, 'projects'), { recursive: true, encoding: 'utf8' })
    .filter((name) => name.endsWith('.jsonl'))
    .map((name) => join(claudeDir, 'projects', name))

/**
 * Sessions, one after another as one, and round again under new uuids until there are so many bytes.
 * @param {string[]} paths
 * @param {number} bytes
 */
export function joined(paths, bytes) {
  const lines = []
  let [size, leaf] = [0, /** @type {string | null} */ (null)]
  for (let i = 0; size < bytes; i++) {
    const salted = (/** @type {string} */ uuid) => `${i.toString(16).padStart(4, '0')}${uuid.slice(4)}`
    for (const line of readFileSync(paths[i % paths.length] ?? '', 'utf8').split('\n')) {
      let record
      try {
        record = JSON.parse(line)
      } catch {
        continue
      }
      if (size >= bytes) break
      if (typeof record?.uuid === 'string') {
        record.parentUuid = record.parentUuid ? salted(record.parentUuid) : leaf
        leaf = record.uuid = salted(record.uuid)
      }
      const text = `${JSON.stringify(record)}\n`
      lines.push(text)
      size += Buffer.byteLength(text)
    }
  }
  return lines.join('')
}

/**
 * A folder of transcripts, and of its sessions the one nearest 4 MB and all in order.
 * @param {import('./machine.mjs').Machine} machine Gets generated sessions where no folder is given.
 * @param {string} [given]
 */
export function corpusOf(machine, given) {
  for (let seed = 1; !given && seed <= 60; seed++) {
    const writer = new Writer(seed, `/home/dev/project${seed % 20}`)
    machine.write(writer, writer.session((1 + (seed % 4)) * MB))
  }
  const claudeDir = given ?? machine.claudeDir
  const all = transcriptsIn(claudeDir)
  const sessions = all.filter((path) => !/subagents|agent-/.test(path.slice(claudeDir.length))).sort()
  const offBy = (/** @type {string} */ path) => Math.abs(statSync(path).size - 4 * MB)
  const [usual] = sessions.toSorted((a, b) => offBy(a) - offBy(b))
  if (!usual) throw new Error(`${claudeDir} holds no transcripts. Give the folder that has "projects" in it.`)
  return { claudeDir, all, sessions, usual }
}

/**
 * @param {import('./machine.mjs').Machine} machine
 * @param {number} count
 */
export function manySessions(machine, count, projects = 50) {
  for (let seed = 1; seed <= count; seed++) {
    const writer = new Writer(seed, `/home/dev/project${seed % projects}`)
    machine.write(writer, writer.turn(1))
  }
}
