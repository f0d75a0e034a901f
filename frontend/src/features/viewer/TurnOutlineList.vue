<script setup lang="ts">
import type { TurnOutline } from '@carryover/shared'
import { useTemplateRef, watch } from 'vue'
import { usePlace } from '../../stores/place'
import VirtualList from '../../ui/VirtualList.vue'

const { outline, current } = defineProps<{ sessionId: string; outline: TurnOutline[]; current: number }>()
const [place, list] = [usePlace(), useTemplateRef('list')]
watch([() => current, list], () =>
  list.value?.scrollTo(
    Math.max(
      0,
      outline.findIndex(({ number }) => number === current),
    ),
  ),
)
</script>

<template>
  <VirtualList ref="list" v-slot="{ item }" :items="outline" :row-height="40" role="navigation" aria-label="Prompts">
    <RouterLink
      class="entry-link"
      :class="{ current: item.number === current }"
      :to="place.sessionPage(sessionId, { turn: item.number })"
    >
      <span class="soft number">{{ item.number }}</span>
      <span class="prompt" :class="{ rewound: item.rewound }">{{ item.prompt || 'Before the first prompt' }}</span>
    </RouterLink>
  </VirtualList>
</template>

<style scoped>
.entry-link {
  display: flex;
  gap: 8px;
  padding-block: 5px;
  font-size: 12px;
}
.number {
  flex: none;
  min-width: 18px;
  text-align: right;
}
.prompt {
  display: -webkit-box;
  -webkit-box-orient: vertical;
  -webkit-line-clamp: 2;
  overflow: hidden;
  overflow-wrap: anywhere;
}
.rewound {
  color: var(--text-soft);
  text-decoration: line-through;
}
</style>
