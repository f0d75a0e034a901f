<script setup lang="ts">
import { formatCount, formatTokens } from '@carryover/shared'
import { useServer } from '../stores/server'

// One that is `optional` is not needed for the task at hand, and the settings can hide it.
defineProps<{ tokens: number; bare?: boolean; optional?: boolean }>()
const server = useServer()
</script>

<template>
  <span v-if="!optional || server.config.ui.showTokenEstimates" class="number" :title="`${formatCount(tokens)} tokens`"
    >{{ formatTokens(tokens) }}{{ bare ? '' : ' tokens' }}</span
  >
</template>
