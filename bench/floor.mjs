// The floor of every timing: a process that reads the same files and parses each line.
import { readFileSync } from 'node:fs'

for (const path of process.argv.slice(2)) {
  for (const line of readFileSync(path, 'utf8').split('\n')) {
    try {
      JSON.parse(line)
    } catch {
      // A damaged line has cost its time all the same.
    }
  }
}
