import { writeSamples } from './demo'

export const operations = {
  light: { writeSamples },
}
