import { getBrief } from './brief'
import { saveSession, startSession } from './events'
import { getLayers } from './layers'

export const operations = {
  light: { startSession, saveSession },
  reading: { getBrief, getLayers },
}
