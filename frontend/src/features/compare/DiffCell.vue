<script setup lang="ts">
import { formatCount } from '@carryover/shared'
import { computed, ref, watch } from 'vue'
import { stretchesOf } from './differences'

const { text, counterpart, otherPhrases } = defineProps<{
  text: string
  counterpart: string
  otherPhrases: Set<string>
  tag: 'del' | 'ins'
}>()
const FIRST_LENGTH = 1500
const more = ref(1)
watch(
  () => text,
  () => (more.value = 1),
)
const length = computed(() => (Math.min(counterpart.length, 20_000) + FIRST_LENGTH) * more.value)
const stretches = computed(() => stretchesOf(text.slice(0, length.value), counterpart, otherPhrases))
</script>

<template>
  <div class="cell">
    <p>
      <component :is="isShared ? 'span' : tag" v-for="({ text: part, isShared }, i) in stretches" :key="i">{{
        part
      }}</component>
    </p>
    <button v-if="text.length > length" class="button quiet small" @click="more *= 5">
      Show more: {{ formatCount(text.length - length) }} characters follow
    </button>
  </div>
</template>

<style scoped>
.cell {
  padding: 8px 18px;
}
p {
  font: 12px/1.7 var(--mono);
  white-space: pre-wrap;
  overflow-wrap: anywhere;
  tab-size: 4;
}
del {
  background: var(--danger-wash);
  text-decoration: none;
}
ins {
  background: var(--success-wash);
  text-decoration: none;
}
del::before,
ins::before {
  margin-right: 2px;
  font-weight: 700;
}
del::before {
  color: var(--danger);
  content: '−';
}
ins::before {
  color: var(--success);
  content: '+';
}
</style>
