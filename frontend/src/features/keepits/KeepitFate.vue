<script setup lang="ts">
import type { KeepitOutcome } from '@carryover/shared'

defineProps<{ status?: KeepitOutcome['status'] }>()
const FATES = {
  preserved: ['whole', 'good'],
  summarized: ['shortened', 'caution'],
  dropped: ['left out', 'bad'],
  none: ['not a keepit there', 'low'],
}
</script>

<template>
  <span class="badge" :class="FATES[status ?? 'none'][1]">{{ FATES[status ?? 'none'][0] }}</span>
</template>
