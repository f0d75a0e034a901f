<script setup lang="ts">
import type { Keepit } from '@carryover/shared'
import { Pencil } from '@lucide/vue'
import { useDialogs } from '../../stores/dialogs'
import ReferenceLink from '../../ui/ReferenceLink.vue'
import KeepitHistory from './KeepitHistory.vue'
import WeightBadge from './WeightBadge.vue'

defineProps<{ keepits: Keepit[] }>()
const dialogs = useDialogs()
</script>

<template>
  <div>
    <ul class="plain-list card ruled">
      <li v-for="keepit in keepits" :key="keepit.markerId" class="stack">
        <div class="row small">
          <WeightBadge :keepit />
          <span v-if="keepit.retired" class="badge">retired</span>
          <span v-else-if="!keepit.confirmed" class="badge caution">unconfirmed</span>
          <span class="facts grow truncate">
            <span><ReferenceLink :reference="keepit.reference" :label="`Turn ${keepit.turn}`" /></span>
            <span>{{
              keepit.origin === 'inherited' ? 'inherited' : keepit.author === 'user' ? 'you' : 'the agent'
            }}</span>
          </span>
          <button
            class="button quiet small icon"
            title="Edit"
            :aria-label="`Edit keepit: ${keepit.content.slice(0, 60)}`"
            @click="dialogs.keepit = keepit"
          >
            <Pencil />
          </button>
        </div>
        <p class="content" :class="{ retired: keepit.retired }">{{ keepit.content }}</p>
        <KeepitHistory :keepit />
      </li>
    </ul>
  </div>
</template>

<style scoped>
li {
  gap: 3px;
}
.content {
  display: -webkit-box;
  -webkit-box-orient: vertical;
  -webkit-line-clamp: 5;
  overflow: hidden;
  overflow-wrap: anywhere;
  white-space: pre-line;
}
.retired {
  color: var(--text-soft);
  text-decoration: line-through;
}
</style>
