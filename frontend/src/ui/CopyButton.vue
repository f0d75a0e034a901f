<script setup lang="ts">
import { Check, Copy } from '@lucide/vue'
import { useClipboard } from '@vueuse/core'
import { useToasts } from '../stores/toasts'

const { text, label = 'Copy' } = defineProps<{
  text: string | (() => Promise<string>)
  label?: string
  iconOnly?: boolean
}>()
const { copy, copied } = useClipboard({ legacy: true })
const toasts = useToasts()
const run = (): Promise<unknown> => toasts.attempt(async () => copy(typeof text === 'string' ? text : await text()))
</script>

<template>
  <button class="button" :class="{ icon: iconOnly }" :title="label" aria-live="polite" @click="run">
    <Check v-if="copied" /><Copy v-else />
    <span :class="{ unseen: iconOnly }">{{ copied ? 'Copied' : label }}</span>
  </button>
</template>
