<script setup lang="ts">
import { formatCount, formatTokens } from '@carryover/shared'

defineProps<{ tokens: number; bare?: boolean }>()
</script>

<template>
  <span class="number" :title="`${formatCount(tokens)} tokens`"
    >{{ formatTokens(tokens) }}{{ bare ? '' : ' tokens' }}</span
  >
</template>
