<script setup lang="ts">
import { computed } from 'vue'

// The text exactly as the next session gets it. Its lines are only styled, never parsed into HTML.
const { text } = defineProps<{ text: string }>()

const KINDS: [string, RegExp][] = [
  ['mark', /^(<!-- \/?carryover.*|---|A record of earlier work, .*)$/],
  ['title', /^# /],
  ['heading', /^## /],
  ['keepit', /^- \((pinned|[01]\.\d\d)\)/],
]

const runs = computed(() => {
  const found: { kind: string; text: string }[] = []
  for (const line of text.split(/(?<=\n)/)) {
    const kind = KINDS.find(([, pattern]) => pattern.test(line.trimEnd()))?.[0] ?? 'plain'
    const last = found.at(-1)
    if (last?.kind === kind) last.text += line
    else found.push({ kind, text: line })
  }
  return found
})
</script>

<template>
  <div class="handover" data-testid="handover">
    <span v-for="(run, i) in runs" :key="i" :class="run.kind">{{ run.text }}</span>
  </div>
</template>

<style scoped>
.handover {
  font: 12.5px/1.65 var(--mono);
  white-space: pre-wrap;
  overflow-wrap: anywhere;
}
.mark {
  color: var(--text-soft);
}
.title {
  font: 600 17px/1.6 var(--sans);
}
.heading {
  color: var(--accent);
  font-weight: 600;
}
.keepit {
  background: var(--caution-wash);
}
</style>
