<script setup lang="ts">
import { formatBytes, formatTokens, type FilterSaving } from '@carryover/shared'
import BudgetField from '../../ui/BudgetField.vue'
import type { Form } from './form'

const { savings } = defineProps<{ savings: FilterSaving[] }>()
const form = defineModel<Form>({ required: true })
const REMOVALS = {
  thinking: 'Thinking',
  images: 'Images',
  errors: 'Failed calls and errors',
  repeatedReads: 'Repeated reads',
}

function savedBy(filter: FilterSaving['filter']): string {
  const saving = savings.find((one) => one.filter === filter)
  if (!saving) return ''
  return saving.count === 0
    ? 'none found'
    : `saves ${filter === 'images' ? formatBytes(saving.bytes) : `${formatTokens(saving.tokens)} tokens`}`
}
</script>

<template>
  <div class="stack clean">
    <h3>Remove</h3>
    <label v-for="(title, filter) in REMOVALS" :key="filter" class="row">
      <input v-model="form.removes[filter]" type="checkbox" /><span class="grow">{{ title }}</span>
      <span class="soft small number">{{ savedBy(filter) }}</span>
    </label>
    <label class="setting">
      <span
        >Results above<small>{{ savedBy('maxResultTokens') }}</small></span
      >
      <BudgetField v-model="form.maxResult" optional placeholder="any size" />
    </label>
    <label class="setting">
      <span
        >Files<small>{{ savedBy('files') }}</small></span
      >
      <input v-model="form.files" class="field" placeholder="vendor, yarn.lock" />
    </label>
    <label class="setting">
      <span
        >Turns<small>{{ savedBy('turns') }}</small></span
      >
      <input v-model="form.turns" class="field" placeholder="3, 7-9" />
    </label>
    <label class="stack clean">
      {{ form.oldestPercent === 100 ? 'In the whole session' : `In the oldest ${form.oldestPercent}%` }}
      <input v-model.number="form.oldestPercent" type="range" min="5" max="100" step="5" />
    </label>
  </div>
</template>

<style scoped>
.clean {
  gap: 10px;
}
small {
  display: block;
  color: var(--text-soft);
  font-size: 12px;
}
</style>
