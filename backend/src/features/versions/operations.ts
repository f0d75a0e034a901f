import { versionContent } from './content'
import { compressFile, createVersion, previewVersion } from './create'
import { resumeVersion } from './resume'
import { deleteVersion, getVersion, listVersions } from './stored'

export const operations = {
  light: { compressFile, deleteVersion },
  reading: { previewVersion, listVersions, getVersion, versionContent, resumeVersion },
  long: { createVersion },
}
