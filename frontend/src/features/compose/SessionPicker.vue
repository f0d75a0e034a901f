<script setup lang="ts">
import { computed, ref } from 'vue'
import { countOf } from '@carryover/shared'
import { useSessions } from '../../stores/sessions'
import EmptyState from '../../ui/EmptyState.vue'
import TimeAgo from '../../ui/TimeAgo.vue'
import TokenCount from '../../ui/TokenCount.vue'

const picked = defineModel<string[]>({ required: true })
const sessions = useSessions()
const filter = ref('')

const shown = computed(() =>
  sessions.all.filter(({ title, projectName }) =>
    `${title} ${projectName}`.toLowerCase().includes(filter.value.toLowerCase()),
  ),
)
const missing = computed(() => sessions.all.filter(({ registered }) => !registered).map(({ sessionId }) => sessionId))
</script>

<template>
  <section class="picker" aria-label="Sessions">
    <div class="stack top">
      <input v-model="filter" class="field" type="search" placeholder="Filter sessions" aria-label="Filter sessions" />
      <div v-if="missing.length > 0" class="row">
        <span class="grow soft">{{ countOf(missing.length, 'session') }} not in memory</span>
        <button class="button small primary" :disabled="sessions.adding.size > 0" @click="sessions.add(missing)">
          {{ sessions.adding.size > 0 ? 'Adding…' : 'Add all' }}
        </button>
      </div>
    </div>
    <EmptyState v-if="shown.length === 0" title="No session matches">
      <template #actions><button class="button" @click="filter = ''">Clear the filter</button></template>
    </EmptyState>
    <ul v-else class="plain-list">
      <li v-for="session in shown" :key="session.sessionId" class="row">
        <label class="row grow">
          <input v-model="picked" type="checkbox" :value="session.sessionId" :disabled="!session.registered" />
          <span class="grow">
            <span class="title truncate">{{ session.title }}</span>
            <span class="soft small truncate facts">
              {{ session.projectName }} · <TimeAgo :time="session.lastTimestamp" />
              <template v-if="session.originalTokens"> · <TokenCount :tokens="session.originalTokens" /></template>
            </span>
          </span>
        </label>
        <button
          v-if="!session.registered"
          class="button small"
          :disabled="sessions.adding.has(session.sessionId)"
          @click="sessions.add([session.sessionId])"
        >
          Add to Memory
        </button>
      </li>
    </ul>
  </section>
</template>

<style scoped>
.picker {
  display: flex;
  flex-direction: column;
  min-height: 0;
  border-right: 1px solid var(--line);
  background: var(--panel);
}
.top {
  padding: 12px;
}
ul {
  overflow-y: auto;
}
li {
  padding: 7px 12px;
}
li:has(:checked) {
  background: var(--accent-wash);
}
.title,
.facts {
  display: block;
}
.title {
  font-weight: 500;
}
</style>
