// The retired keepits whose words a session may hold.
import { keepitKey } from '@carryover/shared'
import type { Retired } from '../../compress/retired'
import type { Catalog } from '../catalog'
import { maskOf } from '../masking'
import type { Located } from '../sessions/lookup'
import { familyOf, retiredAtIn } from './retirement'

/** Its own, and those of its project and siblings: a brief told it their pins, and it may have repeated them. */
export async function retiredFor({ store }: Catalog, located: Located): Promise<Retired[]> {
  const { manifest, manifests, session, config } = located
  const family = familyOf(manifest, manifests)
  if (family.every(({ retiredKeepits }) => Object.keys(retiredKeepits).length === 0)) return []
  const retiredAtOf = retiredAtIn(manifest, manifests)
  const projects = await Promise.all(family.map((one) => store.manifests.withSessions(one)))
  const others = projects
    .flatMap(({ sessions }) => Object.values(sessions))
    .flatMap(({ sessionId, keepitMarkers }) => (sessionId === session.sessionId ? [] : keepitMarkers))
  const typedAgain = new Set(others.filter((keepit) => !retiredAtOf(keepit)).map(({ content }) => keepitKey(content)))
  return [
    ...session.keepitMarkers,
    ...others.filter(({ content }) => !typedAgain.has(keepitKey(content))).map((keepit) => ({ ...keepit, line: 0 })),
  ].flatMap((keepit) => {
    const retiredAt = retiredAtOf(keepit)
    return retiredAt ? { content: maskOf(config)(keepit.content), retiredAt, line: keepit.line || undefined } : []
  })
}
