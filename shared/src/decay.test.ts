import { expect, it } from 'vitest'
import { DecayConfig } from './config'
import { survivalThreshold, survives } from './decay'

const config = DecayConfig.parse({})

it.each([
  [{ ratio: 5, distance: 1 }, 0.105],
  [{ ratio: 15, distance: 10 }, 0.45],
  [{ ratio: 30, distance: 5 }, 0.65],
  [{ ratio: 30, distance: 5, aggressiveness: 'minimal' }, 0.25],
  [{ ratio: 400, distance: 2 }, 0.6],
  [{ ratio: 400, distance: 99 }, 0.99],
])('puts the threshold for %j at %d', (input, threshold) => expect(survivalThreshold(input, config)).toBe(threshold))

it('lets a weight exactly at the threshold survive, where floats would not', () => {
  const threshold = survivalThreshold({ ratio: 20, distance: 10, aggressiveness: 'light' }, config)
  expect([survives(0.3, threshold, config), survives(0.29, threshold, config)]).toEqual([true, false])
})

it('lets a pin survive any threshold, from the configured weight', () => {
  expect(survives(0.8, 0.99, { ...config, pinnedWeight: 0.8 })).toBe(true)
  expect(survives(0.8, 0.99, config)).toBe(false)
})
