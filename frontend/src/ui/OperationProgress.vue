<script setup lang="ts">
import type { Operation } from '@carryover/shared'
import { computed } from 'vue'
import { api } from '../api/client'
import { useLive } from '../stores/live'

const { kind, subject = null } = defineProps<{ kind: Operation['kind']; subject?: string | null }>()
const live = useLive()
const operation = computed(() => live.operations.find((one) => one.kind === kind && one.subject === subject))
// It may have ended meanwhile, and its own request then tells how.
const cancel = (operationId: string): Promise<unknown> => api.cancelOperation({ operationId }).catch(live.refresh)
</script>

<template>
  <div v-if="operation" class="row grow">
    <span class="soft number">{{ operation.progress?.label ?? 'Starting' }}…</span>
    <progress
      class="grow"
      aria-label="Progress"
      v-bind="operation.progress?.done ? { value: operation.progress.done, max: operation.progress.total } : {}"
    />
    <button class="button small" @click="cancel(operation.operationId)">Stop</button>
  </div>
</template>
