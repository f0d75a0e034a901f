import { readFile } from 'node:fs/promises'
import { CarryoverError, Config, CONFIG_VERSION, describeProblems, fieldProblems } from '@carryover/shared'
import { hasCode } from '../system/codes'
import { unlessMissing } from '../system/errors'
import { infoOf, stampOf } from '../system/files'
import { keepAs, writeDurably } from './durable'
import { parseJson, refuseNewer } from './json-files'
import { LOCKS, withLock } from './locks'
import type { StorePaths } from './paths'

export class ConfigFile {
  private cached?: { stamp: string; config: Config | undefined }

  constructor(private readonly paths: StorePaths) {}

  /** The defaults where there is no file. Reading creates nothing. */
  async read(): Promise<Config> {
    return (await this.load()) ?? Config.parse({})
  }

  /** Writes the defaults, if there is no file yet, so that people find something to edit. */
  async ensure(): Promise<Config> {
    return (await this.load()) ?? this.update((config) => config)
  }

  update(change: (config: Config) => Config): Promise<Config> {
    return withLock(this.paths.locks, LOCKS.config, async () => this.write(change(await this.read())))
  }

  /** It works on a file that does not parse, too, and keeps that beside the new one. */
  reset(): Promise<Config> {
    return withLock(this.paths.locks, LOCKS.config, async () => {
      const before = await this.load().catch(async (error: unknown) => {
        if (!hasCode(error, 'INVALID_CONFIG')) throw error
        await keepAs(this.paths.config, `${this.paths.config}.invalid`)
      })
      return this.write(Config.parse({ createdAt: before?.createdAt }))
    })
  }

  private async write(config: Config): Promise<Config> {
    const stamped = { ...config, version: CONFIG_VERSION, createdAt: config.createdAt ?? new Date().toISOString() }
    await writeDurably(this.paths.config, `${JSON.stringify(stamped, null, 2)}\n`)
    return stamped
  }

  private async load(): Promise<Config | undefined> {
    const stamp = stampOf(infoOf(this.paths.config))
    if (this.cached?.stamp !== stamp) this.cached = { stamp, config: await this.parse() }
    return this.cached.config
  }

  private async parse(): Promise<Config | undefined> {
    const path = this.paths.config
    const bytes = await unlessMissing(readFile(path))
    if (!bytes || bytes.toString().trim() === '') return undefined
    const invalid = (reason: string): CarryoverError =>
      new CarryoverError('INVALID_CONFIG', `${path}: ${reason} Correct it, or run "carryover config reset".`, { path })
    let value: unknown
    try {
      value = parseJson(bytes)
    } catch (error) {
      throw invalid(`It is not valid JSON, which allows no comments or trailing commas (${String(error)}).`)
    }
    refuseNewer(value, CONFIG_VERSION, path)
    const parsed = Config.safeParse(value)
    if (!parsed.success) throw invalid(describeProblems(fieldProblems(parsed.error)))
    return parsed.data
  }
}
