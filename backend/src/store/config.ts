import { readFile } from 'node:fs/promises'
import { isDeepStrictEqual } from 'node:util'
import { CarryoverError, Config, CONFIG_VERSION, describeProblems, fieldProblems } from '@carryover/shared'
import { hasCode } from '../system/codes'
import { decodeText } from '../system/decoding'
import { unlessMissing } from '../system/errors'
import { infoOf, stampOf } from '../system/files'
import { parseOrNot } from '../system/json'
import { keepAs, writeDurably } from './durable'
import { cautiously } from './broken-config'
import { parseJson, refuseNewer } from './json-files'
import { LOCKS, withLock } from './locks'
import type { StorePaths } from './paths'

/** With a `fault`, the config is the last good one, if there is any. */
interface Loaded {
  config?: Config
  fault?: CarryoverError
}

const textOf = (config: Config): string => `${JSON.stringify(config, null, 2)}\n`

export class ConfigFile {
  private cached?: { stamp: string } & Loaded

  constructor(private readonly paths: StorePaths) {}

  /** The defaults where there is no file, and the last good one where it is broken. */
  async read(): Promise<Config> {
    return (await this.loadOrLastGood()) ?? Config.parse({})
  }

  async readStrictly(): Promise<Config> {
    return (await this.load()) ?? Config.parse({})
  }

  /** Why the file is not in use, where the last good one is. */
  async fault(): Promise<CarryoverError | undefined> {
    await this.read()
    const fault = this.cached?.fault
    return (
      fault &&
      new CarryoverError(fault.code, `${fault.message} Until then the last good settings are used.`, fault.details)
    )
  }

  /** Writes the defaults, if there is no file yet, so that people find something to edit. */
  async ensure(): Promise<Config> {
    return (await this.loadOrLastGood()) ?? this.update((config) => config)
  }

  update(change: (config: Config) => Config): Promise<Config> {
    return withLock(this.paths.locks, LOCKS.config, async () => this.write(change(await this.readStrictly())))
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
    await writeDurably(this.paths.config, textOf(stamped))
    await this.keepAsLastGood(stamped)
    return stamped
  }

  private async load(): Promise<Config | undefined> {
    const { config, fault } = await this.current()
    if (fault) throw fault
    return config
  }

  private async loadOrLastGood(): Promise<Config | undefined> {
    const { config, fault } = await this.current()
    if (fault && !config) throw fault
    return config
  }

  private async current(): Promise<Loaded> {
    const info = infoOf(this.paths.config)
    const stamp = stampOf(info)
    if (this.cached?.stamp !== stamp) this.cached = { stamp, ...(info && (await this.open())) }
    return this.cached
  }

  private async open(): Promise<Loaded> {
    const bytes = await unlessMissing(readFile(this.paths.config))
    if (!bytes) return {}
    try {
      const config = this.parse(bytes)
      await this.keepAsLastGood(config)
      return { config }
    } catch (fault) {
      if (!(fault instanceof CarryoverError) || fault.code !== 'INVALID_CONFIG') throw fault
      const lastGood = await this.lastGood()
      const text = decodeText(bytes)
      // An empty file is a way to start afresh, unless it would lift an exclusion: a crashed editor leaves one too.
      if (text.trim() === '' && !lastGood?.excludedProjects.length) return {}
      return { config: lastGood && cautiously(lastGood, text), fault }
    }
  }

  private lastGood(): Promise<Config | undefined> {
    return readFile(this.paths.lastGoodConfig, 'utf8').then(
      (text) => Config.safeParse(parseOrNot(text)).data,
      () => undefined,
    )
  }

  /** A store that is full or read-only goes without. */
  private async keepAsLastGood(config: Config): Promise<void> {
    if (!isDeepStrictEqual(await this.lastGood(), config))
      await writeDurably(this.paths.lastGoodConfig, textOf(config)).catch(() => {})
  }

  private parse(bytes: Buffer): Config {
    const path = this.paths.config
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
