<script setup lang="ts">
// Breathing cycles as bars on a line of time, and resonance as points above the same line.
import { Phase, type BreathingCycle, type Journal } from '@carryover/shared'
import { computed } from 'vue'
import { seriesColour } from '../../ui/series'
import { spoken } from './entries'

const { journal } = defineProps<{ journal: Journal }>()
const span = computed(() => {
  const times = [
    ...journal.resonances.map(({ timestamp }) => timestamp),
    ...journal.breathing_cycles.flatMap(({ started_at, completed_at }) => [started_at, completed_at ?? started_at]),
  ].map(Date.parse)
  return { first: Math.min(...times), last: Math.max(...times) }
})
const percentAt = (time: string | null): number =>
  time ? (100 * (Date.parse(time) - span.value.first)) / (span.value.last - span.value.first || 1) : 100
const states = computed(() => [...new Set(journal.resonances.map(({ state }) => state))].sort())
const endOf = ({ success }: BreathingCycle): string => (success === null ? 'running' : success ? 'succeeded' : 'failed')
</script>

<template>
  <div class="card chart">
    <template v-if="journal.resonances.length > 0">
      <h2>Resonance <span class="soft small axis">intensity, 0 to 1</span></h2>
      <div class="track tall">
        <span
          v-for="one in journal.resonances"
          :key="one.resonance_id"
          class="point"
          role="img"
          :title="`${one.state}, ${one.intensity}: ${one.agents.join(', ')}`"
          :style="{
            left: `${percentAt(one.timestamp)}%`,
            bottom: `${one.intensity * 100}%`,
            background: seriesColour(states.indexOf(one.state)),
          }"
        />
      </div>
      <span />
      <p class="row wrap small soft">
        <span v-for="(state, i) in states" :key="state"
          ><span :style="{ color: seriesColour(i) }" aria-hidden="true">●</span> {{ state }}</span
        >
      </p>
    </template>
    <template v-if="journal.breathing_cycles.length > 0">
      <h2>Cycles</h2>
      <span class="small soft">Striped while running, outlined where one failed.</span>
      <template v-for="phase in Phase.options" :key="phase">
        <span class="small soft">{{ spoken(phase) }}</span>
        <div class="track">
          <span
            v-for="cycle in journal.breathing_cycles.filter((one) => one.phase === phase)"
            :key="cycle.cycle_id"
            class="bar"
            :class="endOf(cycle)"
            role="img"
            :title="`${spoken(phase)}, ${endOf(cycle)}`"
            :style="{ left: `${percentAt(cycle.started_at)}%`, right: `${100 - percentAt(cycle.completed_at)}%` }"
          />
        </div>
      </template>
    </template>
    <span />
    <p class="setting small soft">
      <span v-for="(time, end) in span" :key="end">{{ new Date(time).toLocaleString() }}</span>
    </p>
  </div>
</template>

<style scoped>
.chart {
  display: grid;
  grid-template-columns: 140px minmax(0, 1fr);
  align-items: center;
  gap: 8px 12px;
  padding: 20px 24px 16px 16px;
}
.axis {
  display: block;
  font-weight: 400;
}
.track {
  position: relative;
  height: 16px;
  background: var(--panel);
}
.tall {
  height: 140px;
  border-block: 1px solid var(--line);
}
.point {
  position: absolute;
  width: 10px;
  height: 10px;
  border-radius: 50%;
  translate: -50% 50%;
}
.bar {
  position: absolute;
  inset-block: 0;
  min-width: 6px;
  border-radius: 3px;
  background: var(--accent-fill);
}
.running {
  background: repeating-linear-gradient(135deg, var(--accent-fill) 0 3px, var(--accent-wash) 3px 6px);
}
.failed {
  border: 2px solid var(--danger);
  background: none;
}
</style>
