<script setup lang="ts">
import { sum } from '@carryover/shared'
import { computed } from 'vue'

export interface Share {
  name: string
  size: number
  colour: string
}

// With a `limit`, what is left shows empty and what is over shows red.
const { shares, limit } = defineProps<{ shares: Share[]; label: string; limit?: number }>()
const total = computed(() => sum(shares.map(({ size }) => size)))
const widthOf = (size: number): string => `${(100 * size) / Math.max(1, total.value, limit ?? 0)}%`
</script>

<template>
  <div class="bar" role="img" :aria-label="label">
    <span
      v-for="({ name, size, colour }, i) in shares"
      v-show="size > 0"
      :key="i"
      :title="name"
      :style="{ width: widthOf(size), background: colour }"
    />
    <span
      v-if="limit !== undefined && total > limit"
      class="over"
      data-testid="overflow"
      :style="{ width: widthOf(total - limit) }"
    />
  </div>
</template>

<style scoped>
.bar {
  position: relative;
  display: flex;
  flex: none;
  height: 10px;
  border-radius: 5px;
  background: var(--line);
  overflow: hidden;
}
span {
  min-width: 3px;
  box-shadow: inset -1px 0 var(--page);
  transition: width 0.15s;
}
.over {
  position: absolute;
  inset: 0 0 0 auto;
  background: repeating-linear-gradient(135deg, var(--danger-fill) 0 4px, var(--danger-wash) 4px 6px);
  box-shadow: -2px 0 var(--page);
}
</style>
