<script setup lang="ts">
import { Budget, formatCount, parseBudget } from '@carryover/shared'
import { computed, ref, watch } from 'vue'

// Takes 8000, 8k or 8,000. Text that is no budget leaves the last good one in place.
const { optional } = defineProps<{ optional?: boolean }>()
const tokens = defineModel<number | undefined>({ required: true })
const typed = ref('')
const read = computed(() => Budget.safeParse(parseBudget(typed.value)).data)
const isValid = computed(() => read.value !== undefined || (optional && typed.value.trim() === ''))
const show = (): unknown => (typed.value = tokens.value ? formatCount(tokens.value) : '')
watch(tokens, () => tokens.value === read.value || show(), { immediate: true })
watch(typed, () => isValid.value && (tokens.value = read.value))
</script>

<template>
  <input
    v-model="typed"
    class="field number"
    :aria-invalid="!isValid"
    title="Tokens, such as 8000 or 8k"
    @blur="show"
  />
</template>

<style scoped>
input {
  width: 84px;
  text-align: right;
}
</style>
