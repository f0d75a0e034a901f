<script setup lang="ts">
import { computed } from 'vue'

// A slider over round numbers that rise by about the same factor, from `min` to `max`.
const { min, max } = defineProps<{ min: number; max: number }>()
const value = defineModel<number>({ required: true })
const STEPS = [1, 1.2, 1.5, 2, 2.5, 3, 4, 5, 6, 8]
const stops = computed(() => {
  const round = [0, 1, 2, 3, 4, 5, 6].flatMap((power) => STEPS.map((step) => step * 10 ** power))
  return [min, ...round.filter((stop) => Number.isInteger(stop) && stop > min && stop < max), Math.max(min, max)]
})
const index = computed({
  get: () =>
    Math.max(
      0,
      stops.value.findLastIndex((stop) => stop <= value.value),
    ),
  set: (next) => (value.value = stops.value[next] ?? min),
})
</script>

<template>
  <input v-model.number="index" type="range" min="0" :max="stops.length - 1" :aria-valuetext="String(value)" />
</template>
