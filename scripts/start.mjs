import { pathToFileURL } from 'node:url'
import { build, executable } from './workspace.mjs'

build()
// The command reads this process's arguments, so `npm start -- --demo` reaches it.
await import(pathToFileURL(executable).href)
