<script setup lang="ts">
import type { ApiError } from '../api/client'
import NoticeBox from './NoticeBox.vue'

defineProps<{ error?: ApiError }>()
defineEmits<{ retry: [] }>()
</script>

<template>
  <NoticeBox kind="failure">
    {{ error?.message }}
    <template #actions>
      <slot><button class="button small" type="button" @click="$emit('retry')">Retry</button></slot>
    </template>
  </NoticeBox>
</template>
