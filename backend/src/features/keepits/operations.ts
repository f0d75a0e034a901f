import { markKeepit, unmarkKeepit, updateKeepit } from './edit'
import { findKeepit, listAllKeepits, listKeepits, listProjectKeepits, previewDecay } from './list'

export const operations = {
  light: { listAllKeepits, listProjectKeepits, findKeepit, unmarkKeepit },
  reading: { listKeepits, markKeepit, updateKeepit, previewDecay },
}
