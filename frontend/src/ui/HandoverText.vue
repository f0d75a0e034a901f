<script setup lang="ts">
import { formatCount } from '@carryover/shared'
import { computed, h, ref, type VNodeChild } from 'vue'
import { decorator } from '../text/decorating'
import { runsOf, type Run } from '../text/handover'
import ReferenceLink from './ReferenceLink.vue'

// The text exactly as the next session gets it. Its lines are only styled, and its references are links.
const { text, sessions } = defineProps<{ text: string; sessions: string[] }>()
const PAGE_LENGTH = 150_000
const TURN = /((?<=^|\s)\[\d{1,6}(?:-\d{1,6})?\](?=[\s:,]))/

const length = ref(PAGE_LENGTH)
const runs = computed(() => runsOf(text.slice(0, length.value), sessions))
const Linked = ({ run }: { run: Run }): VNodeChild =>
  run.text
    .split(TURN)
    .map((part, i) =>
      i % 2 && run.session
        ? h(ReferenceLink, { reference: `${run.session}:${part.slice(1, -1)}`, label: part })
        : decorator({})(part),
    )
</script>

<template>
  <div>
    <div class="handover" data-testid="handover">
      <div v-for="(run, i) in runs" :key="i" :class="run.kind"><Linked :run /></div>
    </div>
    <button v-if="length < text.length" class="button" @click="length *= 3">
      Show more: {{ formatCount(text.length - length) }} characters follow
    </button>
  </div>
</template>

<style scoped>
.handover {
  font: 12px/1.7 var(--mono);
  white-space: pre-wrap;
  overflow-wrap: anywhere;
  tab-size: 4;
}
.mark {
  color: var(--text-soft);
}
.title {
  margin: 4px 0 2px;
  font: 600 16px/1.4 var(--sans);
}
.heading {
  font: 600 13px/1.9 var(--sans);
}
.keepit {
  margin-left: -10px;
  padding-left: 8px;
  border-left: 2px solid var(--caution);
  background: var(--caution-wash);
}
</style>
