import type { ProjectId } from '@carryover/shared'
import { LOCKS, withLock } from './locks'

type Work<Result> = (assertHeld: () => void) => Promise<Result>

interface Waiting {
  work: Work<unknown>
  resolve: (result: never) => void
  reject: (error: unknown) => void
}

/** Runs changes under their project's lock. Those that arrive while it is being taken share it, one after another. */
export class ProjectLocks {
  private readonly waiting = new Map<ProjectId, Waiting[]>()

  constructor(private readonly folder: string) {}

  run<Result>(projectId: ProjectId, work: Work<Result>): Promise<Result> {
    return new Promise((resolve, reject) => {
      const waiting = this.waiting.get(projectId)
      if (waiting) return void waiting.push({ work, resolve, reject })
      this.waiting.set(projectId, [{ work, resolve, reject }])
      void this.drain(projectId)
    })
  }

  private async drain(projectId: ProjectId): Promise<void> {
    const waiting = this.waiting.get(projectId) ?? []
    while (waiting.length > 0) {
      // Callers go on only once the lock is free, as they may end the process.
      const answers: (() => void)[] = []
      await withLock(this.folder, LOCKS.project(projectId), async (assertHeld) => {
        for (const { work, resolve, reject } of waiting.splice(0))
          answers.push(
            await work(assertHeld).then(
              (result) => () => resolve(result as never),
              (error: unknown) => () => reject(error),
            ),
          )
      }).catch((error: unknown) => waiting.splice(0).forEach(({ reject }) => reject(error)))
      for (const answer of answers) answer()
    }
    this.waiting.delete(projectId)
  }
}
