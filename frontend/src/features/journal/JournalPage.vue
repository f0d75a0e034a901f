<script setup lang="ts">
import { useRouteQuery } from '@vueuse/router'
import { BookOpen } from '@lucide/vue'
import { computed, ref } from 'vue'
import { api } from '../../api/client'
import { useResource } from '../../api/loading'
import { usePlace } from '../../stores/place'
import ChoiceGroup from '../../ui/ChoiceGroup.vue'
import EmptyState from '../../ui/EmptyState.vue'
import LoadState from '../../ui/LoadState.vue'
import PageHeading from '../../ui/PageHeading.vue'
import DecisionCard from './DecisionCard.vue'
import { intentTree, isOpen } from './entries'
import IntentTree from './IntentTree.vue'
import JournalTimeline from './JournalTimeline.vue'
import RhythmChart from './RhythmChart.vue'
import SnapshotList from './SnapshotList.vue'
import type { SessionId } from '@carryover/shared'

const [LIMIT_STEP, MOST_ENTRIES] = [200, 10_000]
const place = usePlace()
const [tab, sessionId] = [
  useRouteQuery<string>('tab', 'timeline', { mode: 'push' }),
  useRouteQuery<string>('session', '', { mode: 'push' }),
]
const [limit, isOpenOnly] = [ref(LIMIT_STEP), ref(false)]
const ofProject = useResource(() => ({ query: { projectId: place.projectId, limit: limit.value } }), api.getJournal)
const ofSession = useResource(
  () => (sessionId.value ? { query: { session_id: sessionId.value as SessionId, limit: limit.value } } : undefined),
  api.getJournal,
)
const journal = computed(() => (sessionId.value ? ofSession : ofProject))
const sessions = computed(
  () =>
    new Map(
      [ofSession, ofProject]
        .flatMap(({ data }) => data?.sessions ?? [])
        .map((one) => [one.session_id, one.title ?? `${one.user_id}, ${new Date(one.started_at).toLocaleString()}`]),
    ),
)
const tree = computed(() =>
  intentTree(journal.value.data?.intents ?? [], (intent) => !isOpenOnly.value || isOpen(intent)),
)
const points = computed(
  () =>
    journal.value.data?.choice_points.toSorted(
      (a, b) => Number(a.status !== 'pending') - Number(b.status !== 'pending'),
    ) ?? [],
)
const tabs = computed(() => {
  const { resonances = [], breathing_cycles = [] } = journal.value.data ?? {}
  const titles = [
    'Timeline',
    'Intents',
    'Decisions',
    'Snapshots',
    ...(resonances.length + breathing_cycles.length > 0 ? ['Rhythm'] : []),
  ]
  return titles.map((title) => ({ value: title.toLowerCase(), title }))
})
</script>

<template>
  <div class="pane">
    <PageHeading title="Journal" about="What was intended and decided, and why.">
      <select v-model="sessionId" class="field session" aria-label="Session">
        <option value="">All sessions</option>
        <option v-for="[id, title] in sessions" :key="id" :value="id">{{ title }}</option>
      </select>
      <ChoiceGroup v-model="tab" label="View" :options="tabs" />
    </PageHeading>
    <LoadState v-slot="{ data }" :of="journal">
      <EmptyState v-if="data.sessions.length === 0" title="Nothing is in the journal yet" :icon="BookOpen">
        It fills itself as sessions are added to memory. With a shared database, turn on “Share the journal” in this
        project's settings.
      </EmptyState>
      <div v-else :key="tab" class="column stack" tabindex="0">
        <template v-if="tab === 'intents'">
          <label class="row soft"><input v-model="isOpenOnly" type="checkbox" /> Only open work</label>
          <IntentTree v-if="tree.length > 0" :nodes="tree" class="card ruled" aria-label="Intents" />
          <EmptyState v-else title="No such intents">Prompts and to-dos appear here.</EmptyState>
        </template>
        <template v-else-if="tab === 'decisions'">
          <DecisionCard v-for="point in points" :key="point.choice_point_id" :point />
          <EmptyState v-if="points.length === 0" title="No decisions yet"
            >Questions that an agent put to you, options that you chose and plans that you approved appear
            here.</EmptyState
          >
        </template>
        <SnapshotList v-else-if="tab === 'snapshots'" :snapshots="data.snapshots" :session-id :titles="sessions" />
        <RhythmChart v-else-if="tab === 'rhythm'" :journal="data" />
        <JournalTimeline v-else :journal="data" />
        <button
          v-if="!data.is_complete && limit < MOST_ENTRIES"
          class="button"
          @click="limit = Math.min(limit * 3, MOST_ENTRIES)"
        >
          Show older entries too
        </button>
      </div>
    </LoadState>
  </div>
</template>

<style scoped>
.session {
  width: 190px;
}
</style>
