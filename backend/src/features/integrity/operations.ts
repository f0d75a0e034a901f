import { checkStore } from './check'
import { listDamage } from './store-wide'

export const operations = {
  light: { checkStore, listDamage },
}
