<script setup lang="ts">
import type { Question } from '../stores/dialogs'
import BaseDialog from './BaseDialog.vue'

defineProps<{ question: Question }>()
defineEmits<{ answer: [isYes: boolean] }>()
</script>

<template>
  <BaseDialog :title="question.title" role="alertdialog" @close="$emit('answer', false)">
    <p>{{ question.message }}</p>
    <template #actions>
      <button class="button" @click="$emit('answer', false)">Cancel</button>
      <button class="button danger" @click="$emit('answer', true)">{{ question.action }}</button>
    </template>
  </BaseDialog>
</template>
