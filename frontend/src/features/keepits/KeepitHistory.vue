<script setup lang="ts">
import type { Keepit } from '@carryover/shared'

defineProps<{ keepit: Keepit }>()
</script>

<template>
  <p v-if="keepit.survivedIn.length + keepit.summarizedIn.length > 0" class="facts">
    <span v-if="keepit.survivedIn.length > 0">Whole in {{ keepit.survivedIn.join(', ') }}</span>
    <span v-if="keepit.summarizedIn.length > 0">Cut in {{ keepit.summarizedIn.join(', ') }}</span>
  </p>
</template>
