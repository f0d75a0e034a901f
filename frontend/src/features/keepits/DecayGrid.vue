<script setup lang="ts">
import { survivalThreshold, survives, type DecayConfig } from '@carryover/shared'
import { Check, Minus } from '@lucide/vue'
import { computed } from 'vue'

const { weight, decay } = defineProps<{ weight: number; decay: DecayConfig }>()
const RATIOS = [2, 5, 10, 15, 20, 30, 50]
const rows = computed(() =>
  [...new Set([0, 0.3, 0.5, 0.7, 1].map((share) => Math.max(1, Math.round(share * decay.maxSessionDistance))))].map(
    (distance) => ({
      distance,
      cells: RATIOS.map((ratio) => {
        const threshold = survivalThreshold({ ratio, distance }, decay)
        return { threshold, isWhole: survives(weight, threshold, decay) }
      }),
    }),
  ),
)
</script>

<template>
  <table class="small">
    <caption class="soft">
      Where it stays whole, by compression ratio and by how many sessions ago it was said
    </caption>
    <thead>
      <tr>
        <th scope="col">Distance</th>
        <th v-for="ratio in RATIOS" :key="ratio" scope="col">{{ ratio }}:1</th>
      </tr>
    </thead>
    <tbody>
      <tr v-for="{ distance, cells } in rows" :key="distance">
        <th scope="row">{{ distance }}</th>
        <td
          v-for="({ threshold, isWhole }, i) in cells"
          :key="i"
          :class="isWhole ? 'good' : 'low'"
          :title="`Needs a weight of ${threshold}`"
        >
          <Check v-if="isWhole" /><Minus v-else /><span class="unseen">{{ isWhole ? 'whole' : 'shortened' }}</span>
        </td>
      </tr>
    </tbody>
  </table>
</template>

<style scoped>
table {
  width: 100%;
  border-spacing: 2px;
  table-layout: fixed;
  text-align: center;
}
caption {
  padding-bottom: 4px;
  text-align: left;
}
th {
  color: var(--text-soft);
  font-weight: 500;
}
td {
  position: relative;
  height: 24px;
  border-radius: 4px;
  background: var(--level-wash);
  color: var(--level);
}
svg {
  vertical-align: middle;
}
</style>
