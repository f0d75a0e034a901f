import { onDemand } from '../../system/on-demand'

export const operations = {
  light: {
    ...onDemand(() => import('./offers'), 'listOffers', 'judgeOffer'),
    ...onDemand(() => import('./notes'), 'listNotes', 'addNote', 'getNote', 'updateNote', 'deleteNote'),
  },
}
