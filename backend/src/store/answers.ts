// Models' answers, kept under their session so that a purge finds them. Deleting them loses nothing but money.
import { readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { unlessMissing } from '../system/errors'
import { writeDurably } from './durable'
import type { StorePaths } from './paths'

export const answersFolder = ({ cache }: StorePaths, sessionId: string): string => join(cache, 'answers', sessionId)

export const readAnswer = (folder: string, key: string): Promise<string | undefined> =>
  unlessMissing(readFile(join(folder, `${key}.txt`), 'utf8'))

export const writeAnswer = (folder: string, key: string, answer: string): Promise<void> =>
  writeDurably(join(folder, `${key}.txt`), answer)
