import { diagnose, listClients } from './doctor'
import { wire } from './install'

export const operations = {
  light: { wire, diagnose, listClients },
}
