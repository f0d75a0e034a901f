import { onDemand } from '../../system/on-demand'

export const operations = {
  light: {
    ...onDemand(() => import('./create'), 'compressFile'),
    ...onDemand(() => import('./stored'), 'deleteVersion'),
  },
  reading: {
    ...onDemand(() => import('./create'), 'previewVersion'),
    ...onDemand(() => import('./stored'), 'listVersions', 'getVersion'),
    ...onDemand(() => import('./content'), 'versionContent'),
    ...onDemand(() => import('./resume'), 'resumeVersion'),
  },
  long: onDemand(() => import('./create'), 'createVersion'),
}
