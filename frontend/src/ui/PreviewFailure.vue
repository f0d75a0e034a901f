<script setup lang="ts">
import { formatCount } from '@carryover/shared'
import { computed } from 'vue'
import type { ApiError } from '../api/client'
import ErrorNotice from './ErrorNotice.vue'

// Where a budget is too small, trying again is no use, and the number that would do is.
const { error } = defineProps<{ error: ApiError }>()
defineEmits<{ retry: []; raise: [tokens: number] }>()
const needed = computed(() => ('budgetTokens' in error.details ? Number(error.details.neededTokens) : undefined))
</script>

<template>
  <ErrorNotice :error @retry="$emit('retry')">
    <button v-if="needed" class="button small" @click="$emit('raise', needed)">
      Raise to {{ formatCount(needed) }}
    </button>
  </ErrorNotice>
</template>
