import { addFiles } from './add-files'
import { ensureProject } from './identity'
import { registerSession, useSession } from './register'
import { catchUp, sync } from './sync'
import { listTrash, purgeSession, restoreSession, unregisterSession } from './trash'
import { watchSources } from './watch'

export const operations = {
  light: {
    addFiles,
    useSession,
    watchSources,
    unregisterSession,
    restoreSession,
    purgeSession,
    listTrash,
    ensureProject,
  },
  long: { sync, catchUp, registerSession },
}
