import { readdir } from 'node:fs/promises'
import { unlessMissing } from './errors'

/** The names in a folder. One that is not there has none. */
export const listFolder = async (folder: string): Promise<string[]> => (await unlessMissing(readdir(folder))) ?? []
