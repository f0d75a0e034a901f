import { countByWeight, sum, type ProjectId, type ProjectStats, type Stats, type Totals } from '@carryover/shared'
import { activeKeepits } from '../../catalog/keepits/view'
import { getFullManifest, locatedIn } from '../../catalog/projects/lookup'
import { sizeOfFolder } from '../../store/folders'
import type { FullManifest } from '../../store/manifest'
import type { Context } from '../context'

async function totalsOf(context: Context, manifests: FullManifest[]): Promise<Totals> {
  const located = await locatedIn(context, manifests)
  const sessions = located.map(({ session }) => session)
  const versions = sessions.flatMap(({ compressions }) => compressions)
  const keepits = located.flatMap(activeKeepits)
  const sizeOf = async (part: 'originals' | 'summaries' | 'composed' | 'trash'): Promise<number> =>
    sum(await Promise.all(manifests.map(({ projectId }) => sizeOfFolder(context.store.paths.project(projectId)[part]))))
  const sizes = {
    originalsSize: await sizeOf('originals'),
    summariesSize: await sizeOf('summaries'),
    composedSize: await sizeOf('composed'),
    trashSize: await sizeOf('trash'),
  }
  const byMode = { budget: 0, uniform: 0, tiered: 0, clean: 0 }
  for (const { settings } of versions) byMode[settings.mode]++
  const meanRatio = sum(versions.map(({ compressionRatio }) => compressionRatio)) / Math.max(1, versions.length)
  return {
    sessions: {
      total: sessions.length,
      withCompressions: sessions.filter(({ compressions }) => compressions.length > 0).length,
      totalOriginalTokens: sum(sessions.map(({ originalTokens }) => originalTokens)),
      totalCompressedTokens: sum(versions.map(({ outputTokens }) => outputTokens)),
    },
    storage: { ...sizes, totalSize: sum(Object.values(sizes)) },
    compressions: { total: versions.length, byMode, averageRatio: Math.round(meanRatio * 100) / 100 },
    compositions: { total: sum(manifests.map(({ compositions }) => Object.keys(compositions).length)) },
    keepits: { total: keepits.length, byWeight: countByWeight(keepits) },
  }
}

export const getProjectStats = async (context: Context, projectId: ProjectId): Promise<ProjectStats> => ({
  projectId,
  ...(await totalsOf(context, [await getFullManifest(context, projectId)])),
})

export async function getStats(context: Context): Promise<Stats> {
  const { manifests } = await context.store.manifests.all()
  return { projects: { total: manifests.length }, ...(await totalsOf(context, manifests)) }
}
