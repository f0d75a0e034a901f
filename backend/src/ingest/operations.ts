import { addFiles } from './add-files'
import { archiveSession } from './archive-session'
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
    archiveSession,
  },
  long: { sync, catchUp, registerSession },
}
