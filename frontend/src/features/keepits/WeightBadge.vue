<script setup lang="ts">
import { Pin } from '@lucide/vue'
import { levelOf } from '../../text/marks'

defineProps<{ keepit: { weight: number; pinned: boolean } }>()
</script>

<template>
  <span
    class="badge number"
    :class="keepit.pinned ? 'pinned' : levelOf(keepit.weight)"
    :title="keepit.pinned ? 'Pinned' : 'Weight'"
  >
    <Pin v-if="keepit.pinned" />{{ keepit.weight.toFixed(2) }}
  </span>
</template>
