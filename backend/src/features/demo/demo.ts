import { mkdtemp } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { demoSessions } from '../../clients/claude-code/samples/demo-sessions'
import { remove } from '../../store/durable'
import { projectIdOf } from '../../store/project-ids'
import { writeTranscript } from '../../store/texts'

export interface Demo {
  home: string
  claudeDir: string
  discard: () => Promise<void>
}

/** Sample transcripts and an empty store, in a temporary folder. */
export async function createDemo(): Promise<Demo> {
  const folder = await mkdtemp(join(tmpdir(), 'carryover-demo-'))
  const claudeDir = join(folder, 'claude')
  for (const script of demoSessions(Date.now())) {
    await writeTranscript(claudeDir, projectIdOf(script.cwd), script.sessionId, script.jsonl())
  }
  return { home: join(folder, 'memory'), claudeDir, discard: () => remove(folder) }
}
