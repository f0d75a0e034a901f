import { search } from './search'

export const operations = {
  reading: { search },
}
