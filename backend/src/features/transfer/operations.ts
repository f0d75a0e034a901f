import { backUp } from './backups'
import { exportProject } from './export'
import { importFrom } from './import'
import { restoreBackup } from './restore'

export const operations = {
  light: { backUp, restoreBackup, exportProject },
  long: { importFrom },
}
