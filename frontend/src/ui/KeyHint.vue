<script setup lang="ts">
import { keyLabel } from '../stores/commands'

defineProps<{ of: { key?: string } }>()
</script>

<template>
  <kbd v-if="of.key">{{ keyLabel(of.key) }}</kbd>
</template>

<style scoped>
kbd {
  padding: 1px 5px;
  border: 1px solid color-mix(in srgb, currentcolor 25%, transparent);
  border-radius: 4px;
  font: 500 11px/1.3 var(--sans);
  white-space: nowrap;
}
</style>
