<script setup lang="ts">
import { formatTurns, type TurnCoverage } from '@carryover/shared'
import { computed } from 'vue'

const { coverage } = defineProps<{ coverage: TurnCoverage[] }>()
const KINDS = ['whole', 'shortened', 'dropped'] as const
/** Past this many turns, neighbours that fare alike are drawn as one. */
const MOST_APART = 150

const parts = computed(() => {
  const found: { first: number; last: number; kept: string; size: number }[] = []
  for (const { turn, kept, originalTokens } of coverage) {
    // By the root of its size, so that one huge turn leaves the others visible.
    const [size, last] = [Math.sqrt(originalTokens), found.at(-1)]
    if (coverage.length > MOST_APART && last?.kept === kept) Object.assign(last, { last: turn, size: last.size + size })
    else found.push({ first: turn, last: turn, kept, size })
  }
  return found
})
</script>

<template>
  <div>
    <div class="strip" :class="{ spaced: parts.length <= MOST_APART }" aria-hidden="true">
      <span
        v-for="part in parts"
        :key="part.first"
        :class="part.kept"
        :style="{ flexGrow: part.size }"
        :title="`Turn ${formatTurns(part)}: ${part.kept}`"
      />
    </div>
    <p class="row soft small legend">
      <span class="grow">Turns, first to last</span>
      <span v-for="kind in KINDS" :key="kind" class="number"
        ><i :class="kind" /> {{ coverage.filter(({ kept }) => kept === kind).length }} {{ kind }}</span
      >
    </p>
  </div>
</template>

<style scoped>
.strip {
  display: flex;
  align-items: end;
  height: 20px;
}
.spaced {
  gap: 1px;
}
.strip span {
  flex-basis: 0;
  border-radius: 2px;
}
.legend {
  gap: 12px;
  margin-top: 5px;
}
i {
  display: inline-block;
  width: 10px;
  max-height: 11px;
  border-radius: 2px;
}
.whole {
  height: 20px;
  background: var(--series-0);
}
.shortened {
  height: 11px;
  background: color-mix(in srgb, var(--series-0) 55%, var(--page));
}
i.shortened {
  height: 7px;
}
.dropped {
  height: 3px;
  background: var(--line-strong);
}
</style>
